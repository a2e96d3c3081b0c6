package samovar.steps.upsert;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static samovar.steps.upsert.Scenarios.FIRST_DAY;
import static samovar.steps.upsert.Scenarios.columns;
import static samovar.steps.upsert.Scenarios.onEmptyTable;
import static samovar.steps.upsert.Scenarios.step;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToLongFunction;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import samovar.model.Step;
import samovar.steps.upsert.ScratchTable.Result;

/** Which writes share a transaction and a statement, as PostgreSQL tells. */
class CommitsTest {
  @TempDir Path folder;
  @AutoClose private ScratchTable table;

  @BeforeEach
  void connect() {
    table = new ScratchTable("PostgreSQL", folder);
  }

  /** A longer transaction would deadlock with writers that Kettle's never meets. */
  @Test
  void aTransactionHoldsAsManyWritesAsTheCommitSizeSays() {
    List<List<Object>> versions = versions(300, row -> row, "10");

    assertThat(rowsInTransactions(versions)).hasSize(30).allMatch(rows -> rows <= 1 + 10);
  }

  @Test
  void repeatedKeysGoInRounds() {
    List<List<Object>> versions = versions(300, row -> row / 3, "10000");

    assertThat(versions).hasSize(1 + 300);
    assertThat(versions.stream().map(row -> row.get(1)).distinct()).hasSizeLessThan(40);
  }

  /** The first batch ends between two commits, and the second fails. */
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
    List<List<Object>> versions = versions(1500, row -> 1, "1");

    assertThat(rowsInTransactions(versions)).allMatch(rows -> rows <= 300);
  }

  private static Collection<Long> rowsInTransactions(List<List<Object>> versions) {
    return versions.stream().collect(groupingBy(row -> row.get(0), counting())).values();
  }

  /** Each row makes a version, which starts with the transaction and statement that inserted it. */
  private List<List<Object>> versions(int count, IntToLongFunction keyOfRow, String commitSize) {
    List<List<Object>> rows = new ArrayList<>();
    for (int row = 0; row < count; row++) {
      rows.add(List.of(keyOfRow.applyAsLong(row), "n" + row, 1.0, FIRST_DAY.plusSeconds(row), ""));
    }
    String columns =
        "made_in BIGINT DEFAULT txid_current(), made_by TEXT DEFAULT statement_timestamp(), "
            + columns("INTEGER", "", "PostgreSQL");
    return table
        .run(onEmptyTable(columns, rows, step(table, 4, commitSize, new SplittableRandom(0))), 300)
        .table();
  }
}
