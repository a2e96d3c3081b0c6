import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;

/** A new schema or table for one run, on a server that .ci/postgres or .ci/mariadb has started. */
final class Database implements AutoCloseable {
  /** The name of the database, its user and the password. */
  static final String LOGIN = "conformance";

  /** In PostgreSQL the schema of all tables, and in MariaDB the only table. */
  static final String SPACE = "sweep_" + ProcessHandle.current().pid();

  private final boolean isPostgres;
  private final Connection connection;

  private Database(Snippet snippet) throws SQLException {
    isPostgres = isPostgres(snippet);
    String url =
        isPostgres
            ? "jdbc:postgresql://127.0.0.1:%s/%s"
            : "jdbc:mariadb://127.0.0.1:%s/%s?sslMode=disable";
    connection = DriverManager.getConnection(url.formatted(port(snippet), LOGIN), LOGIN, LOGIN);
    if (isPostgres) {
      execute("create schema " + SPACE + "; set search_path = " + SPACE);
    }
  }

  /** Null for an entry that needs none. */
  static Database open(Snippet snippet) throws SQLException {
    return isNeeded(snippet) ? new Database(snippet) : null;
  }

  static boolean isNeeded(Snippet snippet) {
    return snippet.options().containsKey("needs");
  }

  static boolean isPostgres(Snippet snippet) {
    return snippet.option("needs", "").equals("PG_PORT");
  }

  static String port(Snippet snippet) {
    return System.getenv(snippet.option("needs", ""));
  }

  /** Empty if the entry can run. */
  static String whyNot(Snippet snippet) {
    return isNeeded(snippet) && port(snippet) == null
        ? snippet.option("needs", "") + " is not set"
        : "";
  }

  void execute(String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  @Override
  public void close() throws SQLException {
    try (connection) {
      execute(isPostgres ? "drop schema " + SPACE + " cascade" : "drop table if exists " + SPACE);
    }
  }
}
