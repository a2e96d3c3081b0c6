package samovar.data.function;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import samovar.data.Column;
import samovar.data.ColumnBuilder;
import samovar.data.Type;

/** Functions of whole columns of any type. */
public final class Columns {
  private Columns() {}

  /**
   * The column with the values of another at some rows, which is not asked for if there are none.
   */
  public static Column replace(
      Type type, Column column, IntPredicate atRow, Supplier<Column> replacements) {
    int count = 0;
    for (int row = 0; row < column.size(); row++) {
      count += atRow.test(row) ? 1 : 0;
    }
    if (count == 0) {
      return column;
    }
    Column other = replacements.get();
    if (count == column.size()) {
      return other;
    }
    ColumnBuilder mixed = ColumnBuilder.of(type, column.size());
    for (int row = 0; row < column.size(); row++) {
      mixed.copy(atRow.test(row) ? other : column, row);
    }
    return mixed.build();
  }

  /** The column with null at some rows. */
  public static Column nullAt(Column column, IntPredicate atRow) {
    int[] rows = new int[column.size()];
    boolean changes = false;
    for (int row = 0; row < rows.length; row++) {
      rows[row] = atRow.test(row) ? Column.NO_ROW : row;
      changes |= rows[row] == Column.NO_ROW;
    }
    return changes ? column.select(rows, rows.length) : column;
  }

  /** A column of boxed values. */
  public static Column of(Type type, List<? extends @Nullable Object> values) {
    ColumnBuilder column = ColumnBuilder.of(type, values.size());
    values.forEach(column::add);
    return column.build();
  }
}
