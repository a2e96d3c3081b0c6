package samovar.steps.field;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.model.Counters;
import samovar.model.Operator;
import samovar.model.RowWise;
import samovar.model.StepContext;
import samovar.steps.ConstantRows;
import samovar.steps.Source;

/** Adds the values of variables to each row, or makes one row of them if no hop leads here. */
public record GetVariables(List<Variable> variables) implements RowWise {

  /** A field, and a text with variables in it; an empty text gives null. */
  public record Variable(Field field, String text) {}

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    // Kettle gives each field without a length that of the longest value of them all.
    int longest =
        variables.stream()
            .filter(variable -> !variable.text().isEmpty())
            .mapToInt(variable -> context.resolve(variable.text()).length())
            .max()
            .orElse(-1);
    List<Field> fields = new ArrayList<>();
    List<@Nullable Object> values = new ArrayList<>();
    for (Variable variable : variables) {
      Field field = variable.field();
      fields.add(field.length() < 0 ? field.withSize(longest, field.precision()) : field);
      values.add(
          variable.text().isEmpty()
              ? null
              : context.conversions().parser(field).convert(context.resolve(variable.text())));
    }
    ConstantRows rows = new ConstantRows(fields, values);
    if (context.hasInput()) {
      return rows.appendedTo(inputs.get(Operator.MAIN));
    }
    Schema schema = new Schema(fields);
    return new Source(
        schema,
        out -> {
          context.counters().add(Counters.Kind.READ, 1);
          out.emit(new Batch(schema, 1, rows.columns(1)));
        });
  }
}
