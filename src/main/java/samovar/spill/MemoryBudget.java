package samovar.spill;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The memory that all holders of rows in one run share. */
public final class MemoryBudget {
  /**
   * Each holder may have this part of the budget whatever the others hold, so that none starves.
   */
  private static final int ASSURED_PART = 16;

  private static final int SPARE_BYTES = 400 << 10;

  private final long limit;
  private final AtomicLong used = new AtomicLong();
  private final AtomicReference<byte @Nullable []> spare =
      new AtomicReference<>(new byte[SPARE_BYTES]);

  public MemoryBudget(long limit) {
    this.limit = limit;
  }

  /** A part of the heap that leaves room for the young generation and the batches in flight. */
  public static long defaultLimit() {
    return (long) (0.4 * (double) Runtime.getRuntime().maxMemory());
  }

  long limit() {
    return limit;
  }

  /** Once the heap is full, makes room to say so and to clean up. */
  public void releaseSpare() {
    spare.set(null);
  }

  public Reservation reserve() {
    return new Reservation();
  }

  /** What one holder has of the budget. For one thread at a time. */
  public final class Reservation implements AutoCloseable {
    private long held;

    private Reservation() {}

    /**
     * Makes this the holder's total, or returns false, with nothing changed: it is time to spill.
     */
    public boolean tryResize(long bytes) {
      long more = bytes - held;
      if (bytes > limit) {
        return false;
      }
      if (used.addAndGet(more) > limit && more > 0 && bytes > limit / ASSURED_PART) {
        used.addAndGet(-more);
        return false;
      }
      held = bytes;
      return true;
    }

    /** Gives everything back. The reservation can be used again. */
    @Override
    public void close() {
      used.addAndGet(-held);
      held = 0;
    }
  }
}
