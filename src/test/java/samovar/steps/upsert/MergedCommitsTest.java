package samovar.steps.upsert;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static samovar.steps.upsert.Scenarios.FIRST_DAY;
import static samovar.steps.upsert.Scenarios.VALUES;
import static samovar.steps.upsert.Scenarios.columns;
import static samovar.steps.upsert.Scenarios.fields;
import static samovar.steps.upsert.Scenarios.keys;
import static samovar.steps.upsert.Scenarios.onEmptyTable;
import static samovar.steps.upsert.Scenarios.step;
import static samovar.steps.upsert.Scenarios.withKey;
import static samovar.steps.upsert.ScratchTable.succeed;
import static samovar.steps.upsert.ScratchTable.writing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToLongFunction;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import samovar.Pipeline;
import samovar.data.Type;
import samovar.db.Criterion;
import samovar.model.Step;
import samovar.steps.upsert.ScratchTable.Result;

/** Which writes share a transaction and a statement, as PostgreSQL tells. */
class MergedCommitsTest {
  @TempDir Path folder;
  @AutoClose private ScratchTable table;

  @BeforeEach
  void connect() {
    table = new ScratchTable("PostgreSQL", folder);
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
    List<List<Object>> rows = new ArrayList<>();
    for (long row = 0; row < 300; row++) {
      rows.add(List.of(row % 105, "a", 1.0, FIRST_DAY, ""));
    }
    rows.add(List.of(999L, "a", -1.0, FIRST_DAY, ""));
    Step step = step(table, 0, "10", new SplittableRandom(0));

    Result result = table.run(onEmptyTable(columns("INTEGER", "", "PostgreSQL"), rows, step), 300);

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
    List<List<Object>> rows = new ArrayList<>();
    for (long row = 0; row < 300; row++) {
      rows.add(List.of(row, "a", 1.0, FIRST_DAY, ""));
    }
    String create = "CREATE TABLE %s (made_in BIGINT DEFAULT txid_current(), %s)";
    List<Criterion> keys = keys(Criterion.Nulls.NOTHING);
    Step upsert = new InsertUpdate(table.target("10"), keys, new Values(withKey(), VALUES));

    succeed(
        writing(upsert, fields(Type.INTEGER), rows, false)
            .add(
                "create",
                table.script(create.formatted(table.name, columns("INTEGER", "", "PostgreSQL"))))
            .add("none", Pipeline.rows(fields(Type.INTEGER), List.of()))
            .add("delete", new Delete(table.target("10"), keys), "none"));

    assertThat(table.read("SELECT DISTINCT made_in FROM " + table.name)).hasSize(30);
  }

  /** Each row makes a version, which starts with the transaction and statement that inserted it. */
  private List<List<Object>> versions(int count, IntToLongFunction keyOfRow, int batchRows) {
    List<List<Object>> rows = new ArrayList<>();
    for (int row = 0; row < count; row++) {
      rows.add(List.of(keyOfRow.applyAsLong(row), "n" + row, 1.0, FIRST_DAY.plusSeconds(row), ""));
    }
    String columns =
        "made_in BIGINT DEFAULT txid_current(), made_by TEXT DEFAULT statement_timestamp(), "
            + columns("INTEGER", "", "PostgreSQL");
    return table
        .run(onEmptyTable(columns, rows, step(table, 4, "10", new SplittableRandom(0))), batchRows)
        .table();
  }
}
