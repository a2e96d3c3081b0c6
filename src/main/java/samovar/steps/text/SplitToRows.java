package samovar.steps.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Field;
import samovar.data.LongColumn;
import samovar.data.Schema;
import samovar.data.TextColumn;
import samovar.data.Trim;
import samovar.data.Type;
import samovar.data.function.Columns;
import samovar.data.function.TextMatcher;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Split;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.steps.Expansion;
import samovar.steps.Settings;

/**
 * Repeats a row for each part of a String field. Empty parts count, and null is one empty part.
 *
 * @param numberField the field that counts the new rows from 1, or null for none
 * @param restarts whether that count starts again for each row of the input
 */
public record SplitToRows(
    String field,
    String delimiter,
    boolean regex,
    String partField,
    @Nullable String numberField,
    boolean restarts)
    implements Step {
  @Override
  public Split split() {
    return numberField == null || restarts ? Split.ANY_WAY : Split.NONE;
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    return new Splitting(inputs.get(Operator.MAIN), context);
  }

  private final class Splitting implements Operator {
    private final int index;
    private final Trim trim;
    private final Schema schema;
    private final Parts.Cutter cutter;
    private final int batchRows;
    private long emitted;

    Splitting(Schema input, StepContext context) {
      index = input.indexOf(context.resolve(field));
      TextEdits.requireString(input.field(index));
      trim = input.field(index).format().trim();
      Schema withPart =
          input.plus(
              Field.of(Settings.fieldName(partField, "the new field", context), Type.STRING));
      schema =
          numberField == null
              ? withPart
              : withPart.plus(
                  Field.of(
                          Settings.fieldName(numberField, "the row number field", context),
                          Type.INTEGER)
                      .withSize(10, 0));
      String separator = context.resolve(delimiter);
      cutter =
          regex || separator.isEmpty()
              ? Parts.at(new TextMatcher(TextMatcher.compile(separator, 0), field))
              : Parts.at(separator.getBytes(UTF_8));
      batchRows = context.batchRows();
    }

    @Override
    public Schema schema() {
      return schema;
    }

    @Override
    public void accept(int input, Batch batch, Output out) {
      Column values = batch.column(index);
      Column filled =
          Columns.replace(
              Type.STRING,
              values,
              values::isNull,
              () -> Column.repeat(Type.STRING, "", batch.size()));
      Parts parts = new Parts(trim.apply((TextColumn) filled), cutter);
      Expansion.repeat(
          batch,
          parts::count,
          batchRows,
          (repeats, rows, ordinals) -> {
            int[] picked = new int[repeats.size()];
            Arrays.setAll(picked, i -> parts.first(rows[i]) + (int) ordinals.getLong(i));
            Column part = parts.all().select(picked, picked.length);
            out.emit(
                numberField == null
                    ? repeats.plus(schema, part)
                    : repeats.plus(schema, part, numbers(ordinals)));
          });
    }

    private Column numbers(LongColumn ordinals) {
      long[] numbers = new long[ordinals.size()];
      Arrays.setAll(numbers, i -> 1 + (restarts ? ordinals.getLong(i) : emitted + i));
      emitted += numbers.length;
      return new LongColumn(Type.INTEGER, numbers, null, numbers.length);
    }
  }
}
