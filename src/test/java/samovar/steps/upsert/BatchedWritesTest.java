package samovar.steps.upsert;

import static org.assertj.core.api.Assertions.assertThat;
import static samovar.steps.upsert.Scenarios.FIRST_DAY;
import static samovar.steps.upsert.Scenarios.KINDS_OF_STEP;
import static samovar.steps.upsert.Scenarios.VALUES;
import static samovar.steps.upsert.Scenarios.columns;
import static samovar.steps.upsert.Scenarios.fields;
import static samovar.steps.upsert.Scenarios.history;
import static samovar.steps.upsert.Scenarios.keys;
import static samovar.steps.upsert.Scenarios.onEmptyTable;
import static samovar.steps.upsert.Scenarios.pick;
import static samovar.steps.upsert.Scenarios.scenario;
import static samovar.steps.upsert.Scenarios.step;
import static samovar.steps.upsert.Scenarios.withKey;

import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import samovar.data.Field;
import samovar.data.Type;
import samovar.db.Criterion;
import samovar.engine.Outcome;
import samovar.model.Step;
import samovar.steps.database.DatabaseLookup;
import samovar.steps.upsert.ScratchTable.Result;
import samovar.steps.upsert.ScratchTable.Scenario;

/** Rows that arrive in batches leave the same table and output as rows that arrive one by one. */
class BatchedWritesTest {
  private static final int SEEDS = Integer.getInteger("seeds", 24);

  @TempDir Path folder;
  @AutoClose private ScratchTable table;

  @ParameterizedTest
  @ValueSource(strings = {"PostgreSQL", "MariaDB", "H2", "SQLite"})
  void batchesChangeNothing(String database) {
    table = new ScratchTable(database, folder);
    int rejecting = 0;
    int failing = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      Scenario scenario = scenario(table, seed % KINDS_OF_STEP, database, random);
      Result oneByOne = table.run(scenario, 1);
      assertThat(table.run(scenario, 8 + random.nextInt(60)))
          .as("seed %d: %s", seed, scenario)
          .isEqualTo(oneByOne);
      rejecting += oneByOne.rejected().isEmpty() ? 0 : 1;
      failing += oneByOne.status() == Outcome.Status.SUCCEEDED ? 0 : 1;
    }
    assertThat(rejecting).isPositive();
    assertThat(failing).isBetween(1, SEEDS / 2);
  }

  /** Each batch spans many commits, and its frequent keys go in rounds. */
  @ParameterizedTest
  @ValueSource(strings = {"PostgreSQL", "MariaDB"})
  void longBatchesChangeNothing(String database) {
    table = new ScratchTable(database, folder);
    for (int seed = 0; seed < SEEDS; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      // Late rows make versions overlap, and PostgreSQL keeps those in no fixed order.
      int lateness = database.equals("MariaDB") ? pick(random, 1, 20) : 1;
      List<List<Object>> rows = history(300, lateness, random);
      boolean fails = random.nextBoolean();
      if (fails) {
        rows.get(random.nextInt(200, 300)).set(2, -1.0);
      }
      Step step =
          step(table, List.of(0, 4, 5).get(seed % 3), pick(random, "1", "3", "10", "30"), random);
      Scenario scenario = onEmptyTable(columns("INTEGER", "", database), rows, step);
      Result oneByOne = table.run(scenario, 1);
      assertThat(table.run(scenario, random.nextInt(40, 300)))
          .as("seed %d", seed)
          .isEqualTo(oneByOne);
      assertThat(oneByOne.status() == Outcome.Status.SUCCEEDED).isEqualTo(!fails);
    }
  }

  /** Nothing fails and no key repeats exactly, so only the check of the keys can cause a redo. */
  @ParameterizedTest
  @ValueSource(strings = {"PostgreSQL", "MariaDB"})
  void keysThatTheDatabaseTakesForOneAreInsertedOnce(String database) {
    table = new ScratchTable(database, folder);
    List<List<Object>> rows =
        Stream.of("a", "b", "c", "a ", "d")
            .map(key -> List.<Object>of(key, "of " + key.length(), 1.0, FIRST_DAY, "new"))
            .toList();
    Step step =
        new InsertUpdate(
            table.target("100"), keys(Criterion.Nulls.NOTHING), new Values(withKey(), VALUES));
    String columns = "code CHAR(6), label VARCHAR(20), amount NUMERIC(8, 2), seen DATE";
    Result result =
        table.run(
            new Scenario(false, columns, fields(Type.STRING), List.of(), rows, step, false), 100);
    assertThat(result.table())
        .extracting(row -> row.get(1))
        .containsExactly("of 2", "of 1", "of 1", "of 1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"PostgreSQL", "MariaDB"})
  void lookupsInBulkFindWhatSingleOnesDo(String database) {
    table = new ScratchTable(database, folder);
    int finding = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      Scenario some = scenario(table, 0, database, random);
      Scenario scenario =
          new Scenario(
              some.hasIndex(),
              some.columns(),
              some.fields(),
              some.before(),
              some.rows(),
              lookup(random),
              true);
      Result oneByOne = table.run(scenario, 1);
      assertThat(table.run(scenario, 30)).as("seed %d: %s", seed, scenario).isEqualTo(oneByOne);
      finding += oneByOne.passed().isEmpty() ? 0 : 1;
    }
    assertThat(finding).isGreaterThan(SEEDS / 2);
  }

  private Step lookup(SplittableRandom random) {
    Criterion.Test test =
        pick(random, Criterion.Test.EQUAL, Criterion.Test.EQUAL, Criterion.Test.LESS);
    return new DatabaseLookup(
        table.connection,
        "",
        table.name,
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
}
