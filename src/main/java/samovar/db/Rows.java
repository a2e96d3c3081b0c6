package samovar.db;

import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Schema;

/** The result of a query, as its driver gives it. */
public final class Rows implements RowSource {
  static final String READING = "read the result of a query";

  private final Database database;
  private final ResultSet result;
  private final ResultColumns columns;

  Rows(Database database, ResultSet result, ResultColumns columns) {
    this.database = database;
    this.result = result;
    this.columns = columns;
  }

  @Override
  public Schema schema() {
    return columns.schema();
  }

  @Override
  public boolean readInto(BatchBuilder rows) {
    database.calls().takeTurn();
    try {
      if (!result.next()) {
        return false;
      }
      columns.read(result, rows);
      return true;
    } catch (SQLException e) {
      throw database.calls().failure(READING, e);
    } finally {
      database.calls().endTurn();
    }
  }

  /** A value of the row that was read last, as the driver has it. Its field has no type. */
  public @Nullable Object objectAt(int index) {
    try {
      return index < result.getMetaData().getColumnCount() ? result.getObject(index + 1) : null;
    } catch (SQLException e) {
      throw database.calls().failure(READING, e);
    }
  }

  /** The remaining rows as one batch, for a query that gives few. */
  public Batch readAll() {
    BatchBuilder rows = new BatchBuilder(schema());
    while (readInto(rows)) {
      database.context().cancellation().check();
    }
    return rows.build();
  }

  /** Passes over the remaining rows, and counts them. */
  public long skipAll() {
    long count = 0;
    while (database.call(READING, result::next)) {
      database.context().cancellation().check();
      count++;
    }
    return count;
  }

  @Override
  public void close() {
    database.perform(READING, result::close);
  }
}
