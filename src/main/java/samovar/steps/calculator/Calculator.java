package samovar.steps.calculator;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import samovar.data.BadValue;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.RowWise;
import samovar.model.StepContext;
import samovar.steps.BatchMap;

/**
 * Adds fields that are computed from the input and from each other.
 *
 * @param needsFiles whether a function of a file fails if the file is missing
 */
public record Calculator(List<Calculation> calculations, boolean needsFiles) implements RowWise {

  /**
   * One new field.
   *
   * @param a the name of a field, like {@code b} and {@code c}; for a constant, its text
   * @param temporary whether only later calculations see the result
   */
  public record Calculation(
      Field result, CalculatorFunction function, String a, String b, String c, boolean temporary) {}

  @Override
  public boolean readsFiles() {
    return calculations.stream().anyMatch(calculation -> calculation.function().readsFile());
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema input = inputs.get(Operator.MAIN);
    Schema visible = input.plus(calculations.stream().map(Calculation::result).toList());
    List<Term> terms =
        calculations.stream().map(calculation -> term(calculation, visible, context)).toList();
    int[] kept =
        IntStream.range(0, terms.size()).filter(i -> !calculations.get(i).temporary()).toArray();
    Schema output =
        input.plus(IntStream.of(kept).mapToObj(i -> calculations.get(i).result()).toList());
    Operator operator =
        new BatchMap(
            output,
            "",
            batch -> {
              Frame frame = new Frame(batch);
              for (int i = 0; i < terms.size(); i++) {
                frame.add(evaluate(terms.get(i), frame, calculations.get(i)));
              }
              Column[] added = new Column[kept.length];
              Arrays.setAll(added, i -> frame.result(kept[i]));
              return batch.plus(output, added);
            });
    return readsFiles() ? new RowByRow(output, operator) : operator;
  }

  private Term term(Calculation calculation, Schema visible, StepContext context) {
    Field result = calculation.result();
    if (result.name().isEmpty()) {
      throw new Failure(
          "calculation "
              + (calculations.indexOf(calculation) + 1)
              + " has no name for its new field");
    }
    if (result.type() == Type.NONE) {
      throw new Failure("the new field '" + result.name() + "' has no type. Choose one.");
    }
    Term term =
        new FunctionTable(new Operands(calculation, visible, context), needsFiles)
            .term(calculation.function());
    if (term.type() == result.type()) {
      return term;
    }
    Field computed = result.withType(term.type()).withSize(-1, -1);
    return term.converted(result.type(), context.conversions().converter(computed, result));
  }

  private static Column evaluate(Term term, Frame frame, Calculation calculation) {
    try {
      return term.values().apply(frame);
    } catch (ArithmeticException | IllegalArgumentException e) {
      throw new BadValue(
          calculation.result().name(), calculation.function() + " failed: " + e.getMessage());
    }
  }

  /** A file may be large and slow to read, so a batch of them is too much at once. */
  private record RowByRow(Schema schema, Operator operator) implements Operator {
    @Override
    public void accept(int input, Batch batch, Output out) {
      for (int row = 0; row < batch.size(); row++) {
        operator.accept(input, batch.slice(row, row + 1), out);
      }
    }
  }
}
