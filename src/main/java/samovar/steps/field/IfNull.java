package samovar.steps.field;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Converter;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.data.function.Columns;
import samovar.model.Operator;
import samovar.model.RowWise;
import samovar.model.StepContext;
import samovar.steps.BatchMap;

/** Replaces nulls and empty strings. A replacement is converted only when it is first needed. */
public record IfNull(Scope scope, List<Replacement> replacements) implements RowWise {

  /** What the name of a {@link Replacement} is that of. */
  public enum Scope {
    FIELD,
    TYPE,
    /** There is one replacement, for all fields; its mask is for dates alone. */
    ALL
  }

  /**
   * What takes the place of a null.
   *
   * @param mask if empty, the text is read by the field's own
   * @param emptyString whether a String becomes empty instead
   */
  public record Replacement(String name, String text, String mask, boolean emptyString) {}

  /** The replacement for one field. */
  private record Filling(int index, Type type, Supplier<@Nullable Object> value) {
    Column fill(Column column) {
      return Columns.replace(
          type,
          column,
          column::isNullOrEmpty,
          () -> Column.repeat(type, value.get(), column.size()));
    }
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    if (replacements.isEmpty()) {
      throw new Failure("no " + (scope == Scope.FIELD ? "field" : "type") + " is listed. Add one.");
    }
    Schema input = inputs.get(Operator.MAIN);
    List<Field> fields = new ArrayList<>(input.fields());
    List<Filling> fillings = new ArrayList<>();
    for (Replacement replacement : replacements) {
      for (int index : indexes(replacement, input)) {
        Field field = input.field(index);
        fields.set(index, field.eager());
        if (scope == Scope.TYPE) {
          fillings.removeIf(earlier -> earlier.index() == index);
        }
        fillings.add(new Filling(index, field.type(), value(replacement, field, context)));
      }
    }
    Schema output = new Schema(fields);
    return new BatchMap(
        output,
        "IFNULL001",
        batch -> {
          Column[] columns = batch.storedColumns(output.size());
          fillings.forEach(filling -> columns[filling.index()] = batch.column(filling.index()));
          fillings.forEach(
              filling -> columns[filling.index()] = filling.fill(columns[filling.index()]));
          return new Batch(output, batch.size(), columns);
        });
  }

  private int[] indexes(Replacement replacement, Schema input) {
    IntStream all = IntStream.range(0, input.size());
    return switch (scope) {
      case FIELD -> new int[] {input.indexOf(replacement.name())};
      case TYPE ->
          all.filter(i -> input.field(i).type() == Type.labelled(replacement.name())).toArray();
      case ALL -> all.toArray();
    };
  }

  private Supplier<@Nullable Object> value(
      Replacement replacement, Field field, StepContext context) {
    boolean isDate = field.type().isTemporal();
    if (replacement.emptyString() && !(scope == Scope.ALL && isDate)) {
      return () -> field.type().isText() ? "" : null;
    }
    String text = context.resolve(replacement.text());
    String mask = scope != Scope.ALL || isDate ? context.resolve(replacement.mask()) : "";
    Converter parser = context.conversions().parser(mask.isEmpty() ? field : field.withMask(mask));
    return () -> replacement.text().isEmpty() ? null : parser.convert(text);
  }
}
