package samovar.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.files.FileNames;
import samovar.inspect.Expectation;
import samovar.model.Definition;
import samovar.model.Log;
import samovar.model.Resources;
import samovar.model.Run;
import samovar.model.StepContext;
import samovar.model.Transformation;

/**
 * What {@code --rows} and {@code --expect} ask for. In a job, a name taps that step in every
 * transformation.
 */
final class RowTaps implements AutoCloseable {
  private final Map<String, RowsFile> files = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Resources resources = new Resources();

  private final List<Expectation> expectations;
  private final Definition root;
  private final Log log;

  RowTaps(Map<String, String> rowFiles, List<String> expected, Definition definition, Run run) {
    log = run.log();
    expectations = expected.stream().map(text -> expectation(text, run)).toList();
    root = definition;
    if (definition instanceof Transformation transformation) {
      rowFiles.keySet().forEach(step -> StepCommand.stepNamed(step, transformation, "--rows"));
      expectations.forEach(one -> StepCommand.stepNamed(one.step(), transformation, "--expect"));
    }
    rowFiles.forEach(
        (step, file) ->
            files.put(step, resources.own(new RowsFile(step, FileNames.toPath(file, run), run))));
  }

  @Nullable Consumer<Batch> tap(StepContext copy) {
    if (root instanceof Transformation && !copy.transformation().file().equals(root.file())) {
      return null;
    }
    List<Consumer<Batch>> taps = new ArrayList<>();
    RowsFile file = files.get(copy.stepName());
    if (file != null) {
      taps.add(file::write);
    }
    for (Expectation expectation : expectations) {
      if (expectation.step().equalsIgnoreCase(copy.stepName())) {
        taps.add(expectation.watch(copy.conversions()));
      }
    }
    return taps.stream().reduce(Consumer::andThen).orElse(null);
  }

  /** For a run that went well otherwise: a job may have got over the failure. Logs why not. */
  boolean metExpectations() {
    boolean met = true;
    for (Expectation expectation : expectations) {
      if (expectation.wasBroken() || !expectation.wasApplied()) {
        met = false;
        log.error(
            expectation.wasBroken()
                ? "--expect: a row of '" + expectation.step() + "' broke its condition"
                : "--expect: no step '" + expectation.step() + "' has run");
      }
    }
    return met;
  }

  private static Expectation expectation(String text, Run run) {
    int colon = text.indexOf(text.contains(": ") ? ": " : ":");
    if (colon <= 0) {
      throw new UsageError("--expect takes 'STEP: CONDITION'.");
    }
    try {
      return new Expectation(
          text.substring(0, colon).strip(),
          text.substring(colon + 1).strip(),
          run.settings().timeZone());
    } catch (Failure problem) {
      throw UsageError.in("--expect", problem);
    }
  }

  @Override
  public void close() {
    resources.close();
  }
}
