package samovar.steps.join;

import java.util.List;
import java.util.function.Consumer;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Column;
import samovar.data.Schema;

/** Collects rows from several batches, and hands them on side by side without copying any text. */
final class JoinedRows {
  static final int LEFT = 0;
  static final int RIGHT = 1;

  private final Schema schema;
  private final Batch[] batches;
  private final int[][] rows;
  private int size;

  JoinedRows(List<Schema> sides, int batchRows) {
    schema = new Schema(sides.stream().flatMap(side -> side.fields().stream()).toList());
    batches = sides.stream().map(side -> new BatchBuilder(side).build()).toArray(Batch[]::new);
    rows = new int[sides.size()][batchRows];
  }

  Schema schema() {
    return schema;
  }

  /** Says which batch the next rows of a side are from. */
  void use(int side, Batch batch, Consumer<Batch> out) {
    if (batch != batches[side]) {
      flush(out);
      batches[side] = batch;
    }
  }

  /** Joins a row of each side. Any may be {@link Column#NO_ROW}. */
  void add(int[] rowOfSide, Consumer<Batch> out) {
    for (int side = 0; side < rows.length; side++) {
      rows[side][size] = rowOfSide[side];
    }
    endRow(out);
  }

  /** The same for two sides. */
  void add(int leftRow, int rightRow, Consumer<Batch> out) {
    rows[LEFT][size] = leftRow;
    rows[RIGHT][size] = rightRow;
    endRow(out);
  }

  /** Pairs a row with the rows {@code [from, to)} of a batch. */
  void addAll(int leftRow, Batch rights, int from, int to, Consumer<Batch> out) {
    use(RIGHT, rights, out);
    for (int rightRow = from; rightRow < to; rightRow++) {
      add(leftRow, rightRow, out);
    }
  }

  void flush(Consumer<Batch> out) {
    if (size == 0) {
      return;
    }
    Column[] columns = new Column[schema.size()];
    int next = 0;
    for (int side = 0; side < batches.length; side++) {
      for (int field = 0; field < batches[side].schema().size(); field++) {
        columns[next++] = batches[side].stored(field).select(rows[side], size);
      }
    }
    Batch joined = new Batch(schema, size, columns);
    size = 0;
    out.accept(joined);
  }

  private void endRow(Consumer<Batch> out) {
    if (++size == rows[LEFT].length) {
      flush(out);
    }
  }
}
