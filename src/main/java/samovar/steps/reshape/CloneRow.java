package samovar.steps.reshape;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Converter;
import samovar.data.Field;
import samovar.data.LongColumn;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.RowWise;
import samovar.model.StepContext;
import samovar.steps.Expansion;
import samovar.steps.Settings;

/**
 * Follows each row with copies of it. The three fields are null where they are not wanted.
 *
 * @param countField holds the number of copies, in place of {@code count}
 * @param flagField a new field that is true in a copy
 * @param numberField a new field that is 0 in the original and counts the copies
 */
public record CloneRow(
    String count,
    @Nullable String countField,
    @Nullable String flagField,
    @Nullable String numberField)
    implements RowWise {
  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema input = inputs.get(Operator.MAIN);
    List<Field> added = new ArrayList<>();
    List<Function<LongColumn, Column>> values = new ArrayList<>();
    if (flagField != null) {
      added.add(
          Field.of(Settings.fieldName(flagField, "the clone flag field", context), Type.BOOLEAN));
      values.add(ordinals -> LongColumn.truths(ordinals.size(), row -> ordinals.getLong(row) > 0));
    }
    if (numberField != null) {
      added.add(
          Field.of(
              Settings.fieldName(numberField, "the clone number field", context), Type.INTEGER));
      values.add(ordinals -> ordinals);
    }
    Schema output = input.plus(added);
    Function<Batch, Column> counts = counts(input, context);
    return new Operator() {
      @Override
      public Schema schema() {
        return output;
      }

      @Override
      public void accept(int unused, Batch batch, Output out) {
        LongColumn copies = (LongColumn) counts.apply(batch);
        Expansion.repeat(
            batch,
            row -> timesOf(copies, row),
            context.batchRows(),
            (repeats, rows, ordinals) ->
                out.emit(
                    repeats.plus(
                        output,
                        values.stream()
                            .map(value -> value.apply(ordinals))
                            .toArray(Column[]::new))));
      }
    };
  }

  private Function<Batch, Column> counts(Schema input, StepContext context) {
    if (countField == null) {
      long copies = Settings.wholeNumber(count, 0, "the number of clones", context);
      return batch -> LongColumn.counting(copies, 0, batch.size());
    }
    int index = input.indexOf(countField);
    Converter converter = context.conversions().converter(input.field(index), Type.INTEGER);
    return batch -> converter.convertAll(batch.column(index));
  }

  private long timesOf(LongColumn copies, int row) {
    if (copies.isNull(row)) {
      throw new BadValue(
          requireNonNull(countField), "the number of clones is null. Give 0 for none.");
    }
    return 1 + Math.max(0, Math.min(Long.MAX_VALUE - 1, copies.getLong(row)));
  }
}
