package samovar.steps.file;

import java.util.function.BiFunction;
import samovar.data.BadValue;
import samovar.data.Batch;
import samovar.data.Schema;
import samovar.model.StepContext;
import samovar.steps.InputField;

/** An input field that holds the name of a file, or a mask. */
final class NameField {
  private final InputField names;

  NameField(String field, Schema schema, StepContext context) {
    names = new InputField(field, schema, context.conversions());
  }

  /** Gives the empty string for every row if no field is named. */
  static BiFunction<Batch, Integer, String> optional(
      String field, Schema schema, StepContext context) {
    return field.isEmpty() ? (batch, row) -> "" : new NameField(field, schema, context)::orEmpty;
  }

  String orEmpty(Batch batch, int row) {
    return names.textOrEmpty(batch, row);
  }

  String required(Batch batch, int row) {
    String name = orEmpty(batch, row);
    if (name.isEmpty()) {
      throw new BadValue(names.field().name(), "the file name is null");
    }
    return name;
  }
}
