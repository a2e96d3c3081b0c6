package samovar.job.entries;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import samovar.model.Context;
import samovar.steps.Settings;

/** How often an entry that waits for something looks, and for how long. */
public record Polling(long pauseMillis, long allowedMillis) {
  private static final long USUAL_INTERVAL = 60;

  /** For settings in seconds that may hold variables. A timeout of 0 is none. */
  public static Polling of(String interval, String timeout, Context context) {
    long pause = Settings.numberOr(0L, interval, Long::valueOf, "the time between checks", context);
    long most = Settings.numberOr(0L, timeout, Long::valueOf, "the timeout", context);
    return new Polling(
        TimeUnit.SECONDS.toMillis(pause < 1 ? USUAL_INTERVAL : pause),
        most < 1 ? Long.MAX_VALUE : TimeUnit.SECONDS.toMillis(most));
  }

  /** Looks until something is found. Empty if the time is over first. */
  public <T> Optional<T> await(Supplier<Optional<T>> look, Context context) {
    long start = System.nanoTime();
    while (true) {
      Optional<T> found = look.get();
      long left = allowedMillis - TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
      if (found.isPresent() || left <= 0) {
        return found;
      }
      context.cancellation().sleep(Math.min(pauseMillis, left));
    }
  }
}
