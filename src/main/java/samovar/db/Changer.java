package samovar.db;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Schema;

/** Updates or deletes the rows of a table that match a row of a stream, for one row or for many. */
public final class Changer implements AutoCloseable {
  private final int[] indexes;
  private final Schema parameters;
  private final Sql single;
  private final boolean needsOrder;
  private final @Nullable PostgresArrays arrays;
  private final @Nullable Sql joined;

  /** Without {@code values} it deletes. The stream has these {@code fields}. */
  public Changer(
      Database database,
      Table table,
      List<Assignment> values,
      List<Criterion> where,
      Schema fields) {
    Names names = database.settings().names();
    Placeholders marks = new Placeholders(database, fields);
    String start =
        values.isEmpty()
            ? "DELETE FROM " + table.name()
            : "UPDATE " + table.name() + " SET " + assignments(values, names, marks);
    String sql = start + " WHERE " + Criterion.where(where, marks);
    indexes = marks.indexes();
    parameters = fields.project(indexes);
    single = database.prepare(sql, parameters);

    // A join keeps no order, and whether a unique value is free depends on the order.
    needsOrder =
        values.stream()
            .anyMatch(value -> table.mayBeUnique(value.column()) && !keepsKey(value, where));
    boolean joins = table.isPlain() && database.isPostgres() && !needsOrder;
    arrays = joins ? new PostgresArrays(database, table, fields) : null;
    joined = arrays == null ? null : join(arrays, table, values, where, names);
  }

  /** Whether this gives a column the very value that the row is found by. */
  public static boolean keepsKey(Assignment value, List<Criterion> where) {
    return where.stream()
        .anyMatch(
            key ->
                key.isEquality()
                    && Table.isSameColumn(key.column(), value.column())
                    && key.fields().get(0).equalsIgnoreCase(value.field()));
  }

  /** Whether it may change a value that is unique. */
  public boolean needsOrder() {
    return needsOrder;
  }

  /** Returns the number of rows of the table that it changed. */
  public long changeOne(Batch rows, int row) {
    return single.execute(rows.project(parameters, indexes), row);
  }

  /** No row of the table may be updated by two of these. */
  public long changeAll(Batch rows) {
    if (arrays != null && joined != null && arrays.fill(rows)) {
      return joined.execute(arrays::bind);
    }
    return single.executeAll(rows.project(parameters, indexes));
  }

  @Override
  public void close() {
    single.close();
    if (joined != null) {
      joined.close();
    }
  }

  private static @Nullable Sql join(
      PostgresArrays arrays,
      Table table,
      List<Assignment> values,
      List<Criterion> where,
      Names names) {
    String start =
        values.isEmpty()
            ? "DELETE FROM " + table.name() + " t USING "
            : "UPDATE " + table.name() + " t SET " + assignments(values, names, arrays) + " FROM ";
    String condition = arrays.condition(where);
    return arrays.prepare(start + arrays.rows() + " WHERE " + condition);
  }

  private static String assignments(List<Assignment> values, Names names, Operands operands) {
    StringJoiner all = new StringJoiner(", ");
    for (Assignment value : values) {
      all.add(names.column(value.column()) + " = " + operands.value(value.field(), value.column()));
    }
    return all.toString();
  }
}
