package samovar.steps.javascript;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Field;
import samovar.data.LongColumn;
import samovar.data.Schema;
import samovar.data.TextColumn;
import samovar.data.Type;
import samovar.script.Operands;
import samovar.script.ScriptScope;
import samovar.script.api.JavaValues;
import samovar.script.api.RowMeta;
import samovar.script.api.Value;
import samovar.script.api.ValueRow;
import samovar.script.direct.DirectScript;

/** Shows scripts one input row at a time, but only as much of it as they name. */
final class InputRow {
  /** Names by which a script may reach any field. */
  private static final List<String> WHOLE_ROW =
      List.of("row", "createRowCopy", "putRow", "eval", "LoadScriptFile");

  private static final long LARGEST_EXACT_DOUBLE = 1L << 53;

  private final Schema schema;
  private final RowMeta fields;
  private final boolean compatible;
  private final boolean showsWholeRow;
  private final boolean sealed;
  private final int[] named;
  private final int[] read;

  /** Rhino finds a variable fastest by the very string that a script has for it. */
  private final String[] names;

  /** Whether a field can do without the object that Kettle wraps it in. */
  private final boolean[] bare;

  private Batch batch = new Batch(Schema.EMPTY, 0);
  private int row;

  /** Counts the moves to a row, so that a value can tell whether it is still current. */
  private long moves;

  private final Column[] columns;
  private final Map<Integer, BadValue> unreadable = new HashMap<>();

  /** The numbers that a double cannot hold, by the object that stands for each. */
  private final IdentityHashMap<Object, Object> exact = new IdentityHashMap<>();

  private final @Nullable Object[] given;
  private @Nullable Object[] shown;

  InputRow(JavaScript step, Schema schema) {
    this.schema = schema;
    fields = RowMeta.of(schema);
    compatible = step.compatible();
    List<String> sources = step.tabs().stream().map(JavaScript.Tab::source).toList();
    Operands operands = new Operands(sources);
    showsWholeRow =
        WHOLE_ROW.stream().anyMatch(word -> operands.mayUse(word) && spells(sources, word));
    sealed = operands.areSealed();
    names = schema.names().stream().map(String::intern).toArray(String[]::new);
    String source = step.tab(JavaScript.Role.EACH_ROW).source();
    named = IntStream.range(0, names.length).filter(i -> source.contains(names[i])).toArray();
    read = showsWholeRow ? IntStream.range(0, names.length).toArray() : named;
    bare = new boolean[names.length];
    for (int i : named) {
      Type type = schema.field(i).type();
      String name = names[i];
      bare[i] =
          !compatible
              && (type.isNumeric() || type == Type.STRING)
              && operands.isOnlyOperand(name)
              && step.exports().stream().noneMatch(export -> export.variable().equals(name));
    }
    columns = new Column[names.length];
    given = new Object[names.length];
    shown = given;
  }

  /** The fields that a script can change without listing them. */
  int[] changeable() {
    return showsWholeRow || compatible ? read : new int[0];
  }

  /** Whether the row script gets at the row, and at its variables, only by naming them. */
  boolean isOnlyInVariables() {
    return sealed && !showsWholeRow && !compatible;
  }

  /** The script then takes the fields from the row that this has {@linkplain #moveTo moved to}. */
  void bindTo(DirectScript script, ScriptScope scope) {
    for (int i : named) {
      script.bind(names[i], new CurrentValue(i, scope));
    }
  }

  Batch batch() {
    return batch;
  }

  void turnTo(Batch batch) {
    this.batch = batch;
    unreadable.clear();
    for (int i : read) {
      columns[i] = batch.column(i, unreadable::putIfAbsent);
    }
  }

  void moveTo(int row) {
    BadValue problem = unreadable.isEmpty() ? null : unreadable.get(row);
    if (problem != null) {
      throw problem;
    }
    this.row = row;
    moves++;
    if (!exact.isEmpty()) {
      exact.clear();
    }
  }

  /** The row array gets room for {@code width} values. */
  void show(int row, int width, ScriptScope scope) {
    moveTo(row);
    for (int i : read) {
      Field field = schema.field(i);
      Object value = JavaValues.toScript(columns[i].get(row), field.type());
      given[i] = compatible ? new Value(field, value) : value;
    }
    for (int i : named) {
      showField(i, scope);
    }
    if (showsWholeRow) {
      shown = Arrays.copyOf(given, width);
      scope.putObject("row", compatible ? new ValueRow(fields, shown) : shown);
    }
  }

  /** A {@linkplain #changeable changeable} field as the script has left it. */
  @Nullable Object current(int index) {
    Type type = schema.field(index).type();
    return shown[index] instanceof Value value ? value.as(type) : shown[index];
  }

  /** A variable's value, with all its digits if it is still a field of this row. */
  @Nullable Object exactly(@Nullable Object value) {
    return exact.isEmpty() ? value : exact.getOrDefault(value, value);
  }

  private void showField(int index, ScriptScope scope) {
    Object value = given[index];
    Object seen = bare[index] ? withoutWrapper(value) : wrap(value, scope);
    scope.globals().put(names[index], scope.globals(), seen);
  }

  private @Nullable Object wrap(@Nullable Object value, ScriptScope scope) {
    Object object = scope.toObject(value);
    if (losesDigits(value)) {
      exact.put(object, value);
    }
    return object;
  }

  private static @Nullable Object withoutWrapper(@Nullable Object value) {
    return value instanceof Number number && !(value instanceof Double)
        ? (Object) number.doubleValue()
        : value;
  }

  private static boolean spells(List<String> sources, String word) {
    return sources.stream().anyMatch(Pattern.compile("\\b" + word + "\\b").asPredicate());
  }

  private static boolean losesDigits(@Nullable Object value) {
    if (value instanceof BigDecimal big) {
      double rounded = big.doubleValue();
      return Double.isInfinite(rounded) || BigDecimal.valueOf(rounded).compareTo(big) != 0;
    }
    return value instanceof Long whole
        && (whole > LARGEST_EXACT_DOUBLE || whole < -LARGEST_EXACT_DOUBLE);
  }

  /** A field, taken from its column only when a script asks for it. */
  private final class CurrentValue implements DirectScript.FieldValue {
    private final int index;
    private final Type type;
    private final ScriptScope scope;
    private long takenAt = -1;
    private @Nullable Object bareValue;

    CurrentValue(int index, ScriptScope scope) {
      this.index = index;
      this.type = schema.field(index).type();
      this.scope = scope;
    }

    @Override
    public @Nullable Object bare() {
      if (takenAt != moves) {
        takenAt = moves;
        bareValue = takeBare();
      }
      return bareValue;
    }

    @Override
    public @Nullable Object wrapped() {
      return wrap(take(), scope);
    }

    /** The common types skip the boxed forms in between. */
    private @Nullable Object takeBare() {
      Column column = columns[index];
      if (column instanceof TextColumn text) {
        return text.get(row);
      }
      if (column instanceof LongColumn longs && type != Type.BOOLEAN && !longs.isNull(row)) {
        long value = longs.getLong(row);
        return type == Type.DATE ? JavaValues.date(value) : (Object) (double) value;
      }
      return withoutWrapper(take());
    }

    private @Nullable Object take() {
      return JavaValues.toScript(columns[index].get(row), type);
    }
  }
}
