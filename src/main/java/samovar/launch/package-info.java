/** Sets up a run and sees it through: what the commands, the server and the Java API share. */
package samovar.launch;
