package samovar.report;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import samovar.files.FileChanges;
import samovar.model.Job;
import samovar.model.Loader;
import samovar.model.Observer;
import samovar.model.Result;
import samovar.model.Transformation;

/**
 * Gathers the figures of a run, by file, so that a long loop takes no more memory than one turn.
 */
public final class RunReport implements Observer {
  private static final int MOST_ERRORS = 200;

  /** The busiest step of the run. */
  record Bottleneck(Path file, PartFigures step) {}

  /** How the run has ended. */
  record Ending(Path root, Instant started, long nanos, int exitCode) {}

  private final Instant started = Instant.ofEpochMilli(System.currentTimeMillis());
  private final long startNanos = System.nanoTime();
  private final Map<Path, FileFigures> files = new LinkedHashMap<>();
  private final List<String> errors = new ArrayList<>();

  /** Takes a line of the log. */
  public synchronized void addError(String line) {
    if (errors.size() <= MOST_ERRORS) {
      errors.add(errors.size() < MOST_ERRORS ? line : "The log has more errors.");
    }
  }

  @Override
  public synchronized void ended(Transformation transformation, List<? extends CopyStatus> copies) {
    FileFigures figures = figuresOf(transformation.file());
    copies.forEach(copy -> figures.part(copy.stepName()).add(copy));
  }

  @Override
  public synchronized void carried(Path file, Transformation.Hop hop, long rows) {
    figuresOf(file).hops.merge(hop, rows, Long::sum);
  }

  @Override
  public synchronized void ended(Job job, String entry, Result result, long nanos) {
    FileFigures figures = figuresOf(job.file());
    figures.isJob = true;
    PartFigures part = figures.part(entry);
    part.runs++;
    part.failures += result.errors() > 0 ? 1 : 0;
    part.busyNanos += nanos;
  }

  /** As JSON for a name that ends in {@code .json}, and otherwise as a page of HTML. */
  public synchronized void write(Path target, Path root, int exitCode, Loader loader) {
    boolean asJson = target.toString().endsWith(".json");
    FileChanges.write(
        target,
        asJson ? JsonReport.of(this, ending(root, exitCode)) : page(root, exitCode, loader));
  }

  public synchronized String page(Path root, int exitCode, Loader loader) {
    return new HtmlReport(this, loader).page(ending(root, exitCode));
  }

  /** The root comes first. */
  List<FileFigures> files(Path root) {
    return files.values().stream()
        .sorted(Comparator.comparing(figures -> !figures.file.equals(root)))
        .toList();
  }

  List<String> errors() {
    return errors;
  }

  /** An entry's time is mostly that of what it calls, so only steps count. */
  Optional<Bottleneck> bottleneck() {
    return files.values().stream()
        .filter(figures -> !figures.isJob)
        .flatMap(
            figures -> figures.slowest().map(step -> new Bottleneck(figures.file, step)).stream())
        .max(Comparator.comparingLong(candidate -> candidate.step().busyNanosOfACopy()));
  }

  private Ending ending(Path root, int exitCode) {
    figuresOf(root);
    return new Ending(root, started, System.nanoTime() - startNanos, exitCode);
  }

  private FileFigures figuresOf(Path file) {
    return files.computeIfAbsent(file, FileFigures::new);
  }
}
