package samovar.db;

import java.sql.PreparedStatement;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyOut;
import samovar.data.BatchBuilder;
import samovar.data.Schema;

/** Reads a query's result as a binary COPY, which the server sends without waiting to be asked. */
final class PostgresCopyOut implements RowSource {
  /** One query, with no mark that the driver would rewrite, that fills no table. */
  private static final Pattern PLAIN_QUERY =
      Pattern.compile("(?is)(?!.*\\bINTO\\b)\\s*(SELECT\\b[^;?{]*+)[;\\s]*");

  private final Database database;
  private final Schema schema;
  private final PostgresValues.Reader[] readers;
  private final CopyOut copy;
  private int headerLength = PostgresCopyIn.HEADER.length;

  private PostgresCopyOut(
      Database database, Schema schema, PostgresValues.Reader[] readers, CopyOut copy) {
    this.database = database;
    this.schema = schema;
    this.readers = readers;
    this.copy = copy;
  }

  /** Null if the query or one of its types is left to the driver. */
  static @Nullable PostgresCopyOut of(Database database, String text, @Nullable Schema wanted)
      throws SQLException {
    Matcher query = PLAIN_QUERY.matcher(text);
    if (!query.matches()) {
      return null;
    }
    Schema schema;
    List<String> types;
    try (PreparedStatement statement = database.connection().prepareStatement(query.group(1))) {
      PGConnection connection = database.connection().unwrap(PGConnection.class);
      database.calls().starting(connection::cancelQuery);
      ResultSetMetaData meta = statement.getMetaData();
      schema = ResultColumns.of(meta, wanted, database).schema();
      types = PostgresValues.typesOf(meta);
    }
    if (types.size() != schema.size()) {
      return null;
    }
    PostgresValues values = new PostgresValues(database);
    List<PostgresValues.Reader> readers = new ArrayList<>();
    for (int i = 0; i < types.size(); i++) {
      values.reader(schema.field(i), types.get(i)).ifPresent(readers::add);
    }
    if (readers.size() < types.size()) {
      return null;
    }
    // A cursor never uses parallel workers, which would shuffle the rows.
    try (Statement setting = database.connection().createStatement()) {
      setting.execute("SET LOCAL max_parallel_workers = 0");
    }
    String sql = "COPY (" + query.group(1) + "\n) TO STDOUT (FORMAT binary)";
    CopyOut copy = database.connection().unwrap(PGConnection.class).getCopyAPI().copyOut(sql);
    return new PostgresCopyOut(
        database, schema, readers.toArray(PostgresValues.Reader[]::new), copy);
  }

  @Override
  public Schema schema() {
    return schema;
  }

  /** The server sends one message for each row, the first of them with the header. */
  @Override
  public boolean readInto(BatchBuilder rows) {
    byte[] message = nextMessage();
    if (message == null) {
      return false;
    }
    int at = headerLength;
    headerLength = 0;
    if (PostgresValues.number(message, at, Short.BYTES) == PostgresValues.END_OF_ROWS) {
      return readInto(rows); // An error may still follow.
    }
    at += Short.BYTES;
    for (int i = 0; i < readers.length; i++) {
      int length = (int) PostgresValues.number(message, at, Integer.BYTES);
      at += Integer.BYTES;
      if (length == PostgresValues.NULL_LENGTH) {
        rows.column(i).add(null);
      } else {
        readers[i].read(message, at, length, rows.column(i));
        at += length;
      }
    }
    rows.endRow();
    return true;
  }

  /** A COPY that is under way blocks its connection, and only a step that is ending leaves one. */
  @Override
  public void close() {
    if (copy.isActive()) {
      database.perform("stop a query", () -> database.connection().abort(Runnable::run));
    }
  }

  private byte @Nullable [] nextMessage() {
    try {
      return copy.readFromCopy();
    } catch (SQLException e) {
      throw database.calls().failure(Rows.READING, e);
    }
  }
}
