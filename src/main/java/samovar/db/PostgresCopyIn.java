package samovar.db;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;
import samovar.data.Batch;
import samovar.data.ByteSink;
import samovar.data.Column;
import samovar.data.Failure;
import samovar.data.Schema;

/** Loads a PostgreSQL table with a binary COPY. */
final class PostgresCopyIn {
  /** The signature of the format, no flags and no extension. */
  static final byte[] HEADER = {
    'P', 'G', 'C', 'O', 'P', 'Y', '\n', -1, '\r', '\n', 0, 0, 0, 0, 0, 0, 0, 0, 0
  };

  /**
   * COPY passes by rules, row security and the protection of identity columns, and runs triggers at
   * other moments. That also lets a row refer to a later one of its own table.
   */
  static final String IS_PLAIN_TABLE =
      """
      SELECT 1 FROM pg_class c
      WHERE c.oid = to_regclass(?) AND relkind = 'r' AND NOT relhasrules AND NOT relrowsecurity
        AND NOT EXISTS (SELECT 1 FROM pg_trigger WHERE tgrelid = c.oid AND (NOT tgisinternal OR tgdeferrable))
        AND NOT EXISTS (SELECT 1 FROM pg_constraint WHERE conrelid = c.oid AND confrelid = c.oid)
        AND NOT EXISTS (SELECT 1 FROM pg_attribute WHERE attrelid = c.oid AND attidentity = 'a')
      """;

  private static final int PIECE_BYTES = 1 << 15;

  private final Database database;
  private final String sql;
  private final PostgresValues.Writer[] writers;
  private final ByteSink data = new ByteSink(1 << 16);

  private PostgresCopyIn(Database database, String sql, PostgresValues.Writer[] writers) {
    this.database = database;
    this.sql = sql;
    this.writers = writers;
  }

  /** Null if COPY might store something else than INSERT does. A transaction must be open. */
  static @Nullable PostgresCopyIn of(Database database, String table, Schema fields) {
    String columns = database.settings().names().columns(fields.names());
    List<PostgresValues.Writer> writers = new ArrayList<>();
    DriverCalls.Action inspection =
        () -> {
          if (isPlainTable(database.connection(), table)) {
            List<String> types = typesOf(database.connection(), table, columns);
            PostgresValues values = new PostgresValues(database);
            for (int i = 0; i < types.size(); i++) {
              values.writer(fields.field(i), types.get(i)).ifPresent(writers::add);
            }
          }
        };
    // What is wrong with the table is for the INSERT to report.
    Failure problem = database.attempt(() -> database.perform("inspect " + table, inspection));
    if (problem != null || writers.isEmpty() || writers.size() < fields.size()) {
      return null;
    }
    String sql = "COPY " + table + " (" + columns + ") FROM STDIN (FORMAT binary)";
    return new PostgresCopyIn(database, sql, writers.toArray(PostgresValues.Writer[]::new));
  }

  /**
   * Sends the rows in pieces, which the server stores while the next are encoded. Returns their
   * number: it stops before a value that is left to the driver to spell.
   */
  int send(Batch rows) {
    return database.call(
        Sql.running(sql),
        () -> {
          CopyIn copy = start(database, sql);
          try {
            return stream(rows, copy);
          } catch (RuntimeException | Error e) {
            copy.cancelCopy(); // An open COPY would block the rollback.
            throw e;
          }
        });
  }

  /** Runs a COPY FROM STDIN with all its data. */
  static void copy(Database database, String sql, ByteSink data) {
    database.perform(Sql.running(sql), () -> end(start(database, sql), data));
  }

  private int stream(Batch rows, CopyIn copy) throws SQLException {
    data.setSize(0);
    data.put(HEADER);
    Column[] columns = new Column[writers.length];
    Arrays.setAll(columns, rows::column);
    int sent = 0;
    while (sent < rows.size() && encode(columns, sent)) {
      sent++;
      if (data.size() >= PIECE_BYTES) {
        copy.writeToCopy(data.array(), 0, data.size());
        data.setSize(0);
      }
    }
    data.putNumber(PostgresValues.END_OF_ROWS, Short.BYTES);
    end(copy, data);
    return sent;
  }

  private static CopyIn start(Database database, String sql) throws SQLException {
    PGConnection connection = database.connection().unwrap(PGConnection.class);
    database.calls().starting(connection::cancelQuery);
    return connection.getCopyAPI().copyIn(sql);
  }

  private static void end(CopyIn copy, ByteSink rest) throws SQLException {
    copy.writeToCopy(rest.array(), 0, rest.size());
    copy.endCopy();
  }

  /** Adds all of a row, or nothing. */
  private boolean encode(Column[] columns, int row) {
    int start = data.size();
    data.putNumber(columns.length, Short.BYTES);
    for (int i = 0; i < columns.length; i++) {
      if (!writers[i].writeOrNull(columns[i], row, data)) {
        data.setSize(start);
        return false;
      }
    }
    return true;
  }

  private static boolean isPlainTable(Connection connection, String table) throws SQLException {
    try (PreparedStatement query = connection.prepareStatement(IS_PLAIN_TABLE)) {
      query.setString(1, table);
      try (ResultSet found = query.executeQuery()) {
        return found.next();
      }
    }
  }

  private static List<String> typesOf(Connection connection, String table, String columns)
      throws SQLException {
    try (PreparedStatement query =
        connection.prepareStatement("SELECT " + columns + " FROM " + table)) {
      return PostgresValues.typesOf(query.getMetaData());
    }
  }
}
