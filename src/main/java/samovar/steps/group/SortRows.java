package samovar.steps.group;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Failure;
import samovar.data.Ordering;
import samovar.data.Schema;
import samovar.data.key.KeyEncoder;
import samovar.data.key.Runs;
import samovar.files.FileNames;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Split;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.spill.RowSorter;
import samovar.spill.Spill;

/**
 * Sorts rows, stably, and leaves each key's {@link Ordering} on its field.
 *
 * @param folder where rows spill to, if it exists; may hold variables
 * @param unique whether only the first row of each key is kept
 */
public record SortRows(List<SortKey> keys, boolean unique, String folder) implements Step {
  /**
   * A field to sort by.
   *
   * @param presorted whether the input is grouped by it, so that each group is sorted by itself
   */
  public record SortKey(String name, Ordering ordering, boolean presorted) {}

  @Override
  public Split split() {
    Split.Keying fields = Split.Keying.of(names());
    return keys.stream().anyMatch(SortKey::presorted)
        ? Split.NONE
        : new Split.ByRanges(
            (inputs, conversions) ->
                fields.bind(List.of(sorted(inputs.get(Operator.MAIN))), conversions));
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    return new Sorting(inputs.get(Operator.MAIN), context);
  }

  private List<String> names() {
    return keys.stream().map(SortKey::name).toList();
  }

  private Schema sorted(Schema input) {
    Schema sorted = input;
    for (SortKey key : keys) {
      int index = input.indexOf(key.name());
      sorted = sorted.with(index, input.field(index).withSource(null).withOrdering(key.ordering()));
    }
    return sorted;
  }

  private final class Sorting implements Operator {
    private final Schema schema;

    private final KeyEncoder encoder;
    private final @Nullable KeyEncoder groupEncoder;
    private final RowSorter sorter;
    private final Runs groups = new Runs();
    private final Runs repeats = new Runs();

    Sorting(Schema input, StepContext context) {
      int[] keyIndexes = input.indexesOf(names());
      schema = sorted(input);
      Locale locale = context.conversions().locale();
      encoder = new KeyEncoder(schema, keyIndexes, locale);
      int[] groupIndexes =
          input.indexesOf(keys.stream().filter(SortKey::presorted).map(SortKey::name).toList());
      groupEncoder = groupIndexes.length == 0 ? null : new KeyEncoder(schema, groupIndexes, locale);
      sorter = context.own(new RowSorter(schema, spill(context), context.cancellation()));
    }

    @Override
    public Schema schema() {
      return schema;
    }

    @Override
    public void accept(int input, Batch batch, Output out) {
      Batch rows = batch.convertedTo(schema);
      int from = 0;
      if (groupEncoder != null) {
        boolean[] starts = groups.starts(groupEncoder.encode(rows));
        int last = Runs.lastStart(starts);
        if (last >= 0) {
          emitGroups(rows, starts, last, out);
          from = last;
        }
      }
      add(rows.slice(from, rows.size()));
    }

    @Override
    public void finish(Output out) {
      sorter.drain(batch -> emit(batch, out));
    }

    /** Sorts each group that ends before row {@code end}. */
    private void emitGroups(Batch rows, boolean[] starts, int end, Output out) {
      BatchBuilder gathered = new BatchBuilder(schema);
      int from = 0;
      for (int row = 0; row <= end; row++) {
        if (starts[row]) {
          add(rows.slice(from, row));
          // The first group began in an earlier batch and may be huge; the others are small.
          sorter.drain(from == 0 ? batch -> emit(batch, out) : gathered::copyAll);
          from = row;
        }
      }
      emit(gathered.build(), out);
    }

    private void add(Batch rows) {
      sorter.add(rows, encoder.encode(rows));
    }

    private void emit(Batch batch, Output out) {
      boolean[] starts = unique ? repeats.starts(encoder.encode(batch)) : null;
      out.emit(starts == null ? batch : batch.filter(row -> starts[row]));
    }

    /** The folder is only a hint: files from Windows name one that this system does not have. */
    private Spill spill(StepContext context) {
      Spill spill = context.run().spill();
      try {
        Path wanted = FileNames.toPath(context.resolve(folder), context.run());
        return Files.isDirectory(wanted) && Files.isWritable(wanted)
            ? spill.withFolder(wanted)
            : spill;
      } catch (Failure unusable) {
        return spill;
      }
    }
  }
}
