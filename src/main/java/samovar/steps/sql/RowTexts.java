package samovar.steps.sql;

import samovar.data.Batch;
import samovar.data.Failure;
import samovar.data.Schema;
import samovar.model.Context;
import samovar.steps.InputField;

/** Reads one field as text, row by row. Null reads as empty. */
final class RowTexts {
  private final InputField text;

  /** {@code what} completes "the field that holds ..." in the error. */
  RowTexts(Schema input, String field, String what, Context context) {
    if (field.isEmpty()) {
      throw new Failure("the field that holds " + what + " is not chosen. Choose one.");
    }
    text = new InputField(field, input, context.conversions());
  }

  String get(Batch batch, int row) {
    return text.textOrEmpty(batch, row);
  }
}
