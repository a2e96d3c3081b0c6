package samovar.steps.group;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Ordering;
import samovar.data.Schema;
import samovar.data.key.KeyEncoder;
import samovar.data.key.KeyTable;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Split;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.spill.MemoryBudget;
import samovar.spill.RowSorter;
import samovar.steps.aggregate.Aggregate;
import samovar.steps.aggregate.AggregateFields;
import samovar.steps.aggregate.Aggregator;

/**
 * Aggregates rows with equal keys, wherever they are in the input.
 *
 * <p>Once the budget is spent, the groups in memory go on taking their rows, and the rows of all
 * other groups are sorted and grouped afterwards. Either way a group sees its rows in their order.
 *
 * @param alwaysGivesRow whether an empty input gives one row
 */
public record MemoryGroupBy(List<String> keys, List<Aggregate> aggregates, boolean alwaysGivesRow)
    implements Step {
  @Override
  public Split split() {
    return new Split.ByKeys(
        (inputs, conversions) ->
            Split.Keying.of(keys).bind(List.of(exact(inputs.get(Operator.MAIN))), conversions),
        this::withFirstPosition,
        (groups, total) -> HashOrder.buckets(groups, keys.size(), total));
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    return new Hashing(inputs.get(Operator.MAIN), context);
  }

  /** Kettle hashes the exact values, so an order that ignores case does not merge groups. */
  private static Schema exact(Schema input) {
    return input.map(field -> field.withOrdering(Ordering.NATURAL));
  }

  private Step withFirstPosition(Schema numbered) {
    String position = numbered.field(numbered.size() - 1).name();
    List<Aggregate> all = new ArrayList<>(aggregates);
    all.add(new Aggregate(position, position, Aggregate.Kind.FIRST, ""));
    return new MemoryGroupBy(keys, all, false);
  }

  private final class Hashing implements Operator {
    private final StepContext context;
    private final Schema input;
    private final int[] keyIndexes;
    private final KeyEncoder encoder;
    private final Aggregator aggregator;
    private final Schema schema;
    private final MemoryBudget.Reservation memory;
    private final BatchBuilder groupKeys;
    private KeyTable table = new KeyTable();
    private @Nullable RowSorter overflow;

    Hashing(Schema input, StepContext context) {
      this.context = context;
      keyIndexes = input.indexesOf(keys);
      this.input = input.eagerAt(keyIndexes);
      encoder = new KeyEncoder(exact(input), keyIndexes, context.conversions().locale());
      aggregator = new Aggregator(aggregates, input, AggregateFields.IN_MEMORY, context);
      groupKeys = new BatchBuilder(this.input.project(keyIndexes));
      schema = groupKeys.schema().plus(aggregator.fields());
      memory = context.own(context.run().spill().budget().reserve());
    }

    @Override
    public Schema schema() {
      return schema;
    }

    @Override
    public void accept(int source, Batch rows, Output out) {
      Batch batch = rows.convertedTo(input);
      // Results are built beside the state, and then put in order.
      if (overflow == null
          && !memory.tryResize(
              table.bytesNeeded(batch.size())
                  + 3 * (groupKeys.bytesUsed() + aggregator.bytesUsed()))) {
        overflow = context.own(new RowSorter(input, context.run().spill(), context.cancellation()));
      }
      if (overflow == null) {
        addGroups(batch);
        return;
      }
      int[] groups = table.find(encoder.encode(batch));
      Batch others = batch.filter(row -> groups[row] == KeyTable.ABSENT);
      overflow.add(others, encoder.encode(others));
      aggregator.add(
          batch.filter(row -> groups[row] != KeyTable.ABSENT),
          IntStream.of(groups).filter(group -> group != KeyTable.ABSENT).toArray(),
          table.size());
    }

    @Override
    public void finish(Output out) {
      if (table.size() == 0 && overflow == null && alwaysGivesRow) {
        out.emit(rowOfNothing());
      }
      emitGroups(out);
      if (overflow != null) {
        RunGrouper grouper = new RunGrouper(input, keyIndexes, encoder, aggregator, false);
        overflow.drain(batch -> grouper.accept(MAIN, batch, out));
        grouper.finish(out);
      }
    }

    private void addGroups(Batch batch) {
      int[] groups = table.add(encoder.encode(batch));
      for (int row = 0; row < groups.length && groupKeys.size() < table.size(); row++) {
        if (groups[row] == groupKeys.size()) {
          for (int i = 0; i < keyIndexes.length; i++) {
            groupKeys.column(i).copy(batch.column(keyIndexes[i]), row);
          }
          groupKeys.endRow();
        }
      }
      aggregator.add(batch, groups, table.size());
    }

    private void emitGroups(Output out) {
      table = new KeyTable();
      Batch keyFields = groupKeys.build();
      Batch groups = keyFields.plus(schema, aggregator.drain(keyFields.size()));
      int[] order = HashOrder.of(keyFields);
      for (int from = 0; from < order.length; from += context.batchRows()) {
        int[] rows =
            Arrays.copyOfRange(order, from, Math.min(order.length, from + context.batchRows()));
        out.emit(groups.select(rows, rows.length));
      }
      memory.close();
    }

    private Batch rowOfNothing() {
      @Nullable Object[] values = new Object[schema.size()];
      for (int i = 0; i < aggregates.size(); i++) {
        values[keyIndexes.length + i] = aggregates.get(i).counts() ? Long.valueOf(0) : null;
      }
      BatchBuilder row = new BatchBuilder(schema);
      row.addRow(values);
      return row.build();
    }
  }
}
