package samovar.spill;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Memory for a holder that reads its rows at random: on the heap while the budget lasts, then in a
 * mapped file, which the system pages in and out. For one thread at a time.
 */
public final class Pages implements AutoCloseable {
  private final MemoryBudget.Reservation memory;
  private final SpillFile file;
  private long held;

  public Pages(Spill spill) {
    memory = spill.budget().reserve();
    file = new SpillFile(spill);
  }

  /** Zeros, in the machine's byte order. */
  public ByteBuffer allocate(int bytes) {
    if (!memory.tryResize(held + bytes)) {
      return file.map(bytes).order(ByteOrder.nativeOrder());
    }
    held += bytes;
    return ByteBuffer.allocate(bytes).order(ByteOrder.nativeOrder());
  }

  public void release(ByteBuffer page) {
    if (!page.isDirect()) {
      held -= page.capacity();
      memory.tryResize(held);
    }
  }

  @Override
  public void close() {
    held = 0;
    memory.close();
    file.close();
  }
}
