package samovar.steps.group;

import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Field;
import samovar.data.LongColumn;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.data.key.ExactKeys;
import samovar.data.key.KeyEncoder;
import samovar.data.key.KeyTable;
import samovar.data.key.Runs;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Split;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.spill.MemoryBudget;
import samovar.spill.RowSorter;

/**
 * Keeps the first row of each key, wherever its repeats are. Values are equal as Java objects are:
 * 2.5 is not 2.50, and the empty string is not null.
 *
 * <p>Once the budget is spent, rows with a key that is not in memory are sorted by key to find the
 * first of each, and then back into their order.
 *
 * @param keys none means the whole row
 * @param rejectsRepeats whether the other rows go to the error hop, if there is one
 */
public record UniqueRowsByHash(List<String> keys, boolean rejectsRepeats, String errorDescription)
    implements Step {
  @Override
  public Split split() {
    return new Split.ByKeys(
        (inputs, conversions) -> {
          Schema main = inputs.get(Operator.MAIN);
          ExactKeys encoder = new ExactKeys(main, main.indexesOrAll(keys), conversions);
          return (input, batch) -> encoder.encode(batch);
        },
        numbered ->
            keys.isEmpty()
                ? new UniqueRowsByHash(numbered.names().subList(0, numbered.size() - 1), false, "")
                : this,
        Split.Rank.EQUAL);
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    return new Deduplicating(inputs.get(Operator.MAIN), context);
  }

  private final class Deduplicating implements Operator {
    private final StepContext context;
    private final Schema schema;
    private final Schema numbered;
    private final ExactKeys encoder;
    private final Repeats repeats;
    private final MemoryBudget.Reservation memory;
    private KeyTable seen = new KeyTable();
    private @Nullable RowSorter overflow;
    private long overflowRows;

    Deduplicating(Schema schema, StepContext context) {
      this.context = context;
      this.schema = schema;
      numbered = schema.plus(Field.of("position", Type.INTEGER));
      encoder = new ExactKeys(schema, schema.indexesOrAll(keys), context.conversions());
      repeats = new Repeats(rejectsRepeats, errorDescription, keys, "UNRH001", context);
      memory = context.own(context.run().spill().budget().reserve());
    }

    @Override
    public Schema schema() {
      return schema;
    }

    @Override
    public void accept(int input, Batch batch, Output out) {
      if (overflow == null && !memory.tryResize(seen.bytesNeeded(batch.size()))) {
        overflow =
            context.own(new RowSorter(numbered, context.run().spill(), context.cancellation()));
      }
      boolean[] unseen = new boolean[batch.size()];
      int next = seen.size();
      int[] numbers =
          overflow == null ? seen.add(encoder.encode(batch)) : seen.find(encoder.encode(batch));
      for (int row = 0; row < numbers.length; row++) {
        unseen[row] = numbers[row] == (overflow == null ? next : KeyTable.ABSENT);
        next += unseen[row] ? 1 : 0;
      }
      Batch kept = repeats.drop(batch, unseen, out);
      if (overflow == null) {
        out.emit(kept);
      } else {
        overflow.add(
            kept.plus(numbered, LongColumn.counting(overflowRows, 1, kept.size())),
            encoder.encode(kept));
        overflowRows += kept.size();
      }
    }

    @Override
    public void finish(Output out) {
      if (overflow == null) {
        return;
      }
      seen = new KeyTable();
      memory.close();
      Schema flagged = numbered.plus(Field.of("first", Type.BOOLEAN));
      KeyEncoder byPosition =
          new KeyEncoder(flagged, new int[] {schema.size()}, context.conversions().locale());
      RowSorter inOrder =
          context.own(new RowSorter(flagged, context.run().spill(), context.cancellation()));
      Runs runs = new Runs();
      overflow.drain(
          batch -> {
            boolean[] firsts = runs.starts(encoder.encode(batch));
            Batch rows = batch.plus(flagged, LongColumn.truths(batch.size(), row -> firsts[row]));
            inOrder.add(rows, byPosition.encode(rows));
          });
      inOrder.drain(batch -> emitFirsts(batch, out));
    }

    private void emitFirsts(Batch flagged, Output out) {
      LongColumn flags = (LongColumn) flagged.stored(numbered.size());
      boolean[] firsts = new boolean[flagged.size()];
      for (int row = 0; row < firsts.length; row++) {
        firsts[row] = flags.getLong(row) != 0;
      }
      out.emit(
          repeats.drop(
              new Batch(schema, flagged.size(), flagged.storedColumns(schema.size())),
              firsts,
              out));
    }
  }
}
