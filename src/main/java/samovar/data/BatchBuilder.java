package samovar.data;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects rows, by copying them, into batches of one schema. */
public final class BatchBuilder {
  private static final int FIRST_CAPACITY = 16;

  private final Schema schema;
  private final ColumnBuilder[] columns;
  private int size;

  public BatchBuilder(Schema schema) {
    this.schema = schema;
    this.columns = new ColumnBuilder[schema.size()];
    restart(FIRST_CAPACITY);
  }

  /** Batches of one schema as one. */
  public static Batch join(List<Batch> batches) {
    Schema schema = batches.get(0).schema();
    int rows = batches.stream().mapToInt(Batch::size).sum();
    BatchBuilder joined = new BatchBuilder(schema);
    for (int i = 0; i < schema.size(); i++) {
      long bytes = 0;
      for (Batch batch : batches) {
        bytes += batch.stored(i) instanceof TextColumn text ? text.textBytes() : 0;
      }
      joined.columns[i] =
          bytes == 0
              ? ColumnBuilder.of(schema.field(i).storedType(), rows)
              : new TextColumn.Builder(rows, Math.toIntExact(bytes));
    }
    batches.forEach(joined::copyAll);
    return joined.build();
  }

  public Schema schema() {
    return schema;
  }

  /** For building a row value by value: add one value to each column, then call {@link #endRow}. */
  public ColumnBuilder column(int index) {
    return columns[index];
  }

  public void endRow() {
    size++;
  }

  /** Adds a row of boxed values; a lazy field takes its text. */
  public void addRow(@Nullable Object... values) {
    for (int i = 0; i < columns.length; i++) {
      columns[i].add(values[i]);
    }
    endRow();
  }

  /** Copies a row of {@code batch}, and follows it with boxed values for the remaining fields. */
  public void copyRow(Batch batch, int row, @Nullable Object... more) {
    int width = batch.schema().size();
    for (int i = 0; i < width; i++) {
      columns[i].copy(batch.stored(i), row);
    }
    for (int i = width; i < columns.length; i++) {
      columns[i].add(more[i - width]);
    }
    endRow();
  }

  public void copyAll(Batch batch) {
    for (int i = 0; i < columns.length; i++) {
      Column column = batch.stored(i);
      for (int row = 0; row < batch.size(); row++) {
        columns[i].copy(column, row);
      }
    }
    size += batch.size();
  }

  public int size() {
    return size;
  }

  public long bytesUsed() {
    long total = 0;
    for (ColumnBuilder column : columns) {
      total += column.bytesUsed();
    }
    return total;
  }

  /** Whether it is time to send the rows on. */
  public boolean isFull(int batchRows) {
    // Summing the columns for each row would cost as much as adding the row.
    boolean worthMeasuring = size < 16 || size % 16 == 0;
    return size >= batchRows || (worthMeasuring && bytesUsed() >= Batch.TARGET_BYTES);
  }

  /** The rows so far. The builder is then empty again. */
  public Batch build() {
    Column[] built = new Column[columns.length];
    Arrays.setAll(built, i -> columns[i].build());
    Batch batch = new Batch(schema, size, built);
    restart(Math.min(size, 1 << 12));
    return batch;
  }

  private void restart(int capacity) {
    Arrays.setAll(columns, i -> ColumnBuilder.of(schema.field(i).storedType(), capacity));
    size = 0;
  }
}
