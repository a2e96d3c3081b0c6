package samovar.spill;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;
import samovar.PerItem;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.data.key.KeyEncoder;
import samovar.parallel.Cancellation;
import samovar.parallel.Workers;

/** Sorts a million rows by a text, as packed records and as an array of boxed rows. */
public class SortBenchmark extends PerItem {
  private static final int ROWS = 1_000_000;
  private static final int BATCH_ROWS = 4000;
  private static final Schema SCHEMA =
      Schema.of(Field.of("key", Type.STRING), Field.of("id", Type.INTEGER));

  private final Workers workers = new Workers();
  private final List<Batch> batches = new ArrayList<>();
  private final Object[][] boxed = new Object[ROWS][];

  @Setup
  public void makeRows() {
    SplittableRandom random = new SplittableRandom(1);
    BatchBuilder builder = new BatchBuilder(SCHEMA);
    for (int row = 0; row < ROWS; row++) {
      boxed[row] = new Object[] {"customer-" + random.nextInt(ROWS), (long) row};
      builder.addRow(boxed[row]);
      if (builder.size() == BATCH_ROWS) {
        batches.add(builder.build());
      }
    }
  }

  @TearDown
  public void stopWorkers() {
    workers.close();
  }

  @Benchmark
  @OperationsPerInvocation(ROWS)
  public void rowSorter(Blackhole hole) {
    Spill spill =
        new Spill(
            new MemoryBudget(Long.MAX_VALUE / 8),
            Path.of(""),
            new Leftovers(),
            workers,
            BATCH_ROWS);
    KeyEncoder encoder = new KeyEncoder(SCHEMA, new int[] {0}, Locale.US);
    try (RowSorter sorter = new RowSorter(SCHEMA, spill, new Cancellation())) {
      batches.forEach(batch -> sorter.add(batch, encoder.encode(batch)));
      sorter.drain(hole::consume);
    }
  }

  @Benchmark
  @OperationsPerInvocation(ROWS)
  public Object[][] boxedRows() {
    Object[][] rows = boxed.clone();
    Arrays.parallelSort(rows, Comparator.comparing(row -> (String) row[0]));
    return rows;
  }
}
