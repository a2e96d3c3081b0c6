/** The entries that call web services, test hosts, and send or get mail. */
package samovar.job.network;
