package samovar.steps.upsert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import samovar.Pipeline;
import samovar.data.Schema;
import samovar.db.ConnectionSettings;
import samovar.db.Criterion;
import samovar.db.Dialect;
import samovar.db.Endpoint;
import samovar.db.H2Dialect;
import samovar.db.MySqlDialect;
import samovar.db.Names;
import samovar.db.PostgresDialect;
import samovar.db.SqliteDialect;
import samovar.engine.Outcome;
import samovar.model.Run;
import samovar.model.Step;
import samovar.model.Transformation;
import samovar.steps.database.ExecuteSql;
import samovar.steps.database.TableChoice;
import samovar.steps.database.TableInput;
import samovar.steps.flow.Dummy;

/** A table of a test's own, on which it runs scenarios. Closing drops it. */
final class ScratchTable implements AutoCloseable {
  record Scenario(
      boolean hasIndex,
      String columns,
      Schema fields,
      List<List<Object>> before,
      List<List<Object>> rows,
      Step step,
      boolean hasErrorHop) {}

  record Result(
      Outcome.Status status,
      List<List<Object>> passed,
      List<List<Object>> rejected,
      List<List<Object>> table) {}

  final String name = "batched_" + UUID.randomUUID().toString().replace('-', '_');
  final ConnectionSettings connection;

  /** An embedded database goes into the folder. Without the server, the test is skipped. */
  ScratchTable(String database, Path folder) {
    connection = connect(database, folder);
  }

  @Override
  public void close() {
    succeed(new Pipeline().add("drop", script("DROP TABLE IF EXISTS " + name)));
  }

  Result run(Scenario scenario, int batchRows) {
    Step filling =
        new InsertUpdate(
            target("1000"),
            Scenarios.keys(Criterion.Nulls.NOTHING),
            new Values(Scenarios.withKey(), List.of()));
    String index = "; CREATE INDEX %1$s_code ON %1$s (code)".formatted(name);
    String create =
        "DROP TABLE IF EXISTS %1$s; CREATE TABLE %1$s (%2$s)".formatted(name, scenario.columns());
    succeed(
        writing(filling, scenario.fields(), scenario.before(), true)
            .add("create", script(scenario.hasIndex() ? create + index : create)));

    Pipeline.Ran ran =
        writing(scenario.step(), scenario.fields(), scenario.rows(), scenario.hasErrorHop())
            .run(new Run.Sizes(batchRows, 4, 1 << 24));
    List<List<Object>> left = new ArrayList<>(read("SELECT * FROM " + name));
    left.sort(Comparator.comparing(Object::toString));
    // Which rows got as far as the next step before a failure is a race.
    Map<String, List<List<Object>>> rows =
        ran.status() == Outcome.Status.SUCCEEDED ? ran.rows() : Map.of();
    return new Result(
        ran.status(),
        rows.getOrDefault("passed", List.of()),
        rows.getOrDefault("rejected", List.of()),
        left);
  }

  List<List<Object>> read(String query) {
    Step reading = new TableInput(connection, query, false, "", false, "");
    return succeed(new Pipeline().add("read", reading)).rows().getOrDefault("read", List.of());
  }

  static Pipeline writing(Step step, Schema fields, List<List<Object>> rows, boolean hasErrorHop) {
    Transformation.ErrorHop errors =
        hasErrorHop
            ? new Transformation.ErrorHop("rejected", "", "", "", "error", "", "", "")
            : null;
    Pipeline pipeline =
        new Pipeline()
            .add("rows", Pipeline.rows(fields, rows))
            .add(
                new Transformation.Node("write", "made up", step, "1", false, null, errors), "rows")
            .add("passed", new Dummy(), "write");
    return hasErrorHop ? pipeline.add("rejected", new Dummy(), "write") : pipeline;
  }

  static Pipeline.Ran succeed(Pipeline pipeline) {
    Pipeline.Ran ran = pipeline.run(Run.Sizes.standard());
    assertThat(ran.status()).as(ran.log()).isEqualTo(Outcome.Status.SUCCEEDED);
    return ran;
  }

  Step script(String sql) {
    return new ExecuteSql(
        connection, sql, false, false, false, List.of(), ExecuteSql.Filling.PASTED, List.of());
  }

  Target target(String commitSize) {
    return new Target(connection, "", new TableChoice.Fixed(name), commitSize);
  }

  private static ConnectionSettings connect(String database, Path folder) {
    String file = folder.resolve("data").toString();
    return switch (database) {
      case "PostgreSQL" -> server(new PostgresDialect(), "PG_PORT");
      case "MariaDB" -> server(new MySqlDialect(true), "MARIADB_PORT");
      case "H2" -> settings(new Endpoint.Server(new H2Dialect(), "", "", file, Map.of(), "", ""));
      default -> settings(new Endpoint.Server(new SqliteDialect(), "", "", file, Map.of(), "", ""));
    };
  }

  private static ConnectionSettings server(Dialect.Native dialect, String portVariable) {
    String port = System.getenv(portVariable);
    assumeTrue(port != null, "set " + portVariable + " to test on this server");
    String login = "conformance";
    return settings(new Endpoint.Server(dialect, "127.0.0.1", port, login, Map.of(), login, login));
  }

  private static ConnectionSettings settings(Endpoint.Server endpoint) {
    Names names = new Names(endpoint.dialect(), Names.Case.AS_IS, false, true, "");
    return new ConnectionSettings("db", endpoint, names, "", true, true);
  }
}
