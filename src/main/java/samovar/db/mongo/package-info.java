/** Connections to MongoDB. */
package samovar.db.mongo;
