/** MongoDB input and output. */
package samovar.steps.mongo;
