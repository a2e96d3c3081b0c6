package samovar.steps.dimension;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.db.Assignment;
import samovar.db.Database;
import samovar.db.Sql;
import samovar.model.Operator;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.steps.upsert.KeyedTable;
import samovar.steps.upsert.KeyedWriter;
import samovar.steps.upsert.Plan;
import samovar.steps.upsert.RowRule;
import samovar.steps.upsert.Target;

/**
 * Gives each row the technical key, and some columns, of the version that was valid at its date.
 *
 * @param returned each column, and the name of its new field
 * @param preloads Kettle's option, with which keys take the types of their columns
 */
public record DimensionLookup(
    Dimension dimension, List<Assignment> returned, int cacheSize, boolean preloads)
    implements Step {
  @Override
  public void prepare(StepContext context) {
    dimension.target().connect(context);
  }

  @Override
  public Schema foresee(List<Schema> inputs, StepContext context) {
    return requireNonNull(
        bind(inputs, context).schema()); // Binding only reads the table's columns.
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema input = inputs.get(Operator.MAIN);
    Target target = dimension.target();
    Schema columns = returned.isEmpty() && !preloads ? Schema.EMPTY : tableColumns(context);
    List<Field> added = new ArrayList<>(List.of(dimension.outputKey()));
    for (Assignment value : returned) {
      added.add(columns.field(columns.indexOf(value.column())).withName(value.field()));
    }
    UnaryOperator<Batch> reading = dimension.reading(input, Stream.empty(), context);
    Plan plan =
        new Plan(
            dimension.keyCriteria(),
            preloads ? batch -> withTypesOf(columns, reading.apply(batch), context) : reading,
            table -> rule(table, added, context),
            Dimension.passed(input),
            added,
            "");
    return new KeyedWriter(target, plan, input, context);
  }

  private Schema tableColumns(StepContext context) {
    Target target = dimension.target();
    String table = target.table().namesFor(Sql.NO_PARAMETERS, context).apply(0);
    return Database.of(target.connection(), context).columnsOf(target.qualified(table, context));
  }

  private Batch withTypesOf(Schema columns, Batch rows, StepContext context) {
    Schema schema = rows.schema();
    Column[] values = rows.storedColumns(schema.size());
    for (Assignment key : dimension.keys()) {
      int index = schema.indexOf(key.field());
      Field field = schema.field(index);
      Type type = columns.field(columns.indexOf(key.column())).type();
      if (type != field.type()) {
        values[index] = context.conversions().converter(field, type).convertAll(values[index]);
        schema = schema.with(index, field.withType(type));
      }
    }
    return new Batch(schema, rows.size(), values);
  }

  private RowRule rule(KeyedTable table, List<Field> added, StepContext context) {
    List<String> columns = new ArrayList<>(List.of(dimension.key().column()));
    returned.forEach(value -> columns.add(value.column()));
    table.select(columns, dimension.dateCriteria());
    table.remember(preloads ? 0 : cacheSize);
    long unknownKey = dimension.key().ofUnknownRow(dimension.target().connection().dialect());
    return (rows, row) -> {
      @Nullable Object[] stored = table.find(row);
      @Nullable Object[] values = new Object[added.size()];
      if (stored == null) {
        values[0] = unknownKey;
        return values;
      }
      values[0] = TechnicalKey.wholeNumber(stored[0], columns.get(0));
      for (int i = 1; i < values.length; i++) {
        // SQLite types the columns of each query by the values in its first row.
        Field found = table.columns().field(i);
        Type type = added.get(i).type();
        values[i] =
            found.type() == type
                ? stored[i]
                : context.conversions().converter(found, type).convert(stored[i]);
      }
      return values;
    };
  }
}
