package samovar.steps.upsert;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import samovar.Pipeline;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.db.Assignment;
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
import samovar.steps.database.DatabaseLookup;
import samovar.steps.database.ExecuteSql;
import samovar.steps.database.TableChoice;
import samovar.steps.database.TableInput;
import samovar.steps.dimension.CombinationLookup;
import samovar.steps.dimension.Dimension;
import samovar.steps.dimension.DimensionUpdate;
import samovar.steps.dimension.DimensionUpdate.Attribute;
import samovar.steps.dimension.DimensionUpdate.Kind;
import samovar.steps.dimension.TechnicalKey;
import samovar.steps.flow.Dummy;

/** Rows that arrive in batches leave the same table and output as rows that arrive one by one. */
class BatchedWritesTest {
  private static final int SEEDS = Integer.getInteger("seeds", 24);
  private static final int KINDS_OF_STEP = 6;
  private static final Instant FIRST_DAY = Instant.parse("2024-01-01T10:00:00Z");
  private static final List<Assignment> VALUES =
      List.of(
          new Assignment("label", "label"),
          new Assignment("amount", "amount"),
          new Assignment("seen", "seen"));

  /** A type of column for the key, and the type of field that fills it. */
  private record KeyType(String column, Type field) {}

  private record Scenario(
      boolean hasIndex,
      String columns,
      Schema fields,
      List<List<Object>> before,
      List<List<Object>> rows,
      Step step,
      boolean hasErrorHop) {}

  private record Result(
      Outcome.Status status,
      List<List<Object>> passed,
      List<List<Object>> rejected,
      List<List<Object>> table) {}

  @TempDir Path folder;
  private final String table = "batched_" + UUID.randomUUID().toString().replace('-', '_');
  private ConnectionSettings connection;

  @ParameterizedTest
  @ValueSource(strings = {"PostgreSQL", "MariaDB", "H2", "SQLite"})
  void batchesChangeNothing(String database) {
    connection = connect(database);
    int rejecting = 0;
    int failing = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      Scenario scenario = scenario(seed % KINDS_OF_STEP, database, random);
      Result oneByOne = run(scenario, 1);
      assertThat(run(scenario, 8 + random.nextInt(60)))
          .as("seed %d: %s", seed, scenario)
          .isEqualTo(oneByOne);
      rejecting += oneByOne.rejected().isEmpty() ? 0 : 1;
      failing += oneByOne.status() == Outcome.Status.SUCCEEDED ? 0 : 1;
    }
    assertThat(rejecting).isPositive();
    assertThat(failing).isBetween(1, SEEDS / 2);
  }

  /** Commits are merged only in long batches, and only where no error hop leaves the step. */
  @ParameterizedTest
  @ValueSource(strings = {"PostgreSQL", "MariaDB"})
  void longBatchesChangeNothing(String database) {
    connection = connect(database);
    for (int seed = 0; seed < SEEDS; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      // Late rows make versions overlap, and PostgreSQL keeps those in no fixed order.
      int lateness = database.equals("MariaDB") ? pick(random, 1, 20) : 1;
      List<List<Object>> rows = history(300, lateness, random);
      boolean fails = random.nextBoolean();
      if (fails) {
        rows.get(random.nextInt(200, 300)).set(2, -1.0);
      }
      Step step = step(List.of(0, 4, 5).get(seed % 3), pick(random, "1", "3", "10", "30"), random);
      Scenario scenario = onEmptyTable(columns("INTEGER", "", database), rows, step);
      Result oneByOne = run(scenario, 1);
      assertThat(run(scenario, random.nextInt(40, 300))).as("seed %d", seed).isEqualTo(oneByOne);
      assertThat(oneByOne.status() == Outcome.Status.SUCCEEDED).isEqualTo(!fails);
    }
  }

  @Test
  void commitsAreMergedAndRepeatedKeysGoInRounds() {
    List<List<Object>> versions = versions(300, row -> row / 3, 300);

    assertThat(versions).hasSize(1 + 300);
    assertThat(versions.stream().map(row -> row.get(0)).distinct()).hasSizeLessThan(5);
    assertThat(versions.stream().map(row -> row.get(1)).distinct()).hasSizeLessThan(40);
  }

  /** The first batch has no writes where its last commit was expected, and the second fails. */
  @Test
  void writesAfterTheLastCommitOfABatchStayUncommitted() {
    connection = connect("PostgreSQL");
    List<List<Object>> rows = new ArrayList<>();
    for (long row = 0; row < 300; row++) {
      rows.add(List.of(row % 105, "a", 1.0, FIRST_DAY, ""));
    }
    rows.add(List.of(999L, "a", -1.0, FIRST_DAY, ""));
    Step step = step(0, "10", new SplittableRandom(0));

    Result result = run(onEmptyTable(columns("INTEGER", "", "PostgreSQL"), rows, step), 300);

    assertThat(result.table()).hasSize(100);
  }

  @Test
  void oneKeyDoesNotFillALongTransaction() {
    List<List<Object>> versions = versions(1500, row -> 1, 300);

    assertThat(versions.stream().collect(groupingBy(row -> row.get(0), counting())).values())
        .allMatch(rowsInTransaction -> rowsInTransaction <= 1 + 300);
  }

  @Test
  void stepsThatWriteOneTableKeepTheirCommits() {
    connection = connect("PostgreSQL");
    List<List<Object>> rows = new ArrayList<>();
    for (long row = 0; row < 300; row++) {
      rows.add(List.of(row, "a", 1.0, FIRST_DAY, ""));
    }
    String create = "CREATE TABLE %s (made_in BIGINT DEFAULT txid_current(), %s)";
    List<Criterion> keys = keys(Criterion.Nulls.NOTHING);
    Step upsert = new InsertUpdate(target("10"), keys, new Values(withKey(), VALUES));

    succeed(
        writing(upsert, fields(Type.INTEGER), rows, false)
            .add("create", script(create.formatted(table, columns("INTEGER", "", "PostgreSQL"))))
            .add("none", Pipeline.rows(fields(Type.INTEGER), List.of()))
            .add("delete", new Delete(target("10"), keys), "none"));

    assertThat(read("SELECT DISTINCT made_in FROM " + table)).hasSize(30);
  }

  /** Each row makes a version, which starts with the transaction and statement that inserted it. */
  private List<List<Object>> versions(int count, IntToLongFunction keyOfRow, int batchRows) {
    connection = connect("PostgreSQL");
    List<List<Object>> rows = new ArrayList<>();
    for (int row = 0; row < count; row++) {
      rows.add(List.of(keyOfRow.applyAsLong(row), "n" + row, 1.0, FIRST_DAY.plusSeconds(row), ""));
    }
    String columns =
        "made_in BIGINT DEFAULT txid_current(), made_by TEXT DEFAULT statement_timestamp(), "
            + columns("INTEGER", "", "PostgreSQL");
    return run(onEmptyTable(columns, rows, step(4, "10", new SplittableRandom(0))), batchRows)
        .table();
  }

  /** Nothing fails and no key repeats exactly, so only the check of the keys can cause a redo. */
  @ParameterizedTest
  @ValueSource(strings = {"PostgreSQL", "MariaDB"})
  void keysThatTheDatabaseTakesForOneAreInsertedOnce(String database) {
    connection = connect(database);
    List<List<Object>> rows =
        Stream.of("a", "b", "c", "a ", "d")
            .map(key -> List.<Object>of(key, "of " + key.length(), 1.0, FIRST_DAY, "new"))
            .toList();
    Step step =
        new InsertUpdate(
            target("100"), keys(Criterion.Nulls.NOTHING), new Values(withKey(), VALUES));
    String columns = "code CHAR(6), label VARCHAR(20), amount NUMERIC(8, 2), seen DATE";
    Result result =
        run(new Scenario(false, columns, fields(Type.STRING), List.of(), rows, step, false), 100);
    assertThat(result.table())
        .extracting(row -> row.get(1))
        .containsExactly("of 2", "of 1", "of 1", "of 1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"PostgreSQL", "MariaDB"})
  void lookupsInBulkFindWhatSingleOnesDo(String database) {
    connection = connect(database);
    int finding = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      Scenario some = scenario(0, database, random);
      Scenario scenario =
          new Scenario(
              some.hasIndex(),
              some.columns(),
              some.fields(),
              some.before(),
              some.rows(),
              lookup(random),
              true);
      Result oneByOne = run(scenario, 1);
      assertThat(run(scenario, 30)).as("seed %d: %s", seed, scenario).isEqualTo(oneByOne);
      finding += oneByOne.passed().isEmpty() ? 0 : 1;
    }
    assertThat(finding).isGreaterThan(SEEDS / 2);
  }

  private Step lookup(SplittableRandom random) {
    Criterion.Test test =
        pick(random, Criterion.Test.EQUAL, Criterion.Test.EQUAL, Criterion.Test.LESS);
    return new DatabaseLookup(
        connection,
        "",
        table,
        List.of(Criterion.of("code", test, "code", "")),
        Stream.of("code", "label", "amount", "seen")
            .map(
                name -> new DatabaseLookup.Returned(name, Field.of("its " + name, Type.STRING), ""))
            .toList(),
        pick(random, "", "", "seen DESC, 1"),
        pick(random, DatabaseLookup.Cache.NONE, DatabaseLookup.Cache.RECENT),
        5,
        random.nextInt(4) == 0,
        random.nextBoolean());
  }

  @AfterEach
  void dropTable() {
    if (connection != null) {
      succeed(new Pipeline().add("drop", script("DROP TABLE IF EXISTS " + table)));
    }
  }

  private static Schema fields(Type key) {
    return Schema.of(
        Field.of("code", key),
        Field.of("label", Type.STRING),
        Field.of("amount", Type.NUMBER),
        Field.of("seen", Type.DATE),
        Field.of("flag", Type.STRING));
  }

  private Scenario scenario(int kind, String database, SplittableRandom random) {
    String ignoringCase =
        switch (database) {
          case "H2" -> "VARCHAR_IGNORECASE(9)";
          case "SQLite" -> "TEXT COLLATE NOCASE";
          default -> "VARCHAR(9)";
        };
    KeyType key =
        pick(
            random,
            new KeyType("INTEGER", Type.INTEGER),
            new KeyType("INTEGER", Type.INTEGER),
            new KeyType(ignoringCase, Type.STRING),
            new KeyType("CHAR(6)", Type.STRING),
            new KeyType("NUMERIC(6, 1)", Type.NUMBER));
    Schema fields = fields(key.field());
    String columns = columns(key.column(), random.nextInt(6) == 0 ? "UNIQUE" : "", database);
    int keys = pick(random, 12, 60);
    List<List<Object>> before = kind < 4 ? rows(40, key.field(), keys, false, random) : List.of();
    List<List<Object>> rows = rows(60, key.field(), keys, random.nextBoolean(), random);
    return new Scenario(
        random.nextBoolean(),
        columns,
        fields,
        before,
        rows,
        step(kind, pick(random, "0", "7", "25", "1000"), random),
        kind != 4 && random.nextInt(3) > 0);
  }

  private static Scenario onEmptyTable(String columns, List<List<Object>> rows, Step step) {
    return new Scenario(true, columns, fields(Type.INTEGER), List.of(), rows, step, false);
  }

  private static String columns(String keyType, String labelConstraint, String database) {
    String time = database.equals("PostgreSQL") || database.equals("H2") ? "TIMESTAMP" : "DATETIME";
    return "code %s, label VARCHAR(20) %s, amount NUMERIC(8, 2) CHECK (amount >= 0), seen %3$s, id INTEGER, version INTEGER, since %3$s, till %3$s"
        .formatted(keyType, labelConstraint, time);
  }

  private Step step(int kind, String commitSize, SplittableRandom random) {
    Target target = target(commitSize);
    List<Criterion> keys = keys(pick(random, Criterion.Nulls.NOTHING, Criterion.Nulls.NULL));
    Values values = new Values(withKey(), random.nextBoolean() ? VALUES : withKey());
    List<Assignment> code = List.of(new Assignment("code", "code"));
    TechnicalKey id = new TechnicalKey("id", TechnicalKey.Source.TABLE_MAXIMUM, "");
    return switch (kind) {
      case 0 -> new InsertUpdate(target, keys, values);
      case 1 ->
          new Update(target, keys, values, random.nextInt(4) == 0, random.nextBoolean(), "found");
      case 2 -> new Delete(target, keys);
      case 3 ->
          new Synchronize(
              target,
              keys,
              values,
              new Synchronize.Orders("flag", "new", "changed", "gone"),
              random.nextBoolean(),
              random.nextBoolean());
      case 4 ->
          new DimensionUpdate(
              new Dimension(target, code, id, "id", "seen", "since", "till", false),
              "version",
              List.of(
                  new Attribute("label", "label", Kind.INSERT),
                  new Attribute("amount", "amount", pick(random, Kind.UPDATE, Kind.PUNCH_THROUGH))),
              1900,
              2199,
              DimensionUpdate.Start.FIRST_YEAR,
              "");
      default ->
          new CombinationLookup(
              target, withKey().subList(0, 3), id, "", "", false, pick(random, -1, 0));
    };
  }

  private static List<List<Object>> rows(
      int count, Type keyType, int keys, boolean someFail, SplittableRandom random) {
    boolean someAlike = random.nextBoolean();
    List<List<Object>> rows = new ArrayList<>();
    for (int row = 0; row < count; row++) {
      long number = random.nextInt(keys);
      boolean isVariant = someAlike && random.nextInt(6) == 0;
      Object key =
          switch (keyType) {
            case STRING ->
                isVariant ? pick(random, "K" + number, "k" + number + " ") : "k" + number;
            case NUMBER -> number + (isVariant ? 0.04 : 0);
            default -> number;
          };
      rows.add(
          Arrays.asList(
              random.nextInt(15) == 0 ? null : key,
              pick(random, null, "", "NULL", "a \"b\" \\ {c,}", "É", "é", "n" + random.nextInt(40)),
              someFail && random.nextInt(25) == 0
                  ? Double.valueOf(-1)
                  : pick(random, null, 1.5, 2.0, 2.004),
              FIRST_DAY.plusSeconds(3600L * (row + random.nextInt(-9, 3))),
              pick(random, "new", "changed", "changed", "gone", "same")));
    }
    return rows;
  }

  /** Few keys are frequent. A row may repeat the one before, or come after its time. */
  private static List<List<Object>> history(int count, int lateness, SplittableRandom random) {
    int keys = pick(random, 3, 30, 200);
    List<List<Object>> rows = new ArrayList<>();
    while (rows.size() < count) {
      List<Object> row =
          Arrays.asList(
              random.nextInt(30) == 0 ? null : (Object) random.nextLong(1 + random.nextInt(keys)),
              pick(random, "a", "b"),
              pick(random, 1.5, 2.0),
              FIRST_DAY.plusSeconds(rows.size() - random.nextInt(lateness)),
              "");
      for (int times = pick(random, 1, 1, 1, 1, 1, 2, 2, 9); times > 0; times--) {
        rows.add(new ArrayList<>(row));
      }
    }
    return rows;
  }

  private Result run(Scenario scenario, int batchRows) {
    Step filling =
        new InsertUpdate(
            target("1000"), keys(Criterion.Nulls.NOTHING), new Values(withKey(), List.of()));
    String index = "; CREATE INDEX %1$s_code ON %1$s (code)".formatted(table);
    String create =
        "DROP TABLE IF EXISTS %1$s; CREATE TABLE %1$s (%2$s)".formatted(table, scenario.columns());
    succeed(
        writing(filling, scenario.fields(), scenario.before(), true)
            .add("create", script(scenario.hasIndex() ? create + index : create)));

    Pipeline.Ran ran =
        writing(scenario.step(), scenario.fields(), scenario.rows(), scenario.hasErrorHop())
            .run(new Run.Sizes(batchRows, 4, 1 << 24));
    List<List<Object>> left = new ArrayList<>(read("SELECT * FROM " + table));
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

  private List<List<Object>> read(String query) {
    Step reading = new TableInput(connection, query, false, "", false, "");
    return succeed(new Pipeline().add("read", reading)).rows().getOrDefault("read", List.of());
  }

  private static Pipeline writing(
      Step step, Schema fields, List<List<Object>> rows, boolean hasErrorHop) {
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

  private static Pipeline.Ran succeed(Pipeline pipeline) {
    Pipeline.Ran ran = pipeline.run(Run.Sizes.standard());
    assertThat(ran.status()).as(ran.log()).isEqualTo(Outcome.Status.SUCCEEDED);
    return ran;
  }

  private Step script(String sql) {
    return new ExecuteSql(
        connection, sql, false, false, false, List.of(), ExecuteSql.Filling.PASTED, List.of());
  }

  private Target target(String commitSize) {
    return new Target(connection, "", new TableChoice.Fixed(table), commitSize);
  }

  private static List<Criterion> keys(Criterion.Nulls nulls) {
    return List.of(Criterion.equal("code", "code", nulls));
  }

  private static List<Assignment> withKey() {
    List<Assignment> all = new ArrayList<>(VALUES);
    all.add(0, new Assignment("code", "code"));
    return all;
  }

  private ConnectionSettings connect(String database) {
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
    String name = "conformance";
    return settings(new Endpoint.Server(dialect, "127.0.0.1", port, name, Map.of(), name, name));
  }

  private static ConnectionSettings settings(Endpoint.Server endpoint) {
    Names names = new Names(endpoint.dialect(), Names.Case.AS_IS, false, true, "");
    return new ConnectionSettings("db", endpoint, names, "", true, true);
  }

  @SafeVarargs
  private static <T> T pick(SplittableRandom random, T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
