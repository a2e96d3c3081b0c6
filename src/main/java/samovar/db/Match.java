package samovar.db;

import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.BatchBuilder;

/** A row of a table, as one among the rows of a result. It keeps them all in memory. */
public record Match(Batch rows, int row) {
  /** Boxed, and apart from the other rows. */
  public static @Nullable Object @Nullable [] valuesOf(@Nullable Match match) {
    return match == null ? null : match.rows.row(match.row);
  }

  /** Adds the match, if there is one, and says whether there is. */
  public static boolean add(@Nullable Match match, BatchBuilder target) {
    if (match != null) {
      target.copyRow(match.rows, match.row);
    }
    return match != null;
  }
}
