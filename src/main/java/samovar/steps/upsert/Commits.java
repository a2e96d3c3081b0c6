package samovar.steps.upsert;

/** Counts a step's writes, to tell where Kettle commits. */
final class Commits {
  private static final int SPARE_ROWS = 3;

  /**
   * A key that repeats is written once in each round. Until the commit, PostgreSQL keeps all those
   * versions of its row, and each statement goes through them.
   */
  private static final int ROUNDS_IN_COMMIT = 256;

  private final long size;
  private long uncommitted;
  private long rowsDone;
  private long writesDone;
  private long mostRowsTogether = Long.MAX_VALUE;

  /** With a {@code size} of 1, the writes that are sent together commit together. */
  Commits(long size) {
    this.size = size;
  }

  boolean followEachWrite() {
    return size == 1;
  }

  /** A guess at how many rows the next stretch can use. The rest are looked up in vain. */
  long stretchLength() {
    return followEachWrite()
        ? mostRowsTogether
        : (long) (1.1 * rowsPerWrite() * (size - uncommitted) + SPARE_ROWS);
  }

  /** Whether Kettle commits as the writes of a stretch go from one number to another. */
  boolean isDueBetween(long before, long after) {
    return !followEachWrite() && (uncommitted + after) / size > (uncommitted + before) / size;
  }

  /** Notes in how many rounds the writes that were held back for so many rows were sent. */
  void sent(int rows, int rounds) {
    mostRowsTogether = Math.max(1, (long) rows * ROUNDS_IN_COMMIT / Math.max(1, rounds));
  }

  /** Notes the end of a stretch, and returns whether a commit is due. */
  boolean count(int rows, long writes) {
    boolean isDue = followEachWrite() || isDueBetween(0, writes);
    rowsDone += rows;
    writesDone += writes;
    uncommitted = (uncommitted + writes) % size;
    return isDue;
  }

  private double rowsPerWrite() {
    return (rowsDone + 1.0) / (writesDone + 1);
  }
}
