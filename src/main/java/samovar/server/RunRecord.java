package samovar.server;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import samovar.model.Counters;
import samovar.model.Observer;
import samovar.model.Result;

/**
 * What is known of a run at one moment.
 *
 * @param name the one inside the file
 * @param length the time for which it has run
 * @param error why it has failed, if it has
 */
record RunRecord(
    String id,
    Kind kind,
    String name,
    Path file,
    Instant submitted,
    Status status,
    Duration length,
    String error,
    Figures figures) {

  /**
   * Stored as JSON, so the names here and in {@link StepFigures} are part of the history's format.
   *
   * @param counts by the names of {@link Result.Figure}
   */
  record Figures(
      boolean succeeded, long errors, Map<String, Long> counts, List<StepFigures> steps) {
    static final Figures NONE = new Figures(false, 0, Map.of(), List.of());

    static Figures of(Result result, List<? extends Observer.CopyStatus> copies) {
      Map<String, Long> counts = new TreeMap<>();
      result.figures().forEach((figure, count) -> counts.put(figure.name(), count));
      return new Figures(
          result.succeeded(),
          result.errors(),
          counts,
          copies.stream().map(StepFigures::of).toList());
    }

    long count(Result.Figure figure) {
      return counts.getOrDefault(figure.name(), 0L);
    }
  }

  /** One copy of a step. */
  record StepFigures(
      String name,
      int copy,
      long input,
      long output,
      long read,
      long written,
      long updated,
      long rejected,
      long millis,
      boolean ended,
      boolean failed) {

    static StepFigures of(Observer.CopyStatus copy) {
      Counters counters = copy.counters();
      return new StepFigures(
          copy.stepName(),
          copy.copy(),
          counters.get(Counters.Kind.INPUT),
          counters.get(Counters.Kind.OUTPUT),
          counters.get(Counters.Kind.READ),
          counters.get(Counters.Kind.WRITTEN),
          counters.get(Counters.Kind.UPDATED),
          counters.get(Counters.Kind.REJECTED),
          TimeUnit.NANOSECONDS.toMillis(copy.elapsedNanos()),
          copy.hasEnded(),
          copy.hasFailed());
    }

    /** When one step fails, all are stopped. */
    String statusLabel(Status ofRun) {
      boolean cutShort = failed || (ofRun.hasEnded() && ofRun != Status.FINISHED);
      return cutShort ? "Stopped" : ended ? "Finished" : "Running";
    }
  }
}
