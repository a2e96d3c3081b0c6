/** Runs the steps that can be split on Apache Spark, and the others on its driver. */
package samovar.spark;
