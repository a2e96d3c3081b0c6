package samovar.spill;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.ByteSink;
import samovar.data.Schema;

/**
 * A list of batches, held as compact copies: in memory while the budget lasts, then on disk. For
 * one thread at a time.
 */
public final class BatchStore implements AutoCloseable {
  /** What an entry costs in memory beside its block. */
  private static final int OVERHEAD = 64;

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Entry(Schema schema, byte @Nullable [] block, SpillFile.@Nullable Extent extent) {}

  private final MemoryBudget.Reservation memory;
  private final SpillFile file;
  private final Deque<Entry> entries = new ArrayDeque<>();
  private ByteSink scratch = new ByteSink(0);
  private long held;

  public BatchStore(Spill spill) {
    memory = spill.budget().reserve();
    file = new SpillFile(spill);
  }

  public void add(Batch batch) {
    byte[] block = Records.pack(batch, null, scratch);
    if (memory.tryResize(held + block.length + OVERHEAD)) {
      held += block.length + OVERHEAD;
      entries.add(new Entry(batch.schema(), block, null));
    } else {
      entries.add(new Entry(batch.schema(), null, file.append(block, block.length)));
    }
  }

  public boolean isEmpty() {
    return entries.isEmpty();
  }

  /** Reads all batches in order, and keeps them. */
  public void forEach(Consumer<Batch> reader) {
    for (Entry entry : entries) {
      reader.accept(read(entry));
    }
  }

  /** Removes the oldest batch; null if there is none. */
  public @Nullable Batch poll() {
    Entry entry = entries.poll();
    if (entry == null) {
      return null;
    }
    Batch batch = read(entry);
    if (entries.isEmpty()) {
      close();
    } else if (entry.block() != null) {
      held -= entry.block().length + OVERHEAD;
      memory.tryResize(held);
    }
    return batch;
  }

  /** Removes all batches, in order. */
  public void drain(Consumer<Batch> reader) {
    for (Batch batch = poll(); batch != null; batch = poll()) {
      reader.accept(batch);
    }
  }

  /** Drops all batches. The store can be used again. */
  @Override
  public void close() {
    entries.clear();
    scratch = new ByteSink(0);
    held = 0;
    memory.close();
    file.close();
  }

  private Batch read(Entry entry) {
    byte[] block =
        entry.block() != null ? entry.block() : file.read(requireNonNull(entry.extent()));
    return Records.unpack(entry.schema(), block);
  }
}
