package samovar.steps.expression;

import java.util.List;
import samovar.data.Column;
import samovar.data.Schema;
import samovar.model.Operator;
import samovar.model.RowWise;
import samovar.model.StepContext;
import samovar.script.formula.BoundFormula;
import samovar.script.formula.Frame;
import samovar.steps.BatchMap;

/** Computes fields with OpenFormula. Each formula sees the results of those before it. */
public record Formula(List<Derivation> derivations) implements RowWise {
  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Derivation.Layout layout = Derivation.layOut(derivations, inputs.get(Operator.MAIN));
    Frame frame = new Frame(layout.schema(), context.conversions());
    BoundFormula[] formulas = new BoundFormula[derivations.size()];
    for (int i = 0; i < formulas.length; i++) {
      formulas[i] = new BoundFormula(derivations.get(i).source(), layout.result(i), frame, context);
    }
    return new BatchMap(
        layout.schema(),
        "",
        batch -> {
          frame.turnTo(batch);
          Column[] results = new Column[formulas.length];
          for (int i = 0; i < results.length; i++) {
            results[i] = formulas[i].compute();
            frame.set(layout.places().get(i), results[i]);
          }
          return layout.assemble(batch, List.of(results));
        });
  }
}
