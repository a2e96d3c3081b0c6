package samovar.server;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import samovar.data.Failure;
import samovar.files.FileChanges;

/** The one connection to the database of a {@link History}. Safe for several threads. */
final class HistoryFile implements AutoCloseable {
  /** The server closes it, after the last run. The cache is in kilobytes. */
  private static final String SETTINGS =
      ";DB_CLOSE_ON_EXIT=FALSE;CACHE_SIZE=2048;QUERY_CACHE_SIZE=16;TRACE_LEVEL_FILE=0";

  private static final int IN_USE = 90020;

  /** Makes something of the current row. */
  interface RowReader<T> {
    T read(ResultSet row) throws SQLException, IOException;
  }

  private final Path folder;
  private final Connection connection;

  /** Creates the {@code schema} if it is not there, and refuses that of another version. */
  HistoryFile(Path folder, int version, String schema) {
    this.folder = folder;
    if (folder.toString().contains(";")) {
      throw new Failure("the history cannot be kept in " + folder + ", whose name has a semicolon");
    }
    if (!Files.isDirectory(folder)) {
      FileChanges.createPrivateFolder(folder);
    }
    try {
      connection =
          DriverManager.getConnection("jdbc:h2:file:" + folder.resolve("history") + SETTINGS);
    } catch (SQLException e) {
      throw e.getErrorCode() == IN_USE
          ? new Failure(
              "another server keeps its history in "
                  + folder
                  + ". Choose another folder with --history.",
              e)
          : failure(e);
    }
    change("CREATE TABLE IF NOT EXISTS schema_version AS SELECT " + version + " AS version");
    int found = query("SELECT version FROM schema_version", row -> row.getInt(1)).get(0);
    if (found != version) {
      close();
      throw new Failure(
          "the history in "
              + folder
              + " is from a later release of Samovar: its schema has the version "
              + found);
    }
    change(schema);
  }

  synchronized void change(String sql, Object... values) {
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      bind(values, statement);
      statement.execute();
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  synchronized <T> List<T> query(String sql, RowReader<T> reader, Object... values) {
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      bind(values, statement);
      List<T> found = new ArrayList<>();
      for (ResultSet rows = statement.executeQuery(); rows.next(); ) {
        found.add(reader.read(rows));
      }
      return found;
    } catch (SQLException | IOException e) {
      throw failure(e);
    }
  }

  synchronized boolean works() {
    try {
      return connection.isValid(1);
    } catch (SQLException e) {
      return false;
    }
  }

  @Override
  public synchronized void close() {
    try {
      connection.close();
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  private static void bind(Object[] values, PreparedStatement statement) throws SQLException {
    for (int i = 0; i < values.length; i++) {
      statement.setObject(i + 1, values[i]);
    }
  }

  private Failure failure(Exception cause) {
    return new Failure("cannot use the history in " + folder + ": " + cause.getMessage(), cause);
  }
}
