package samovar.steps.expression;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import samovar.data.Batch;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.RowWise;
import samovar.model.StepContext;
import samovar.script.janino.JavaExpressions;
import samovar.script.janino.JavaSource;

/** Computes fields with Java. Each expression sees the results of those before it. */
public record JavaExpression(List<Derivation> derivations) implements RowWise {
  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema input = inputs.get(Operator.MAIN);
    Derivation.Layout layout = Derivation.layOut(derivations, input);
    List<JavaExpressions.Expression> expressions = new ArrayList<>();
    for (int i = 0; i < derivations.size(); i++) {
      Field field = derivations.get(i).field();
      JavaSource source =
          new JavaSource("the expression for '" + field.name() + "'", derivations.get(i).source());
      expressions.add(new JavaExpressions.Expression(source, field.type(), layout.places().get(i)));
    }
    JavaExpressions compiled =
        new JavaExpressions(expressions, layout.schema(), input.size(), context);
    return new Operator() {
      @Override
      public Schema schema() {
        return layout.schema();
      }

      @Override
      public void accept(int port, Batch batch, Output out) {
        JavaExpressions.Results results = compiled.evaluate(batch, out, "UJE001");
        Batch all = layout.assemble(batch, results.columns());
        BitSet rejected = results.rejected();
        out.emit(rejected.isEmpty() ? all : all.filter(row -> !rejected.get(row)));
      }
    };
  }
}
