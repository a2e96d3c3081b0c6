package samovar.steps;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.TextColumn;
import samovar.data.convert.Conversions;
import samovar.data.convert.Printer;

/**
 * A field of the input that a step reads as text, by its mask. Reading one row of a lazy field
 * converts no other, so that a bad value is an error of its own row alone.
 */
public final class InputField {
  private final int index;
  private final Field field;
  private final Printer printer;

  public InputField(String name, Schema input, Conversions conversions) {
    index = input.indexOf(name);
    field = input.field(index);
    printer = conversions.printer(field);
  }

  public Field field() {
    return field;
  }

  public TextColumn texts(Batch batch) {
    return printer.printAll(batch.column(index));
  }

  public @Nullable Object value(Batch batch, int row) {
    return batch.value(index, row);
  }

  public @Nullable String text(Batch batch, int row) {
    return printer.print(value(batch, row));
  }

  public String textOrEmpty(Batch batch, int row) {
    return requireNonNullElse(text(batch, row), "");
  }
}
