/**
 * Runs files from a Java program; start at {@link samovar.api.Flow#load}. This is the only package,
 * besides what a plugin needs, that stays the same from one release to the next.
 */
package samovar.api;
