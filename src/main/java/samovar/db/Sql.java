package samovar.db;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.data.Schema;

/** A statement that can be run many times, with a row of a batch as its parameters. */
public final class Sql implements AutoCloseable {
  /** One row without fields. */
  public static final Batch NO_PARAMETERS = new Batch(Schema.EMPTY, 1);

  public static final int ALL_ROWS = 0;

  private static final int FETCH_ROWS = 4096;

  /** Gives the statement its values. */
  interface Binding {
    void bind(PreparedStatement statement) throws SQLException;
  }

  private final Database database;
  private final String text;
  private final String action;
  private final Statement statement;
  private final Parameters parameters;

  /** Known after the first query. */
  private @Nullable ResultColumns columns;

  private @Nullable Schema wanted;

  Sql(Database database, String text, Statement statement, Schema parameters) {
    this.database = database;
    this.text = text;
    this.action = running(text);
    this.statement = statement;
    this.parameters =
        new Parameters(parameters, database.settings(), database.context().conversions());
  }

  /** The number of rows that it changed. */
  public long execute(Batch values, int row) {
    return execute(prepared -> parameters.bind(prepared, values, row));
  }

  /** As {@link #execute(Batch, int)}, with values as {@link BoxedValues} takes them. */
  public long execute(List<?> values) {
    return execute(boxed(values));
  }

  long execute(Binding values) {
    return database.call(
        action,
        () -> {
          starting();
          if (statement instanceof PreparedStatement prepared) {
            values.bind(prepared);
            prepared.execute();
          } else {
            statement.execute(text);
          }
          return Math.max(0, statement.getUpdateCount());
        });
  }

  /** Runs it for each row, as one JDBC batch. Returns the number of rows that it changed. */
  public long executeAll(Batch values) {
    return executeAll(values.size(), row -> prepared -> parameters.bind(prepared, values, row));
  }

  /** As {@link #executeAll(Batch)}, with values as {@link BoxedValues} takes them. */
  public long executeAll(List<? extends List<?>> rows) {
    return executeAll(rows.size(), row -> boxed(rows.get(row)));
  }

  private long executeAll(int rows, IntFunction<Binding> values) {
    if (!(statement instanceof PreparedStatement prepared)) {
      throw new Failure("cannot " + action + ": the rows have no fields");
    }
    return database.call(
        action,
        () -> {
          starting();
          prepared.clearBatch();
          for (int row = 0; row < rows; row++) {
            values.apply(row).bind(prepared);
            prepared.addBatch();
          }
          return Arrays.stream(prepared.executeBatch())
              .mapToLong(count -> count == Statement.SUCCESS_NO_INFO ? 1 : count)
              .sum();
        });
  }

  /** Makes queries give these fields, by position. Those that a result lacks are null. */
  public Sql giving(Schema fields) {
    wanted = fields;
    return this;
  }

  /** Of the row that was last inserted. */
  public long generatedKey() {
    return generatedKey("");
  }

  /** From this column if the driver returns it, and otherwise from the first. */
  long generatedKey(String column) {
    return database.call(
        "read the generated key",
        () -> {
          try (ResultSet keys = statement.getGeneratedKeys()) {
            if (!keys.next()) {
              throw new Failure("the table generated no key, and the step is set to return one");
            }
            int at = keys.getMetaData().getColumnCount();
            while (at > 1 && !Table.isSameColumn(keys.getMetaData().getColumnLabel(at), column)) {
              at--;
            }
            return keys.getLong(at);
          }
        });
  }

  /** At most {@code limit} rows, or {@link #ALL_ROWS}. PostgreSQL streams them in a transaction. */
  public Rows query(Batch values, int row, int limit) {
    return query(prepared -> parameters.bind(prepared, values, row), limit);
  }

  /** As {@link #query(Batch, int, int)}, with values as {@link BoxedValues} takes them. */
  public Rows query(List<?> values, int limit) {
    return query(boxed(values), limit);
  }

  /** Fetches all rows in one trip. */
  Rows queryAtOnce(Binding values) {
    return database.call(action, () -> rowsOf(result(values, ALL_ROWS, 0)));
  }

  private Rows query(Binding values, int limit) {
    int fetched = limit == ALL_ROWS ? FETCH_ROWS : Math.min(limit, FETCH_ROWS);
    return database.call(action, () -> rowsOf(result(values, limit, fetched)));
  }

  /** The driver's own result, for users' code. It lasts until the statement runs again. */
  public ResultSet resultSet(List<?> values) {
    return database.call(action, () -> result(boxed(values), ALL_ROWS, 0));
  }

  /** Runs a query that has marks for all these rows, one row after another. */
  Rows queryAll(Batch values) {
    return queryAtOnce(prepared -> parameters.bindAll(prepared, values));
  }

  /** As {@link #query}, for many rows. Nothing else can use the connection until they are read. */
  public RowSource stream(Batch values, int row, int limit) {
    if (limit == ALL_ROWS
        && !(statement instanceof PreparedStatement)
        && !database.isShared()
        && database.isPostgres()) {
      Optional<RowSource> copy =
          database.call(
              action, () -> Optional.ofNullable(PostgresCopyOut.of(database, text, wanted)));
      if (copy.isPresent()) {
        return copy.get();
      }
    }
    return query(values, row, limit);
  }

  @Override
  public void close() {
    try {
      statement.close();
    } catch (SQLException e) {
      // Closing the connection frees it too, and reports what is wrong.
    }
  }

  private ResultSet result(Binding values, int limit, int fetched) throws SQLException {
    starting();
    statement.setMaxRows(limit);
    statement.setFetchSize(fetched);
    if (statement instanceof PreparedStatement prepared) {
      values.bind(prepared);
      return prepared.executeQuery();
    }
    return statement.executeQuery(text);
  }

  private Binding boxed(List<?> values) {
    return prepared -> BoxedValues.bind(prepared, values, database.context().conversions());
  }

  private void starting() throws SQLException {
    database.session().willRun(text);
    database.calls().starting(statement::cancel);
  }

  private Rows rowsOf(ResultSet result) throws SQLException {
    if (columns == null) {
      columns = ResultColumns.of(result.getMetaData(), wanted, database);
    }
    return new Rows(database, result, columns);
  }

  static String running(String sql) {
    return "run " + BadValue.quote(sql.strip());
  }
}
