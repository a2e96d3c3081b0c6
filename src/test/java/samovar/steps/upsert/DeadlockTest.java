package samovar.steps.upsert;

import static org.assertj.core.api.Assertions.assertThat;
import static samovar.steps.upsert.Scenarios.FIRST_DAY;
import static samovar.steps.upsert.Scenarios.VALUES;
import static samovar.steps.upsert.Scenarios.columns;
import static samovar.steps.upsert.Scenarios.fields;
import static samovar.steps.upsert.Scenarios.keys;
import static samovar.steps.upsert.Scenarios.withKey;
import static samovar.steps.upsert.ScratchTable.succeed;
import static samovar.steps.upsert.ScratchTable.writing;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import samovar.Pipeline;
import samovar.data.Type;
import samovar.db.Criterion;
import samovar.model.Step;

/** Writes that Kettle commits one by one hold their locks together here. */
class DeadlockTest {
  private static final int KEYS = 20;
  private static final String COLUMNS = columns("INTEGER", "", "MariaDB");

  @TempDir Path folder;
  @AutoClose private ScratchTable table;

  @BeforeEach
  void nameTable() {
    table = new ScratchTable("MariaDB", folder);
  }

  @Test
  void aStepGetsOverTheRollbackWithWhichMariaDbEndsADeadlock() throws Exception {
    String create = "CREATE TABLE %s (%s, PRIMARY KEY (code))";
    succeed(new Pipeline().add("create", table.script(create.formatted(table.name, COLUMNS))));
    succeed(labelling("old"));

    CompletableFuture<Pipeline.Ran> run;
    try (Connection rival = connect();
        Statement sql = rival.createStatement()) {
      // The server rolls back the transaction that has done less.
      sql.execute("INSERT INTO " + table.name + " (code) SELECT seq FROM seq_100_to_999");
      sql.execute("UPDATE " + table.name + " SET version = 1 WHERE code = " + KEYS);
      run = CompletableFuture.supplyAsync(() -> succeed(labelling("new")));
      while (!run.isDone() && !hasNewLabel(sql)) {
        Thread.sleep(10);
      }
      sql.execute("UPDATE " + table.name + " SET version = 1 WHERE code = 1");
      rival.commit();
    }

    assertThat(run.get().rows().get("passed")).hasSize(KEYS);
    assertThat(table.read("SELECT code FROM " + table.name + " WHERE label = 'new'")).hasSize(KEYS);
  }

  /** The rows of one statement share its time. */
  @Test
  void stepsThatWriteOneMariaDbTableSendEachWriteAlone() {
    String create = "CREATE TABLE %s (made_at DATETIME(6) DEFAULT NOW(6), %s)";
    Step rival = new Delete(table.target("1"), keys(Criterion.Nulls.NOTHING));

    succeed(
        labelling("new")
            .add("create", table.script(create.formatted(table.name, COLUMNS)))
            .add("none", Pipeline.rows(fields(Type.INTEGER), List.of()))
            .add("delete", rival, "none"));

    assertThat(table.read("SELECT DISTINCT CAST(made_at AS CHAR) FROM " + table.name))
        .hasSize(KEYS);
  }

  private Pipeline labelling(String label) {
    List<List<Object>> rows =
        LongStream.rangeClosed(1, KEYS)
            .mapToObj(key -> List.<Object>of(key, label, 1.0, FIRST_DAY, ""))
            .toList();
    Step upsert =
        new InsertUpdate(
            table.target("1"), keys(Criterion.Nulls.NOTHING), new Values(withKey(), VALUES));
    return writing(upsert, fields(Type.INTEGER), rows, false);
  }

  private static Connection connect() throws SQLException {
    String url =
        "jdbc:mariadb://127.0.0.1:%s/conformance?sslMode=disable"
            .formatted(System.getenv("MARIADB_PORT"));
    Connection connection = DriverManager.getConnection(url, "conformance", "conformance");
    connection.setTransactionIsolation(Connection.TRANSACTION_READ_UNCOMMITTED);
    connection.setAutoCommit(false);
    return connection;
  }

  private boolean hasNewLabel(Statement sql) throws SQLException {
    try (ResultSet found =
        sql.executeQuery("SELECT 1 FROM " + table.name + " WHERE label = 'new'")) {
      return found.next();
    }
  }
}
