package samovar.steps.upsert;

/**
 * Counts a step's writes, to tell where Kettle commits. Several of its commits are made as one
 * where possible: real files commit every 100 writes, and each commit costs several round trips.
 */
final class Commits {
  private static final int SPARE_ROWS = 3;

  private final long size;
  private final boolean mayMerge;
  private long uncommitted;
  private long rowsDone;
  private long writesDone;
  private long firstMergingRow;

  /** With a {@code size} of 1, the writes that are sent together commit together. */
  Commits(long size, boolean mayMerge) {
    this.size = size;
    this.mayMerge = mayMerge;
  }

  boolean followEachWrite() {
    return size == 1;
  }

  /** A guess at the rows that the next stretch can use. */
  long stretchLength() {
    return followEachWrite() || merges()
        ? Long.MAX_VALUE
        : (long) (1.1 * rowsPerWrite() * (size - uncommitted) + SPARE_ROWS);
  }

  /** How often Kettle would have committed in a stretch that has made so many writes. */
  long within(long writes) {
    return followEachWrite() ? 0 : (uncommitted + writes) / size;
  }

  /** Whether a stretch that is at a commit should go on to the next, with so many rows left. */
  boolean areMergedAcross(int rowsLeft) {
    return merges() && rowsLeft > 2 * rowsPerWrite() * size;
  }

  /** One of the next rows will fail, and the commits before it must be kept. */
  void separateFor(int rows) {
    firstMergingRow = Math.max(firstMergingRow, rowsDone + rows);
  }

  /** Notes the end of a stretch, and returns whether a commit is due. */
  boolean count(int rows, long writes) {
    boolean isDue = followEachWrite() || within(writes) > 0;
    rowsDone += rows;
    writesDone += writes;
    uncommitted = (uncommitted + writes) % size;
    return isDue;
  }

  private boolean merges() {
    return mayMerge && rowsDone >= firstMergingRow;
  }

  private double rowsPerWrite() {
    return (rowsDone + 1.0) / (writesDone + 1);
  }
}
