package samovar.steps.flow;

import java.util.List;
import samovar.data.Batch;
import samovar.data.Schema;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.RowWise;
import samovar.model.StepContext;
import samovar.steps.condition.Condition;
import samovar.steps.condition.RowTest;

/**
 * Tests each row. Without targets, the rows that pass go to all next steps; with either, a row goes
 * to the target for its outcome, or nowhere if that is empty.
 */
public record FilterRows(Condition condition, String trueTarget, String falseTarget)
    implements RowWise {
  @Override
  public List<String> targets() {
    return trueTarget.isEmpty() && falseTarget.isEmpty()
        ? List.of()
        : List.of(trueTarget, falseTarget);
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema schema = inputs.get(Operator.MAIN);
    RowTest test = condition.bind(schema, context);
    int truePort = targets().isEmpty() ? Operator.MAIN : trueTarget.isEmpty() ? Output.DROP : 1;
    int falsePort = falseTarget.isEmpty() ? Output.DROP : 2;
    return new Operator() {
      @Override
      public Schema schema() {
        return schema;
      }

      @Override
      public void accept(int input, Batch batch, Output out) {
        boolean[] passed = test.test(batch);
        int[] ports = new int[batch.size()];
        for (int row = 0; row < ports.length; row++) {
          ports[row] = passed[row] ? truePort : falsePort;
        }
        out.route(batch, ports);
      }
    };
  }
}
