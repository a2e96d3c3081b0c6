/** The job entries that test, load or empty a database. */
package samovar.job.database;
