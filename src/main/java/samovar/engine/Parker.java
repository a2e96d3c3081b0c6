package samovar.engine;

import java.lang.invoke.VarHandle;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import samovar.parallel.Cancellation;

/** Where the thread of one copy waits for its neighbours. */
final class Parker {
  private final String stepName;
  private final Cancellation cancellation;
  private volatile Supplier<String> awaited = String::new;
  private volatile @Nullable Thread parked;
  private volatile long waitedNanos;
  private volatile long waitingSince;

  Parker(String stepName, Cancellation cancellation) {
    this.stepName = stepName;
    this.cancellation = cancellation;
  }

  String stepName() {
    return stepName;
  }

  /**
   * Parks until the condition holds. Whoever makes it hold calls {@link #wake} afterwards. Any
   * thread may ask {@code what} is waited for.
   */
  void await(BooleanSupplier condition, Supplier<String> what) {
    awaited = what;
    long start = System.nanoTime();
    waitingSince = start;
    // Set before the condition is read: a waker either sees the thread, or has its change seen.
    parked = Thread.currentThread();
    try {
      cancellation.check();
      while (!condition.getAsBoolean()) {
        LockSupport.park(this);
        cancellation.check();
      }
    } finally {
      parked = null;
      long total = waitedNanos + System.nanoTime() - start;
      waitedNanos = total;
    }
  }

  void wake() {
    // A ring publishes with a release store, which the read of the thread could otherwise overtake.
    VarHandle.fullFence();
    LockSupport.unpark(parked);
  }

  String awaited() {
    return awaited.get();
  }

  boolean isWaiting() {
    return parked != null;
  }

  /** All waiting so far, with the wait that is going on. */
  long waitedNanos() {
    return waitedNanos + (parked == null ? 0 : System.nanoTime() - waitingSince);
  }
}
