package samovar.talend.runtime;

import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import samovar.talend.row.Row;
import samovar.talend.row.RowTable;

/** The rows of a component that reads. */
public interface RowInput extends AutoCloseable {
  RowInput EMPTY = row -> false;

  /** One row. */
  static RowInput once(Consumer<Row> filling) {
    Iterator<Consumer<Row>> due = List.of(filling).iterator();
    return row -> {
      boolean found = due.hasNext();
      if (found) {
        due.next().accept(row);
      }
      return found;
    };
  }

  /** The rows that a table without keys has now. */
  static RowInput of(RowTable table) {
    return new RowInput() {
      private final long last = table.newest();
      private long address = table.find();

      @Override
      public boolean next(Row row) {
        boolean found = address != RowTable.NONE && address <= last;
        if (found) {
          address = table.read(address, row);
        }
        return found;
      }
    };
  }

  /** Sets all columns of the row, or returns false at the end. */
  boolean next(Row row);

  /** What is wrong with the row that was read last, or null. */
  default @Nullable String problem() {
    return null;
  }

  /** Where that row is, such as "orders.csv, line 7"; may be empty. */
  default String place() {
    return "";
  }

  /** Whether that problem is one that a guard has found: such a row is never just dropped. */
  default boolean isDamaged() {
    return false;
  }

  /** The problem with its place. */
  default String describeProblem() {
    return (place().isEmpty() ? "" : place() + ": ") + problem();
  }

  @Override
  default void close() {}
}
