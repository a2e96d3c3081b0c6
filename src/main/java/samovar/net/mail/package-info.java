/** Writes, sends and reads mail. */
package samovar.net.mail;
