/** A server that runs files on request, and speaks the protocol of Kettle's Carte. */
package samovar.server;
