package samovar.steps.database;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;

/** Finds rows of a table by their keys. */
interface Matches {
  /**
   * For each row of {@code keys}, the returned columns of its first match, boxed; or null. The keys
   * are the operands of the conditions, in order, in the types of their columns.
   */
  IntFunction<@Nullable Object @Nullable []> search(Batch keys);

  /** Whether many keys in one search cost less than in several. */
  default boolean gainsFromBulk() {
    return false;
  }
}
