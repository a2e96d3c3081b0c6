package samovar.steps.expression;

import java.util.List;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.LongColumn;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Rejection;
import samovar.model.RowWise;
import samovar.model.StepContext;
import samovar.script.janino.JavaExpressions;
import samovar.script.janino.JavaSource;

/**
 * Tests each row with a Java expression, in which variables are replaced. It has both targets or
 * none; without them, the rows that pass go to all next steps.
 */
public record JavaFilter(String condition, String trueTarget, String falseTarget)
    implements RowWise {
  @Override
  public List<String> targets() {
    return trueTarget.isEmpty() || falseTarget.isEmpty()
        ? List.of()
        : List.of(trueTarget, falseTarget);
  }

  @Override
  public void prepare(StepContext context) {
    if (trueTarget.isEmpty() != falseTarget.isEmpty()) {
      throw new Failure("it has a target step for only one outcome. Name both, or none.");
    }
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema schema = inputs.get(Operator.MAIN);
    JavaSource source = new JavaSource("the condition", context.resolve(condition));
    JavaExpressions test =
        new JavaExpressions(
            List.of(new JavaExpressions.Expression(source, Type.BOOLEAN, schema.size())),
            schema.plus(Field.of("the outcome", Type.BOOLEAN)),
            schema.size(),
            context);
    int truePort = targets().isEmpty() ? Operator.MAIN : 1;
    int falsePort = targets().isEmpty() ? Output.DROP : 2;
    return new Operator() {
      @Override
      public Schema schema() {
        return schema;
      }

      @Override
      public void accept(int input, Batch batch, Output out) {
        JavaExpressions.Results results = test.evaluate(batch, out, "");
        LongColumn outcomes = (LongColumn) results.columns().get(0);
        int[] ports = new int[batch.size()];
        for (int row = 0; row < ports.length; row++) {
          ports[row] = outcomes.getLong(row) != 0 ? truePort : falsePort;
          if (outcomes.isNull(row)) {
            ports[row] = Output.DROP;
            if (!results.rejected().get(row)) {
              Failure problem = new Failure("the condition is null. It must be true or false.");
              out.reject(batch, row, Rejection.of(problem, ""));
            }
          }
        }
        out.route(batch, ports);
      }
    };
  }
}
