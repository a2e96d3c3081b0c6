package samovar.steps.join;

import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Schema;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Split;
import samovar.model.Step;
import samovar.model.StepContext;

/**
 * Passes on all rows of one source after another. It serves Append streams and Prioritize streams.
 */
public record AppendStreams(List<String> sources) implements Step {
  @Override
  public Split split() {
    return Split.Plain.INPUT_AFTER_INPUT;
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    SameLayout layout = new SameLayout(inputs.subList(1, inputs.size()));
    UnnamedInputs.warnIfAny(sources, context);
    return new Operator() {
      private int current = 1;

      @Override
      public @Nullable Schema schema() {
        return layout.schema();
      }

      @Override
      public int wants() {
        return current <= sources.size() ? current : MAIN;
      }

      @Override
      public void accept(int input, Batch batch, Output out) {
        if (input != MAIN) {
          out.emit(layout.conform(batch, sources.get(input - 1)));
        }
      }

      @Override
      public void ended(int input, Output out) {
        current++;
      }

      @Override
      public void finish(Output out) {
        out.announce(layout.settled());
      }
    };
  }
}
