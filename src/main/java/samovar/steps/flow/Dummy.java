package samovar.steps.flow;

import java.util.List;
import java.util.function.UnaryOperator;
import samovar.data.Schema;
import samovar.model.Operator;
import samovar.model.RowWise;
import samovar.model.StepContext;
import samovar.steps.BatchMap;

/** Passes its rows on. */
public record Dummy() implements RowWise {
  @Override
  public boolean readsFields() {
    return false;
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    return new BatchMap(inputs.get(Operator.MAIN), "", UnaryOperator.identity());
  }
}
