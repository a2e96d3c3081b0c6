package samovar.steps.database;

import samovar.data.Batch;
import samovar.data.BatchBuilder;

/** Finds rows of a table by their keys. */
interface Matches {
  /** What a search has found. */
  interface Answers {
    /** Adds the returned columns of the first match for a row of keys; false if there is none. */
    boolean addMatch(int row, BatchBuilder returned);
  }

  /** The keys are the operands of the conditions, in order, in the types of their columns. */
  Answers search(Batch keys);

  /** Whether many keys in one search cost less than in several. */
  default boolean gainsFromBulk() {
    return false;
  }
}
