package samovar.steps.dimension;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.db.Assignment;
import samovar.db.Database;
import samovar.db.Rows;
import samovar.db.Sql;
import samovar.model.StepContext;
import samovar.steps.upsert.KeyedTable;
import samovar.steps.upsert.Target;
import samovar.steps.upsert.Write;

/** Inserts the rows of a dimension, each under a new technical key. */
final class NewRows {
  /** The first of the table's extra fields. */
  static final Field KEY = Field.of("(technical key)", Type.INTEGER);

  private static final Schema COUNT = Schema.of(Field.of("count", Type.INTEGER));
  private static final Batch ONE = new Batch(COUNT, 1, Column.repeat(Type.INTEGER, 1L, 1));

  /** The highest key of each column, for all steps of a transformation. */
  private static final class Maximums {
    private final Map<String, Long> highest = new ConcurrentHashMap<>();

    long next(String column, LongSupplier inTable) {
      // No lock is held during the query, which may wait for a shared connection.
      if (!highest.containsKey(column)) {
        highest.putIfAbsent(column, inTable.getAsLong());
      }
      return highest.merge(column, 1L, Long::sum);
    }
  }

  private final TechnicalKey key;
  private final Write insert;
  private final LongSupplier source;

  /** The keys drawn since the step last settled. Rows that are redone get the same again. */
  private final List<Long> drawn = new ArrayList<>();

  private final Map<Integer, Long> reserved = new HashMap<>();
  private int used;
  private int latestRow;
  private boolean isOutOfOrder;

  NewRows(
      TechnicalKey key,
      List<Assignment> values,
      KeyedTable table,
      Target target,
      StepContext context) {
    this.key = key;
    List<Assignment> all = new ArrayList<>(values);
    if (!key.isGenerated()) {
      all.add(0, new Assignment(key.column(), KEY.name()));
    }
    insert = table.insert(all, key.isGenerated());
    Database database = Database.of(target.connection(), context);
    if (key.source() == TechnicalKey.Source.SEQUENCE) {
      String sql =
          target.connection().dialect().nextValues(target.qualified(key.sequence(), context));
      Sql next = context.own(database.prepare(sql, COUNT));
      source = () -> numberFrom(next, ONE);
    } else {
      String sql =
          "SELECT MAX("
              + target.connection().names().column(key.column())
              + ") FROM "
              + table.name();
      Sql maximum = context.own(database.prepare(sql, Schema.EMPTY));
      Maximums maximums = context.shared(Maximums.class, Maximums::new);
      String counter = target.connection().name() + ": " + sql;
      source = () -> maximums.next(counter, () -> numberFrom(maximum, Sql.NO_PARAMETERS));
    }
  }

  /** Returns the new row's key. The first of the extras is a place for it. */
  long insert(int row, @Nullable Object[] extras) {
    if (key.isGenerated()) {
      insert.run(row, extras);
      return insert.generatedKey(key.column());
    }
    Long kept = reserved.remove(row);
    long next = kept == null ? draw(row) : kept;
    extras[0] = next;
    insert.run(row, extras);
    return next;
  }

  /**
   * Keys go by the order of rows, so one is set aside for a postponed row that is likely to need
   * it. Not from a sequence, where a wrong guess would leave a gap.
   */
  boolean reserve(int row) {
    if (key.source() != TechnicalKey.Source.TABLE_MAXIMUM) {
      return false;
    }
    reserved.put(row, draw(row));
    return true;
  }

  void verify() {
    if (isOutOfOrder || !reserved.isEmpty()) {
      throw new Failure("the technical keys are not in the order of the rows");
    }
  }

  void settled() {
    drawn.subList(0, used).clear();
    undone();
  }

  void undone() {
    used = 0;
    latestRow = 0;
    isOutOfOrder = false;
    reserved.clear();
  }

  private long draw(int row) {
    isOutOfOrder |= row < latestRow;
    latestRow = row;
    if (used == drawn.size()) {
      drawn.add(source.getAsLong());
    }
    return drawn.get(used++);
  }

  /** The one value that a query gives, where null is 0. */
  static long numberFrom(Sql query, Batch parameters) {
    try (Rows rows = query.query(parameters, 0, 1)) {
      Object value = rows.readAll().column(0).get(0);
      return value == null ? 0 : TechnicalKey.wholeNumber(value, rows.schema().field(0).name());
    }
  }
}
