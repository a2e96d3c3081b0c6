package samovar.steps.group;

import java.util.List;
import samovar.data.Schema;
import samovar.data.key.KeyEncoder;
import samovar.model.Operator;
import samovar.model.Split;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.steps.aggregate.Aggregate;
import samovar.steps.aggregate.AggregateFields;
import samovar.steps.aggregate.Aggregator;

/**
 * Aggregates each run of neighbouring rows with equal keys.
 *
 * @param passesAllRows whether every row goes on with its group's aggregates, rather than one a
 *     group
 * @param lineNumberField if not empty and all rows are passed, a new field with the row's place in
 *     its group
 * @param alwaysGivesRow whether an empty input gives one row
 */
public record GroupBy(
    List<String> keys,
    List<Aggregate> aggregates,
    boolean passesAllRows,
    String lineNumberField,
    boolean alwaysGivesRow)
    implements Step {
  @Override
  public Split split() {
    return new Split.ByRuns(Split.Keying.of(keys));
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema input = inputs.get(Operator.MAIN);
    int[] keyIndexes = input.indexesOf(keys);
    KeyEncoder encoder = new KeyEncoder(input, keyIndexes, context.conversions().locale());
    if (passesAllRows) {
      return new AllRowsGrouper(
          input,
          encoder,
          new Aggregator(aggregates, input, AggregateFields.ALL_ROWS, context),
          lineNumberField,
          context);
    }
    return new RunGrouper(
        input,
        keyIndexes,
        encoder,
        new Aggregator(aggregates, input, AggregateFields.SORTED, context),
        alwaysGivesRow);
  }
}
