package samovar.launch;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Suggestions;
import samovar.model.Definition;
import samovar.model.Observer;
import samovar.model.StepContext;
import samovar.model.Transformation;

/** Hands out the rows of steps by their names. In a job, a name means that step in every file. */
public final class StepTaps implements Observer {
  private record Tap(String step, Function<StepContext, Consumer<Batch>> ofCopy) {}

  private final Definition root;
  private final List<Tap> taps = new ArrayList<>();

  public StepTaps(Definition root) {
    this.root = root;
  }

  /** The name as the file spells it, for a name that was given to {@code option}. */
  public static String stepNamed(String given, Transformation transformation, String option) {
    List<String> steps = transformation.stepNames();
    return steps.stream()
        .filter(given::equalsIgnoreCase)
        .findFirst()
        .orElseThrow(
            () ->
                new UsageError(
                    option
                        + ": no step '"
                        + given
                        + "' runs in "
                        + transformation.file().getFileName()
                        + ". "
                        + Suggestions.among(given, steps, "steps")));
  }

  /** Before the run starts. The consumer is made for each copy, and called on its thread. */
  public void add(String step, String option, Function<StepContext, Consumer<Batch>> ofCopy) {
    taps.add(
        new Tap(
            root instanceof Transformation only ? stepNamed(step, only, option) : step, ofCopy));
  }

  @Override
  public @Nullable Consumer<Batch> tap(StepContext copy) {
    if (root instanceof Transformation && !copy.transformation().file().equals(root.file())) {
      return null;
    }
    return taps.stream()
        .filter(tap -> tap.step().equalsIgnoreCase(copy.stepName()))
        .map(tap -> tap.ofCopy().apply(copy))
        .reduce(Consumer::andThen)
        .orElse(null);
  }
}
