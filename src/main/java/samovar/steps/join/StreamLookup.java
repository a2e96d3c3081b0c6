package samovar.steps.join;

import java.math.BigDecimal;
import java.text.DateFormat;
import java.text.ParseException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Converter;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Ordering;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.data.convert.Conversions;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.RowWise;
import samovar.model.StepContext;

/** Adds to each row the values of the last row of another input that has the same key. */
public record StreamLookup(String source, List<Key> keys, List<Value> values) implements RowWise {
  private static final int LOOKUP = 1;

  /** A field of the main input, and the field of the source that it must equal. */
  public record Key(String field, String sourceField) {}

  /**
   * A field of the source to add.
   *
   * @param defaultText the value without a match, as a {@code defaultType}; null if it does not
   *     parse
   */
  public record Value(String sourceField, String name, String defaultText, Type defaultType) {}

  @Override
  public List<String> sources() {
    return List.of(source);
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    return new LookingUp(inputs.get(Operator.MAIN), inputs.get(LOOKUP), context);
  }

  private final class LookingUp implements Operator {
    private final Schema schema;
    private final Schema keySchema;
    private final Schema valueSchema;
    private final int[] keyIndexes;
    private final List<Converter> keyConverters = new ArrayList<>();
    private final LookupTable table;
    private boolean loading = true;
    private boolean hasRows;

    /** The source need not have its fields unless it has rows. */
    LookingUp(Schema main, Schema lookup, StepContext context) {
      Conversions conversions = context.conversions();
      keyIndexes = main.indexesOf(keys.stream().map(Key::field).toList());
      List<Field> keyFields = new ArrayList<>();
      for (int i = 0; i < keyIndexes.length; i++) {
        Field own = main.field(keyIndexes[i]);
        Field wanted =
            fieldOr(lookup, keys.get(i).sourceField(), own).withOrdering(Ordering.NATURAL);
        keyFields.add(wanted);
        keyConverters.add(
            wanted.type().isText()
                ? conversions.plainPrinter(own)
                : conversions.converter(own, wanted));
      }
      keySchema = new Schema(keyFields);
      valueSchema = new Schema(values.stream().map(value -> valueField(value, lookup)).toList());
      schema = main.plus(valueSchema.fields());
      @Nullable Object[] defaults = new Object[values.size()];
      for (int i = 0; i < defaults.length; i++) {
        defaults[i] = defaultOf(values.get(i), valueSchema.field(i), conversions);
      }
      table = new LookupTable(keySchema, valueSchema, defaults, schema, context);
    }

    @Override
    public Schema schema() {
      return schema;
    }

    @Override
    public int wants() {
      return loading ? LOOKUP : MAIN;
    }

    @Override
    public void accept(int input, Batch batch, Output out) {
      if (input == LOOKUP) {
        hasRows = true;
        table.put(
            pick(batch, keys.stream().map(Key::sourceField).toList(), keySchema),
            pick(batch, values.stream().map(Value::sourceField).toList(), valueSchema));
        return;
      }
      if (keys.isEmpty() && hasRows) {
        throw new Failure("no key is given to look rows up by");
      }
      Column[] columns = new Column[keyIndexes.length];
      for (int i = 0; i < columns.length; i++) {
        // Without rows to look in, Kettle converts nothing, so nothing can fail.
        columns[i] =
            hasRows
                ? keyConverters.get(i).convertAll(batch.column(keyIndexes[i]))
                : Column.repeat(keySchema.field(i).type(), null, batch.size());
      }
      table.lookUp(batch, new Batch(keySchema, batch.size(), columns), out);
    }

    @Override
    public void ended(int input, Output out) {
      loading &= input != LOOKUP;
    }

    @Override
    public void finish(Output out) {
      table.finish(out);
    }
  }

  private static Batch pick(Batch batch, List<String> names, Schema picked) {
    Column[] columns = new Column[names.size()];
    Arrays.setAll(columns, i -> batch.column(batch.schema().indexOf(names.get(i))));
    return new Batch(picked, batch.size(), columns);
  }

  private static Field valueField(Value value, Schema lookup) {
    return fieldOr(lookup, value.sourceField(), Field.of(value.name(), value.defaultType()))
        .withName(value.name())
        .withOrigin("");
  }

  private static Field fieldOr(Schema schema, String name, Field otherwise) {
    int index = schema.find(name);
    return (index < 0 ? otherwise : schema.field(index)).eager();
  }

  private static @Nullable Object defaultOf(Value value, Field field, Conversions conversions) {
    Object parsed = parseDefault(value, conversions);
    return conversions
        .converter(Field.of(value.name(), value.defaultType()), field)
        .convert(parsed);
  }

  /** Kettle reads a default as Java would, not by a mask. */
  private static @Nullable Object parseDefault(Value value, Conversions conversions) {
    String text = value.defaultText();
    try {
      return switch (value.defaultType()) {
        case STRING, NONE -> text.isEmpty() ? null : text;
        case INTEGER -> Long.valueOf(text);
        case NUMBER -> Double.valueOf(text);
        case BIG_NUMBER -> new BigDecimal(text);
        case BOOLEAN -> text.equalsIgnoreCase("true") || text.equalsIgnoreCase("Y");
        case DATE -> parseShortDate(text, conversions);
        default ->
            conversions
                .parser(Field.of(value.name(), value.defaultType()))
                .convert(text.isBlank() ? null : text);
      };
    } catch (NumberFormatException e) {
      return null;
    }
  }

  private static @Nullable Instant parseShortDate(String text, Conversions conversions) {
    DateFormat format =
        DateFormat.getDateTimeInstance(DateFormat.SHORT, DateFormat.SHORT, conversions.locale());
    format.setTimeZone(conversions.timeZone());
    try {
      return format.parse(text).toInstant();
    } catch (ParseException e) {
      return null;
    }
  }
}
