package samovar.steps.field;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import samovar.data.BadValue;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Converter;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Format;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.model.Operator;
import samovar.model.Rejection;
import samovar.model.RowWise;
import samovar.model.StepContext;
import samovar.steps.BatchMap;

/**
 * Selects, then removes, then changes fields.
 *
 * @param keepsOthers whether the fields that are not selected follow, in the order of their names
 */
public record SelectValues(
    List<Selection> selections, boolean keepsOthers, List<String> removals, List<Change> changes)
    implements RowWise {
  /** For a length or a precision: leave it as it is. */
  public static final int UNCHANGED = -2;

  /** A field to keep, under a new name unless that is empty. */
  public record Selection(String name, String newName, int length, int precision) {}

  /**
   * A change of metadata.
   *
   * @param type {@link Type#NONE} keeps the type
   * @param format its empty mask, symbols and encoding keep the field's; its other parts always
   *     apply
   * @param convertsNow whether a lazy field is converted here even if its type stays
   */
  public record Change(Selection selection, Type type, Format format, boolean convertsNow) {}

  @Override
  public void prepare(StepContext context) {
    if (selections.isEmpty() && removals.isEmpty() && changes.isEmpty()) {
      throw new Failure("no field is selected, removed or changed");
    }
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    List<Integer> sources = new ArrayList<>();
    Schema kept = remove(select(inputs.get(Operator.MAIN), sources), sources);
    int[] indexes = sources.stream().mapToInt(Integer::intValue).toArray();
    Schema result = kept;
    Map<Integer, Function<Batch, Column>> conversions = new LinkedHashMap<>();
    Set<Integer> changed = new HashSet<>();
    for (Change change : changes) {
      int index = kept.indexOf(change.selection().name());
      if (!changed.add(index)) {
        throw new Failure("the metadata of '" + change.selection().name() + "' is changed twice");
      }
      // The step's mask and symbols go on the source first, and so steer the conversion.
      Field from =
          kept.field(index).withFormat(overlay(kept.field(index).format(), change.format()));
      Field to = resized(from, change.selection());
      if (change.type() != Type.NONE && change.type() != from.type()) {
        to = to.withType(change.type());
        Converter converter = context.conversions().converter(from, to);
        conversions.put(index, batch -> converter.convertAll(batch.column(index)));
      } else if (change.convertsNow() && from.isLazy()) {
        to = to.eager();
        conversions.put(index, batch -> batch.column(index));
      }
      result = result.with(index, to);
    }
    Schema output = result;
    return new BatchMap(
        output,
        SelectValues::rejection,
        batch -> {
          Batch selected = batch.project(kept, indexes);
          Column[] columns = selected.storedColumns(output.size());
          conversions.forEach((index, conversion) -> columns[index] = conversion.apply(selected));
          return new Batch(output, batch.size(), columns);
        });
  }

  /** Kettle wraps the conversion's error in one more, which adds a line break at each end. */
  private static Rejection rejection(BadValue problem) {
    String description = "\n" + problem.description() + "\n";
    return new Rejection(problem, 1, description, problem.field(), "SELECT001");
  }

  /** Fills {@code sources} with the input index of each field that it returns. */
  private Schema select(Schema input, List<Integer> sources) {
    List<Field> fields = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (Selection selection : selections) {
      int index = input.indexOf(selection.name());
      String newName = selection.newName().isEmpty() ? selection.name() : selection.newName();
      if (!names.add(newName)) {
        throw new Failure("two selected fields are named '" + newName + "'. Rename one of them.");
      }
      sources.add(index);
      fields.add(resized(input.field(index), selection));
    }
    if (selections.isEmpty() || keepsOthers) {
      List<String> others = new ArrayList<>(input.names());
      others.removeIf(name -> sources.contains(input.indexOf(name)));
      if (!selections.isEmpty()) {
        Collections.sort(others);
      }
      for (String name : others) {
        sources.add(input.indexOf(name));
        fields.add(input.field(input.indexOf(name)));
      }
    }
    return new Schema(fields);
  }

  private Schema remove(Schema selected, List<Integer> sources) {
    TreeSet<Integer> removed = new TreeSet<>();
    for (String name : removals) {
      if (!removed.add(selected.indexOf(name))) {
        throw new Failure("the field '" + name + "' is removed twice");
      }
    }
    List<Field> fields = new ArrayList<>(selected.fields());
    for (int index : removed.descendingSet()) {
      fields.remove(index);
      sources.remove(index);
    }
    return new Schema(fields);
  }

  private static Field resized(Field field, Selection selection) {
    return field
        .withName(selection.newName().isEmpty() ? field.name() : selection.newName())
        .withSize(
            selection.length() == UNCHANGED ? field.length() : selection.length(),
            selection.precision() == UNCHANGED ? field.precision() : selection.precision());
  }

  private static Format overlay(Format old, Format wanted) {
    return wanted
        .withTrim(old.trim())
        .withMask(either(wanted.mask(), old.mask()))
        .withEncoding(either(wanted.encoding(), old.encoding()))
        .withSymbols(
            either(wanted.decimal(), old.decimal()),
            either(wanted.grouping(), old.grouping()),
            either(wanted.currency(), old.currency()));
  }

  private static String either(String wanted, String old) {
    return wanted.isEmpty() ? old : wanted;
  }
}
