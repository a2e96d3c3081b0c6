package samovar.cli;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import samovar.data.Failure;
import samovar.files.FileNames;
import samovar.inspect.Expectation;
import samovar.launch.StepTaps;
import samovar.launch.UsageError;
import samovar.model.Definition;
import samovar.model.Log;
import samovar.model.Observer;
import samovar.model.Resources;
import samovar.model.Run;

/** What {@code --rows} and {@code --expect} ask for. */
final class RowTaps implements AutoCloseable {
  private final Resources resources = new Resources();

  private final List<Expectation> expectations;
  private final StepTaps taps;
  private final Log log;

  RowTaps(Map<String, String> rowFiles, List<String> expected, Definition definition, Run run) {
    log = run.log();
    expectations = expected.stream().map(text -> expectation(text, run)).toList();
    taps = new StepTaps(definition);
    Map<String, RowsFile> files = new HashMap<>();
    rowFiles
        .keySet()
        .forEach(step -> taps.add(step, "--rows", copy -> requireNonNull(files.get(step))::write));
    expectations.forEach(
        one -> taps.add(one.step(), "--expect", copy -> one.watch(copy.conversions())));
    // Only now that all names are known to be right is a file touched.
    rowFiles.forEach(
        (step, file) ->
            files.put(step, resources.own(new RowsFile(step, FileNames.toPath(file, run), run))));
  }

  Observer observer() {
    return taps;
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
