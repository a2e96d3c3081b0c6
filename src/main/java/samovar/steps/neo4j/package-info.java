/** The steps of the Neo4j plugin. */
package samovar.steps.neo4j;
