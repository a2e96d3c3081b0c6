package samovar.spark;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import samovar.data.Batch;
import samovar.data.Field;
import samovar.data.LongColumn;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.data.key.KeyEncoder;
import samovar.data.key.Keys;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Split;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.spill.RowSorter;

/**
 * Puts the output of a step that was split {@linkplain Split.ByKeys by keys} in order, and drops
 * the positions.
 *
 * @param total the number of rows in all parts
 */
record Reorder(Step step, long total) implements Step {
  private static final List<Field> KEY =
      List.of(Field.of("rank", Type.INTEGER), Field.of("position", Type.INTEGER));

  @Override
  public Split split() {
    return new Split.ByRanges((inputs, conversions) -> (input, batch) -> keys(batch));
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema numbered = inputs.get(Operator.MAIN);
    int[] kept = IntStream.range(0, numbered.size() - 1).toArray();
    Schema schema = numbered.project(kept);
    RowSorter sorter =
        context.own(new RowSorter(schema, context.run().spill(), context.cancellation()));
    return new Operator() {
      @Override
      public Schema schema() {
        return schema;
      }

      @Override
      public void accept(int input, Batch batch, Output out) {
        sorter.add(batch.project(schema, kept), keys(batch));
      }

      @Override
      public void finish(Output out) {
        sorter.drain(out::emit);
      }
    };
  }

  private Keys keys(Batch batch) {
    long[] ranks = ((Split.ByKeys) step.split()).rank().of(batch, total);
    return new KeyEncoder(KEY, Locale.ROOT)
        .encode(
            batch.size(),
            new LongColumn(Type.INTEGER, ranks, null, ranks.length),
            batch.column(batch.schema().size() - 1));
  }
}
