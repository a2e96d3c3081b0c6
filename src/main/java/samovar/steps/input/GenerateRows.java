package samovar.steps.input;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.model.Operator;
import samovar.model.Split;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.steps.Constant;
import samovar.steps.ConstantRows;
import samovar.steps.Settings;
import samovar.steps.Source;

/**
 * Emits the same row again and again.
 *
 * @param limit how many rows each copy emits, unless the step is {@code endless}
 */
public record GenerateRows(List<Constant> constants, String limit, @Nullable Endless endless)
    implements Step {

  /**
   * Rows until the transformation is stopped. A field for a time is left out if its name is empty.
   *
   * @param interval the milliseconds between two rows
   */
  public record Endless(String interval, String timeField, String previousTimeField) {}

  @Override
  public boolean readsFields() {
    return false;
  }

  @Override
  public void prepare(StepContext context) {
    rows(context);
    if (endless == null) {
      rowCount(context);
    }
  }

  @Override
  public Split split() {
    return endless == null ? Split.NONE : Split.Plain.ENDLESS;
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    return endless == null ? counted(context) : timed(endless, context);
  }

  private Source counted(StepContext context) {
    Schema schema = new Schema(fields());
    ConstantRows rows = rows(context);
    int batchRows = rows.rowsPerBatch(context.batchRows());
    long count = rowCount(context);
    return new Source(
        schema,
        out -> {
          for (long left = count; left > 0; left -= batchRows) {
            int size = (int) Math.min(left, batchRows);
            out.emit(new Batch(schema, size, rows.columns(size)));
          }
        });
  }

  private Source timed(Endless endless, StepContext context) {
    List<String> timeNames = List.of(endless.timeField(), endless.previousTimeField());
    int[] wanted = IntStream.of(0, 1).filter(i -> !timeNames.get(i).isEmpty()).toArray();
    Schema times = new Schema(timeNames.stream().map(name -> Field.of(name, Type.DATE)).toList());
    Schema shownTimes = times.project(wanted);
    Schema schema = shownTimes.plus(fields());
    ConstantRows rows = rows(context);
    long interval = Settings.wholeNumber(endless.interval(), 0, "the interval", context);
    int size = interval > 0 ? 1 : rows.rowsPerBatch(context.batchRows());
    return new Source(
        schema,
        out -> {
          BatchBuilder clock = new BatchBuilder(times);
          Instant previous = null;
          while (true) {
            Instant now = Instant.now();
            for (int row = 0; row < size; row++) {
              clock.addRow(now, previous);
              previous = now;
            }
            out.emit(clock.build().project(shownTimes, wanted).plus(schema, rows.columns(size)));
            context.cancellation().sleep(interval);
          }
        });
  }

  private long rowCount(StepContext context) {
    long count = Settings.wholeNumber(limit, -1, "the limit", context);
    if (count < 0) {
      throw new Failure(
          "the limit is "
              + BadValue.quote(context.resolve(limit))
              + ". Give a number of rows, from 0 up.");
    }
    return count;
  }

  private List<Field> fields() {
    return constants.stream().map(Constant::field).toList();
  }

  private ConstantRows rows(StepContext context) {
    List<@Nullable Object> values = new ArrayList<>();
    for (Constant constant : constants) {
      values.add(
          constant.value(text -> context.conversions().parser(constant.field()).convert(text)));
    }
    return new ConstantRows(fields(), values);
  }
}
