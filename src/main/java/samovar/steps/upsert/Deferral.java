package samovar.steps.upsert;

import java.util.BitSet;
import java.util.function.IntConsumer;
import samovar.data.Batch;
import samovar.data.Failure;

/**
 * Applies a rule to a stretch of rows with the writes held back, up to a commit or to their end.
 *
 * <p>A row must see the earlier writes for its key. Sending them at each repeated key would make
 * for many small statements, so such rows are postponed, and done in rounds: the second rows of all
 * keys, then the third.
 */
final class Deferral implements Runnable {
  private final KeyedTable table;
  private final RowRule rule;
  private final Commits commits;
  private final IntConsumer apply;
  private final boolean postpones;
  private final Batch rows;
  private final int[] writesOfRow;

  /** By the number of a key, its latest row. */
  private final int[] latestRows;

  private final int[] postponed;
  private final BitSet postponedKeys = new BitSet();
  private int postponedCount;
  private boolean reordered;
  private int rowsTaken;
  private int committedRows;

  Deferral(
      KeyedTable table,
      RowRule rule,
      Commits commits,
      Batch rows,
      boolean postpones,
      IntConsumer apply) {
    this.table = table;
    this.rule = rule;
    this.commits = commits;
    this.rows = rows;
    this.postpones = postpones && table.takesKeysInAnyOrder();
    this.apply = apply;
    writesOfRow = new int[rows.size()];
    latestRows = new int[rows.size()];
    postponed = new int[rows.size()];
  }

  @Override
  public void run() {
    table.start(rows, true);
    boolean goesOn = true;
    while (goesOn && rowsTaken < rows.size()) {
      goesOn = take(rowsTaken++);
    }
    catchUp();
    rule.verify();
    requireEndAtCommit();
    table.complete();
  }

  int rowsTaken() {
    return rowsTaken;
  }

  boolean hasReordered() {
    return reordered;
  }

  /** If it failed for having gone past its last commit, the rows up to that; otherwise 0. */
  int committedRows() {
    return committedRows;
  }

  /** Returns whether to take the next row too. */
  private boolean take(int row) {
    int key = table.keyOf(row);
    int previous = latestRows[key];
    latestRows[key] = row;
    // Where the stretch may end, it must be known after which row Kettle commits.
    boolean mayEnd =
        !commits.areMergedAcross(rows.size() - row - 1)
            && commits.isDueBetween(
                table.writeCount(), table.writeCount() + table.mostWritesFor(postponedCount + 1));
    boolean mustWait = postponedKeys.get(key) || table.isPending(row);
    if (mustWait && postpones && !mayEnd && rule.postpone(rows, row, previous)) {
      postpone(row);
      return true;
    }
    if (mayEnd || mustWait) {
      catchUp();
    }
    long before = table.writeCount();
    applyTo(row);
    return !(mayEnd && commits.isDueBetween(before, table.writeCount()));
  }

  private void postpone(int row) {
    postponed[postponedCount++] = row;
    postponedKeys.set(table.keyOf(row));
    reordered = true;
  }

  private void catchUp() {
    while (postponedCount > 0) {
      int count = postponedCount;
      table.sendAndLookUp(postponed, count);
      postponedCount = 0;
      postponedKeys.clear();
      for (int i = 0; i < count; i++) {
        int row = postponed[i];
        if (postponedKeys.get(table.keyOf(row)) || table.isPending(row)) {
          postpone(row);
        } else {
          applyTo(row);
        }
      }
    }
  }

  private void applyTo(int row) {
    long before = table.writeCount();
    apply.accept(row);
    writesOfRow[row] = (int) (table.writeCount() - before);
  }

  private void requireEndAtCommit() {
    long later = 0;
    for (int row = rowsTaken - 1; row >= 0; row--) {
      long after = table.writeCount() - later;
      if (commits.isDueBetween(after - writesOfRow[row], after)) {
        if (later > 0) {
          committedRows = row + 1;
          throw new Failure("the last writes must not be committed yet");
        }
        return;
      }
      later += writesOfRow[row];
    }
  }
}
