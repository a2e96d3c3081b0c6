/** Connections to Neo4j. */
package samovar.db.neo4j;
