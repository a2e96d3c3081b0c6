package samovar.steps.reshape;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.TextColumn;
import samovar.data.Type;
import samovar.data.convert.Printer;
import samovar.data.function.Columns;
import samovar.data.key.KeyEncoder;
import samovar.data.key.KeyTable;
import samovar.data.key.Runs;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Split;
import samovar.model.Step;
import samovar.model.StepContext;

/**
 * Turns each run of rows with equal group fields into one row. That has the last row's fields,
 * without the key and the values, and a field for each target.
 */
public record Denormaliser(List<String> groupFields, String keyField, List<Target> newFields)
    implements Step {
  /** What becomes of several values for one target, under Kettle's names. */
  public enum Aggregation {
    /** The last one wins, even if it is null. */
    NONE,
    SUM,
    AVERAGE,
    MIN,
    MAX,
    /** Nulls count too. */
    COUNT_ALL,
    CONCAT_COMMA
  }

  /**
   * A new field, which takes the {@code source} of the rows whose key prints as {@code key}.
   *
   * @param nullMarker the text that means null, if any
   */
  public record Target(
      Field field, String source, String key, String nullMarker, Aggregation aggregation) {}

  @Override
  public Split split() {
    return new Split.ByRuns(Split.Keying.of(groupFields));
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    return new Denormalising(inputs.get(Operator.MAIN), context);
  }

  /** The groups that lie within a batch are closed together, and one that spans batches alone. */
  private final class Denormalising implements Operator {
    private final KeyEncoder groupEncoder;
    private final Runs runs = new Runs();
    private final int keyIndex;
    private final Printer keyPrinter;
    private final KeyEncoder keyEncoder =
        new KeyEncoder(List.of(Field.of("key", Type.STRING)), Locale.ROOT);
    private final KeyTable keys = new KeyTable();
    private final int[] keyOfTarget;
    private final List<Pivot> pivots;
    private final int[] kept;
    private final Schema keptSchema;
    private final Schema schema;

    /** The kept fields of the last row of each open group. */
    private @Nullable Batch lastRows;

    Denormalising(Schema input, StepContext context) {
      groupEncoder =
          new KeyEncoder(input, input.indexesOf(groupFields), context.conversions().locale());
      keyIndex = input.indexOf(keyField);
      keyPrinter = context.conversions().plainPrinter(input.field(keyIndex));
      List<String> wanted =
          newFields.stream().map(target -> context.resolve(target.key())).toList();
      keyOfTarget = keys.add(keyEncoder.encode(wanted.size(), Columns.of(Type.STRING, wanted)));
      pivots = newFields.stream().map(target -> new Pivot(target, input, context)).toList();
      kept =
          input.indexesWithout(
              Stream.concat(Stream.of(keyField), newFields.stream().map(Target::source)).toList());
      keptSchema = input.project(kept);
      schema = keptSchema.plus(newFields.stream().map(Target::field).toList());
    }

    @Override
    public Schema schema() {
      return schema;
    }

    @Override
    public void accept(int input, Batch batch, Output out) {
      boolean[] starts = runs.starts(groupEncoder.encode(batch));
      int[] rowKeys = keysOf(batch);
      int first = Runs.firstStart(starts);
      int last = Runs.lastStart(starts);
      add(batch, starts, rowKeys, 0, first);
      if (last >= 0) {
        close(out);
        add(batch, starts, rowKeys, first, last);
        close(out);
        add(batch, starts, rowKeys, last, batch.size());
      }
    }

    @Override
    public void finish(Output out) {
      close(out);
    }

    /** The number of each row's key. An empty key matches nothing. */
    private int[] keysOf(Batch batch) {
      TextColumn text = keyPrinter.printAll(batch.column(keyIndex));
      int[] numbers = keys.find(keyEncoder.encode(batch.size(), text));
      for (int row = 0; row < numbers.length; row++) {
        numbers[row] = text.isNullOrEmpty(row) ? KeyTable.ABSENT : numbers[row];
      }
      return numbers;
    }

    /** Adds a range of rows, of which the first is in group 0. */
    private void add(Batch batch, boolean[] starts, int[] rowKeys, int from, int to) {
      if (from == to) {
        return;
      }
      int[] groups = new int[to - from];
      int[] lastOfGroup = new int[groups.length];
      int group = 0;
      for (int row = from; row < to; row++) {
        group += row > from && starts[row] ? 1 : 0;
        groups[row - from] = group;
        lastOfGroup[group] = row;
      }
      lastRows = batch.project(keptSchema, kept).select(lastOfGroup, group + 1);
      int[] rows = new int[groups.length];
      for (int i = 0; i < pivots.size(); i++) {
        int count = rowsWith(keyOfTarget[i], rowKeys, from, to, rows);
        if (count > 0) {
          pivots.get(i).add(batch, rows, groupsOf(rows, count, groups, from), group + 1);
        }
      }
    }

    private void close(Output out) {
      Batch rows = lastRows;
      lastRows = null;
      if (rows != null) {
        Column[] columns = new Column[pivots.size()];
        Arrays.setAll(columns, i -> pivots.get(i).drain(rows.size()));
        out.emit(rows.plus(schema, columns));
      }
    }
  }

  /** Puts the rows of a range that have the key into {@code found}, and counts them. */
  private static int rowsWith(int key, int[] rowKeys, int from, int to, int[] found) {
    int count = 0;
    for (int row = from; row < to; row++) {
      found[count] = row;
      count += rowKeys[row] == key ? 1 : 0;
    }
    return count;
  }

  private static int[] groupsOf(int[] rows, int count, int[] groups, int from) {
    int[] theirs = new int[count];
    for (int i = 0; i < count; i++) {
      theirs[i] = groups[rows[i] - from];
    }
    return theirs;
  }
}
