package samovar.model;

/**
 * The immutable settings of a job entry. An entry knows no file format and no hop, and its settings
 * keep their variables until it runs. Parallel branches may run it on several threads at once.
 */
public interface Entry {
  /** False for an entry that decides nothing, so that only its unconditional hops are followed. */
  default boolean evaluates() {
    return true;
  }

  /** False for an entry that is to see the error count of the one before it. */
  default boolean resetsErrors() {
    return true;
  }

  /** False for an entry whose calls build on each other, so that a resumed job skips none. */
  default boolean resumesCalls() {
    return true;
  }

  /**
   * Called before the root job starts, to throw the {@link Failure} that is already certain, such
   * as a missing file. It changes nothing outside, and the job runs whatever it finds.
   */
  default void check(EntryContext context) {}

  /**
   * Does the work, and returns {@code previous} with what has changed. A {@link Failure} is logged
   * and makes the entry fail with one error; the job goes on along its hops.
   */
  Result execute(Result previous, EntryContext context);
}
