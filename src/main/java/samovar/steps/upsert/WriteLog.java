package samovar.steps.upsert;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * When the keys of a stretch of rows were last written. Time goes up by one whenever the waiting
 * writes are sent, and 0 is before the stretch.
 */
final class WriteLog {
  private static final int LEAST_FORESIGHT = 256;

  private int[] keyOf = {};
  private int[] writtenAt = {};
  private int[] rowsSinceWrite = {};
  private boolean keysAreApart;
  private int now;
  private int lastWrite;
  private int lastRowSent;
  private int rowsWithoutWrite;

  /**
   * @param keyOf the number of each row's key
   * @param keysAreApart whether a write for one key leaves the answers for the others as they are
   */
  void start(int[] keyOf, boolean keysAreApart) {
    this.keyOf = keyOf;
    this.keysAreApart = keysAreApart;
    writtenAt = new int[keyOf.length];
    rowsSinceWrite = new int[keyOf.length];
    now = 1;
    lastWrite = 0;
    lastRowSent = 0;
  }

  int now() {
    return now;
  }

  int keyOf(int row) {
    return keyOf[row];
  }

  void visited(int row) {
    rowsSinceWrite[keyOf[row]]++;
    rowsWithoutWrite = Math.min(rowsWithoutWrite + 1, 1 << 20);
  }

  void wrote(int row) {
    writtenAt[keyOf[row]] = now;
    rowsSinceWrite[keyOf[row]] = 0;
    lastWrite = now;
    rowsWithoutWrite = 0;
  }

  void sent() {
    now += lastWrite == now ? 1 : 0;
  }

  /** The time of the last write that may have changed what this row finds. */
  int lastAffecting(int row) {
    return keysAreApart ? writtenAt[keyOf[row]] : lastWrite;
  }

  /** Whether a write for this row's key has yet to be sent. */
  boolean isPending(int row) {
    return writtenAt[keyOf[row]] == now;
  }

  boolean wroteAny() {
    return lastWrite > 0;
  }

  /** The rows from this one on that are worth looking up, before writes outdate the answers. */
  int[] upcoming(int from) {
    int[] rows = new int[Math.min(keyOf.length - from, foresight(from))];
    int count = 0;
    Map<Integer, Integer> taken = new HashMap<>();
    for (int row = from; row < from + rows.length; row++) {
      int key = keyOf[row];
      // A key that was written a few rows ago is likely to be written again as soon.
      if (writtenAt[key] == 0 || taken.merge(key, 1, Integer::sum) <= 2 * rowsSinceWrite[key] + 1) {
        rows[count++] = row;
      }
    }
    return Arrays.copyOf(rows, count);
  }

  private int foresight(int row) {
    if (!keysAreApart) {
      return rowsWithoutWrite;
    }
    int sinceLast = row - lastRowSent;
    lastRowSent = row;
    return wroteAny() ? Math.max(LEAST_FORESIGHT, 2 * sinceLast) : keyOf.length;
  }
}
