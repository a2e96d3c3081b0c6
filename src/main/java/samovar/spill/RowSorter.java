package samovar.spill;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import samovar.data.Batch;
import samovar.data.ByteSink;
import samovar.data.Schema;
import samovar.data.key.Keys;
import samovar.parallel.Cancellation;
import samovar.parallel.InOrder;

/** Sorts any number of rows by their keys, stably, within the memory budget. For one thread. */
public final class RowSorter implements AutoCloseable {
  /** Merging holds one block of each run, so this and the size of a block bound its memory. */
  private static final int MOST_RUNS_MERGED = 64;

  private static final int SPILLED_BLOCK_BYTES = 1 << 16;

  private final Schema schema;
  private final Spill spill;
  private final Cancellation cancellation;
  private final MemoryBudget.Reservation memory;
  private final SpillFile file;
  private final ByteSink scratch = new ByteSink(0);
  private final List<List<SpillFile.Extent>> runs = new ArrayList<>();
  private SortBuffer buffer = new SortBuffer();

  public RowSorter(Schema schema, Spill spill, Cancellation cancellation) {
    this.schema = schema;
    this.spill = spill;
    this.cancellation = cancellation;
    this.memory = spill.budget().reserve();
    this.file = new SpillFile(spill);
  }

  /** Copies the rows of a batch, which stores the types of the schema. */
  public void add(Batch batch, Keys keys) {
    buffer.add(Records.pack(batch, keys, scratch), batch.size());
    if (!memory.tryResize(buffer.bytesNeeded())) {
      spillBuffer();
    }
  }

  /** Hands over all rows in order. The sorter is then empty. */
  public void drain(Consumer<Batch> receiver) {
    InOrder<Batch> batches = spill.workers().inOrder(receiver);
    if (runs.isEmpty()) {
      SortBuffer sorted = buffer;
      sorted.sort(spill.workers(), cancellation);
      for (Supplier<byte[]> block : sorted.blocks(spill.batchRows(), Batch.TARGET_BYTES / 2)) {
        batches.add(() -> Records.unpack(schema, block.get()));
      }
    } else {
      spillBuffer();
      reduceRuns();
      merge(
          runs,
          spill.batchRows(),
          Batch.TARGET_BYTES / 2,
          block -> batches.add(() -> Records.unpack(schema, block)));
    }
    batches.drain();
    close();
  }

  @Override
  public void close() {
    buffer = new SortBuffer();
    runs.clear();
    memory.close();
    file.close();
  }

  private void spillBuffer() {
    buffer.sort(spill.workers(), cancellation);
    List<SpillFile.Extent> run = new ArrayList<>();
    InOrder<byte[]> blocks = spill.workers().inOrder(block -> append(block, run));
    for (Supplier<byte[]> block : buffer.blocks(Integer.MAX_VALUE, SPILLED_BLOCK_BYTES)) {
      blocks.add(block::get);
    }
    blocks.drain();
    runs.add(run);
    buffer = new SortBuffer();
    memory.close();
  }

  /** Merges neighbours, which keeps the sort stable, until one merge can take all runs. */
  private void reduceRuns() {
    int first = 0;
    while (runs.size() > MOST_RUNS_MERGED) {
      first = first + 1 < runs.size() ? first : 0;
      int count = Math.min(MOST_RUNS_MERGED, runs.size() - MOST_RUNS_MERGED + 1);
      List<List<SpillFile.Extent>> group =
          runs.subList(first, Math.min(runs.size(), first + count));
      List<SpillFile.Extent> merged = new ArrayList<>();
      merge(group, Integer.MAX_VALUE, SPILLED_BLOCK_BYTES, block -> append(block, merged));
      group.clear();
      runs.add(first++, merged);
    }
  }

  private void merge(
      List<List<SpillFile.Extent>> group,
      int blockRows,
      int blockBytes,
      Consumer<byte[]> receiver) {
    RunMerger merger = new RunMerger(file, group);
    while (merger.hasMore()) {
      scratch.setSize(0);
      for (int rows = 0;
          rows < blockRows && scratch.size() < blockBytes && merger.hasMore();
          rows++) {
        merger.moveLeast(scratch);
      }
      receiver.accept(scratch.toByteArray());
    }
  }

  private void append(byte[] block, List<SpillFile.Extent> run) {
    cancellation.check();
    run.add(file.append(block, block.length));
  }
}
