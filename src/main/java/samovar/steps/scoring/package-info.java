/** Scoring with users' own models. */
package samovar.steps.scoring;
