package samovar.launch;

import java.time.Duration;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import samovar.model.Counters;
import samovar.model.Definition;
import samovar.model.Job;
import samovar.model.Log;
import samovar.model.Observer;
import samovar.model.Result;
import samovar.model.Transformation;
import samovar.model.Variables;
import samovar.parallel.Activity;
import samovar.parallel.Cancellation;
import samovar.parallel.Cancelled;

/** Stops a run that takes too long, and says what everything waits for in one that stands still. */
final class Watchdog implements Observer, AutoCloseable {
  private static final String STALL_TIME = "SAMOVAR_STALL_TIME";
  private static final Duration USUAL_STALL_TIME = Duration.ofMinutes(1);
  private static final Duration NEVER = Duration.ofDays(36_500);
  private static final int LOOKS_IN_STALL_TIME = 4;

  /** An entry that has not ended. */
  private record Running(Job job, String entry, Thread thread) {}

  private final Duration timeout;
  private final Duration stallTime;
  private final Cancellation ofRun;
  private final Log log;
  private final Cancellation closed = new Cancellation();
  private final List<Running> entries = new ArrayList<>();
  private final IdentityHashMap<List<? extends CopyStatus>, Transformation> transformations =
      new IdentityHashMap<>();
  private long events;

  Watchdog(Variables variables, Cancellation ofRun, Log log) {
    timeout = setting(Request.TIMEOUT, NEVER, variables);
    stallTime = setting(STALL_TIME, USUAL_STALL_TIME, variables);
    this.ofRun = ofRun;
    this.log = log;
  }

  /** Returns when this is closed, or the time is up. */
  void watch() {
    long start = System.nanoTime();
    long lastMove = start;
    long seen = progress();
    Duration patience = stallTime;
    try {
      for (Duration left = timeout; left.toMillis() > 0; left = timeout.minus(since(start))) {
        closed.sleep(Math.min(left.toMillis(), stallTime.toMillis() / LOOKS_IN_STALL_TIME + 1));
        long now = progress();
        if (now != seen) {
          seen = now;
          lastMove = System.nanoTime();
          patience = stallTime;
        } else if (since(lastMove).compareTo(patience) >= 0) {
          reportStall(patience);
          patience = patience.multipliedBy(2); // A query of some hours must not flood the log.
        }
      }
      closed.check();
      log.error(
          "the time limit of "
              + Durations.print(timeout)
              + " is over, so the run is stopped"
              + activities());
      ofRun.cancel();
    } catch (Cancelled e) {
      // The run is over.
    }
  }

  @Override
  public synchronized void started(
      Transformation transformation, List<? extends CopyStatus> copies) {
    events++;
    transformations.put(copies, transformation);
  }

  @Override
  public synchronized void ended(Transformation transformation, List<? extends CopyStatus> copies) {
    events += 1 + progressOf(copies);
    transformations.remove(copies);
  }

  @Override
  public synchronized void started(Job job, String entry) {
    events++;
    entries.add(new Running(job, entry, Thread.currentThread()));
  }

  @Override
  public synchronized void ended(Job job, String entry, Result result, long nanos) {
    for (int i = entries.size() - 1; i >= 0; i--) {
      if (entries.get(i).thread().equals(Thread.currentThread())) {
        entries.remove(i);
        return;
      }
    }
  }

  @Override
  public void close() {
    closed.cancel();
  }

  /** A number that changes whenever anything moves. */
  private synchronized long progress() {
    return events + transformations.keySet().stream().mapToLong(Watchdog::progressOf).sum();
  }

  private static long progressOf(List<? extends CopyStatus> copies) {
    long sum = 0;
    for (CopyStatus copy : copies) {
      for (Counters.Kind kind : Counters.Kind.values()) {
        sum += copy.counters().get(kind);
      }
    }
    return sum;
  }

  /** A job that only sleeps, until its next start say, is doing what it was told. */
  private synchronized void reportStall(Duration length) {
    if (!transformations.isEmpty()
        || !entries.stream().allMatch(entry -> Activity.isSleeping(entry.thread()))) {
      log.warn("no progress for " + Durations.print(length) + activities());
    }
  }

  private synchronized String activities() {
    StringBuilder lines = new StringBuilder();
    for (int i = 0; i < entries.size(); i++) {
      Running running = entries.get(i);
      boolean callsAJob =
          entries.subList(i + 1, entries.size()).stream()
              .anyMatch(inner -> inner.thread().equals(running.thread()));
      String activity = callsAJob ? "waits for its job" : Activity.of(running.thread());
      lines.append(line(running.job(), "entry '" + running.entry(), activity));
    }
    transformations.forEach(
        (copies, transformation) -> {
          for (CopyStatus copy : copies) {
            if (!copy.hasEnded()) {
              String number = copy.copy() == 0 ? "" : "." + copy.copy();
              lines.append(
                  line(transformation, "step '" + copy.stepName() + number, copy.activity()));
            }
          }
        });
    return lines.toString();
  }

  private static String line(Definition file, String part, String activity) {
    return "\n  " + file.file().getFileName() + ", " + part + "' " + activity;
  }

  private static Duration since(long nanos) {
    return Duration.ofNanos(System.nanoTime() - nanos);
  }

  private static Duration setting(String name, Duration otherwise, Variables variables) {
    String text = variables.get(name);
    return text == null || text.isEmpty() ? otherwise : Durations.parse(name, text);
  }
}
