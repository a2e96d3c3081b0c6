/** The job walker; its entries are in the packages below this one. */
package samovar.job;
