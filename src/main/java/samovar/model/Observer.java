package samovar.model;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;

/**
 * Watches the transformations of a run, for row taps, progress, the closing table and the report.
 */
public interface Observer {
  Observer NONE = new Observer() {};

  /** One copy of a step, live. Any thread may read it. */
  interface CopyStatus {
    String stepName();

    String stepType();

    int copy();

    Counters counters();

    boolean hasEnded();

    /** Whether it is the one that has made its transformation fail. */
    boolean hasFailed();

    /** Why, if it has. */
    default @Nullable Throwable problem() {
      return null;
    }

    /** The time from its start until its end, or until now. */
    long elapsedNanos();

    /** That time, less what it spent waiting for other steps. */
    long busyNanos();

    /** What it is doing now, such as "waits for rows from 'Sort'". */
    String activity();
  }

  default void started(Transformation transformation, List<? extends CopyStatus> copies) {}

  default void ended(Transformation transformation, List<? extends CopyStatus> copies) {}

  /** Rows that have gone along a hop of a file. Several calls add up. */
  default void carried(Path file, Transformation.Hop hop, long rows) {}

  /** This and the end of an entry are told on its thread. */
  default void started(Job job, String entry) {}

  default void ended(Job job, String entry, Result result, long nanos) {}

  /** Takes what one copy emits, on that copy's thread; null if nobody asked for its rows. */
  default @Nullable Consumer<Batch> tap(StepContext copy) {
    return null;
  }

  default Observer and(Observer other) {
    return new BothObservers(this, other);
  }
}
