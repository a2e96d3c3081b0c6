package samovar.steps.group;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Field;
import samovar.data.LongColumn;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.data.key.KeyEncoder;
import samovar.data.key.Runs;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Split;
import samovar.model.Step;
import samovar.model.StepContext;

/**
 * Keeps the first of each run of rows with equal keys.
 *
 * @param keys none means the whole row
 * @param countField if not empty, a new field with the length of the run
 * @param rejectsRepeats whether the other rows go to the error hop, if there is one
 */
public record UniqueRows(
    List<Key> keys, String countField, boolean rejectsRepeats, String errorDescription)
    implements Step {
  /** A field to compare. */
  public record Key(String name, boolean ignoreCase) {}

  @Override
  public Split split() {
    return new Split.ByRuns(
        (inputs, conversions) -> {
          Schema compared = compared(inputs.get(Operator.MAIN));
          return Split.Keying.of(keys.isEmpty() ? compared.names() : names())
              .bind(List.of(compared), conversions);
        });
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    return new Deduplicating(inputs.get(Operator.MAIN), context);
  }

  private List<String> names() {
    return keys.stream().map(Key::name).toList();
  }

  private Schema compared(Schema input) {
    Schema flagged = input;
    for (Key key : keys) {
      int index = input.indexOf(key.name());
      Field field = input.field(index);
      flagged =
          flagged.with(
              index, field.withOrdering(field.ordering().withIgnoreCase(key.ignoreCase())));
    }
    return flagged;
  }

  private final class Deduplicating implements Operator {
    private final Schema compared;
    private final Schema schema;
    private final KeyEncoder encoder;
    private final Repeats repeats;
    private final Runs runs = new Runs();

    /** When counting: the first row of the run that the next batch may continue, and its length. */
    private @Nullable Batch open;

    private long openCount;

    Deduplicating(Schema input, StepContext context) {
      int[] indexes = input.indexesOrAll(names());
      compared = compared(input);
      schema =
          countField.isEmpty()
              ? compared
              : compared.plus(Field.of(countField, Type.INTEGER).withSize(10, 0));
      encoder = new KeyEncoder(compared, indexes, context.conversions().locale());
      repeats = new Repeats(rejectsRepeats, errorDescription, names(), "UNR001", context);
    }

    @Override
    public Schema schema() {
      return schema;
    }

    @Override
    public void accept(int input, Batch batch, Output out) {
      boolean[] starts = runs.starts(encoder.encode(batch));
      Batch firsts = repeats.drop(batch, starts, out).as(compared);
      if (countField.isEmpty()) {
        out.emit(firsts);
      } else {
        emitCounted(firsts, starts, out);
      }
    }

    @Override
    public void finish(Output out) {
      if (open != null) {
        out.emit(open.plus(schema, Column.repeat(Type.INTEGER, openCount, 1)));
      }
    }

    private void emitCounted(Batch firsts, boolean[] starts, Output out) {
      long[] counts = new long[firsts.size() + 1];
      int run = 0;
      for (boolean start : starts) {
        run += start ? 1 : 0;
        counts[run]++;
      }
      openCount += counts[0];
      if (run > 0) {
        finish(out);
        out.emit(
            firsts
                .slice(0, run - 1)
                .plus(
                    schema,
                    new LongColumn(
                        Type.INTEGER, Arrays.copyOfRange(counts, 1, run), null, run - 1)));
        open = firsts.slice(run - 1, run);
        openCount = counts[run];
      }
    }
  }
}
