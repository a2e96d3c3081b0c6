package samovar.steps.upsert;

import org.jspecify.annotations.Nullable;
import samovar.data.Batch;

/**
 * What a step does with one row, written as if each statement ran at once. It may be applied to a
 * row a second time, after the first was undone.
 */
public interface RowRule {
  /** Returns the values of the step's new fields, or null if it has none. */
  @Nullable Object @Nullable [] apply(Batch rows, int row);

  /**
   * Agrees, or not, that a row is applied only after later rows of other keys. {@code previous} is
   * the row before it with the same key.
   */
  default boolean postpone(Batch rows, int row, int previous) {
    return true;
  }

  /** Fails if postponing rows has changed the result. */
  default void verify() {}

  /** What was applied so far stays. */
  default void settled() {}

  /** What was applied since it last settled has been rolled back. */
  default void undone() {}
}
