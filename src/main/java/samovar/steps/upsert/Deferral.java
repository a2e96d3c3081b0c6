package samovar.steps.upsert;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntConsumer;
import samovar.data.Batch;

/**
 * Applies a rule to a stretch of rows with the writes held back, up to a commit or to their end.
 *
 * <p>A row must see the earlier writes for its key. Sending them at each repeated key would make
 * for many small statements, so such rows are postponed, and done in rounds: the second rows of all
 * keys, then the third.
 */
final class Deferral implements Runnable {
  /** A write outdates the answers for the later rows of its key, so a round takes only a few. */
  private static final int MOST_OF_KEY_IN_ROUND = 4;

  private final KeyedTable table;
  private final RowRule rule;
  private final Commits commits;
  private final IntConsumer apply;
  private final boolean postpones;
  private final Batch rows;

  /** By the number of a key, its latest row. */
  private final int[] latestRows;

  /** By the number of a key; all 0 outside {@link #nextRound}. */
  private final int[] rowsInRound;

  private final int[] postponed;
  private final BitSet postponedKeys = new BitSet();
  private int postponedCount;
  private boolean reordered;
  private int rowsTaken;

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
    latestRows = new int[rows.size()];
    rowsInRound = new int[rows.size()];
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
    table.complete();
  }

  int rowsTaken() {
    return rowsTaken;
  }

  boolean hasReordered() {
    return reordered;
  }

  /** Returns whether to take the next row too. */
  private boolean take(int row) {
    int key = table.keyOf(row);
    int previous = latestRows[key];
    latestRows[key] = row;
    // Where the stretch may end, it must be known after which row Kettle commits.
    boolean mayEnd =
        commits.isDueBetween(
            table.writeCount(), table.writeCount() + table.mostWritesFor(postponedCount + 1));
    boolean mustWait = mustWait(row);
    if (mustWait && postpones && !mayEnd && rule.postpone(rows, row, previous)) {
      postpone(row);
      return true;
    }
    if (mayEnd || mustWait) {
      catchUp();
    }
    long before = table.writeCount();
    apply.accept(row);
    return !commits.isDueBetween(before, table.writeCount());
  }

  private boolean mustWait(int row) {
    return postponedKeys.get(table.keyOf(row)) || table.isPending(row);
  }

  private void postpone(int row) {
    postponed[postponedCount++] = row;
    postponedKeys.set(table.keyOf(row));
    reordered = true;
  }

  private void catchUp() {
    while (postponedCount > 0) {
      int count = postponedCount;
      int[] round = nextRound();
      table.sendAndLookUp(round);
      postponedCount = 0;
      postponedKeys.clear();
      for (int i = 0; i < count; i++) {
        int row = postponed[i];
        if (mustWait(row) || Arrays.binarySearch(round, row) < 0) {
          postpone(row);
        } else {
          apply.accept(row);
        }
      }
    }
  }

  /** The first postponed rows of each key, in order. */
  private int[] nextRound() {
    int[] round = new int[postponedCount];
    int count = 0;
    for (int i = 0; i < postponedCount; i++) {
      if (rowsInRound[table.keyOf(postponed[i])]++ < MOST_OF_KEY_IN_ROUND) {
        round[count++] = postponed[i];
      }
    }
    for (int i = 0; i < count; i++) {
      rowsInRound[table.keyOf(round[i])] = 0;
    }
    return Arrays.copyOf(round, count);
  }
}
