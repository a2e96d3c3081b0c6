package samovar.spill;

import java.util.function.Supplier;
import samovar.data.ByteSink;

/**
 * Blocks of bytes that are read back in any order: in memory while the budget lasts, then on disk.
 * For one thread at a time.
 */
public final class BlockStore implements AutoCloseable {
  private final MemoryBudget.Reservation memory;
  private final SpillFile file;
  private long held;

  public BlockStore(Spill spill) {
    memory = spill.budget().reserve();
    file = new SpillFile(spill);
  }

  /** Copies the bytes. What is returned gives them back until the store is closed. */
  public Supplier<byte[]> add(ByteSink bytes) {
    if (memory.tryResize(held + bytes.size())) {
      held += bytes.size();
      byte[] copy = bytes.toByteArray();
      return () -> copy;
    }
    SpillFile.Extent extent = file.append(bytes.array(), bytes.size());
    return () -> file.read(extent);
  }

  /** Drops all blocks. The store can be used again. */
  @Override
  public void close() {
    held = 0;
    memory.close();
    file.close();
  }
}
