package samovar.steps.field;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Converter;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.model.Operator;
import samovar.model.RowWise;
import samovar.model.StepContext;
import samovar.steps.BatchMap;

/** Gives fields a constant value, which may hold variables if {@code hasVariables}. */
public record SetConstant(List<Assignment> assignments, boolean hasVariables) implements RowWise {
  /**
   * The new value of a field.
   *
   * @param text empty for null
   * @param mask if empty, the text is read by the field's own
   * @param emptyString whether a String becomes empty instead
   */
  public record Assignment(String field, String text, String mask, boolean emptyString) {}

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    if (assignments.isEmpty()) {
      throw new Failure("no field is listed. Add one.");
    }
    Schema input = inputs.get(Operator.MAIN);
    int[] targets = input.distinctIndexesOf(assignments.stream().map(Assignment::field).toList());
    List<IntFunction<Column>> values = new ArrayList<>();
    for (int i = 0; i < targets.length; i++) {
      values.add(value(assignments.get(i), input.field(targets[i]), context));
    }
    Schema output = input.eagerAt(targets);
    return new BatchMap(
        output,
        "SVC001",
        "",
        batch -> {
          Column[] columns = batch.storedColumns(output.size());
          for (int i = 0; i < targets.length; i++) {
            columns[targets[i]] = values.get(i).apply(batch.size());
          }
          return new Batch(output, batch.size(), columns);
        });
  }

  /** The text is read for each batch, so that a bad one sends the rows to the error hop. */
  private IntFunction<Column> value(Assignment assignment, Field field, StepContext context) {
    Converter parser =
        context
            .conversions()
            .parser(assignment.mask().isEmpty() ? field : field.withMask(assignment.mask()));
    String resolved = hasVariables ? context.resolve(assignment.text()) : assignment.text();
    String text = assignment.emptyString() ? "" : assignment.text().isEmpty() ? null : resolved;
    return size -> Column.repeat(field.type(), parser.convert(text), size);
  }
}
