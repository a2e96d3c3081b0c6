package samovar.steps.dimension;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Field;
import samovar.data.LongColumn;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.data.key.KettleHash;
import samovar.db.Assignment;
import samovar.db.Criterion;
import samovar.model.Operator;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.steps.upsert.KeyedTable;
import samovar.steps.upsert.KeyedWriter;
import samovar.steps.upsert.Plan;
import samovar.steps.upsert.RowRule;
import samovar.steps.upsert.Target;

/**
 * Gives each row the technical key of its combination of values, which is inserted if it is new.
 *
 * @param hashColumn holds a hash of the values, for an index; or empty
 * @param insertedColumn holds when the row was inserted; or empty
 * @param replacesFields whether the fields of the combination leave the stream
 */
public record CombinationLookup(
    Target target,
    List<Assignment> values,
    TechnicalKey key,
    String hashColumn,
    String insertedColumn,
    boolean replacesFields,
    int cacheSize)
    implements Step {
  private static final Field HASH = Field.of("(hash)", Type.INTEGER);
  private static final Field NOW = Field.of("(now)", Type.DATE);

  @Override
  public void prepare(StepContext context) {
    target.prepare(context);
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema input = inputs.get(Operator.MAIN);
    List<String> fields = values.stream().map(Assignment::field).toList();
    List<Criterion> keys = new ArrayList<>();
    values.forEach(
        value -> keys.add(Criterion.equal(value.column(), value.field(), Criterion.Nulls.NULL)));
    UnaryOperator<Batch> reading = Plan.reading(input, keys, Stream.empty());
    if (!hashColumn.isEmpty()) {
      keys.add(0, Criterion.equal(hashColumn, HASH.name(), Criterion.Nulls.NOTHING));
    }
    Plan plan =
        new Plan(
            keys,
            hashColumn.isEmpty() ? reading : batch -> withHash(reading.apply(batch), fields),
            table -> new Rule(this, table, context),
            replacesFields ? input.project(input.indexesWithout(fields)) : input,
            List.of(Field.of(key.column(), Type.INTEGER).withSize(10, 0)),
            "CBL001");
    return new KeyedWriter(target, plan, input, context);
  }

  private static Batch withHash(Batch rows, List<String> fields) {
    int[] indexes = rows.schema().indexesOf(fields);
    LongColumn.Builder hashes = new LongColumn.Builder(Type.INTEGER, rows.size());
    for (int row = 0; row < rows.size(); row++) {
      int hash = 0;
      for (int index : indexes) {
        hash ^= KettleHash.of(rows.column(index), row, rows.schema().field(index).type());
      }
      hashes.addLong(hash);
    }
    return rows.plus(rows.schema().plus(HASH), hashes.build());
  }

  private static final class Rule implements RowRule {
    private final KeyedTable table;
    private final String keyColumn;
    private final NewRows newRows;

    Rule(CombinationLookup step, KeyedTable table, StepContext context) {
      this.table = table;
      keyColumn = step.key.column();
      table.select(List.of(keyColumn), List.of());
      table.remember(step.cacheSize);
      table.addExtras(NewRows.KEY, NOW);
      List<Assignment> all = new ArrayList<>(step.values);
      all.add(new Assignment(step.hashColumn, HASH.name()));
      all.add(new Assignment(step.insertedColumn, NOW.name()));
      all.removeIf(value -> value.column().isEmpty());
      newRows = new NewRows(step.key, all, table, step.target, context);
    }

    @Override
    public Object[] apply(Batch rows, int row) {
      @Nullable Object[] stored = table.find(row);
      return new Object[] {
        stored == null
            ? newRows.insert(
                row,
                new @Nullable Object[] {null, Instant.ofEpochMilli(System.currentTimeMillis())})
            : TechnicalKey.wholeNumber(stored[0], keyColumn)
      };
    }

    @Override
    public void verify() {
      newRows.verify();
    }

    @Override
    public void settled() {
      newRows.settled();
    }

    @Override
    public void undone() {
      newRows.undone();
    }
  }
}
