package samovar.steps.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import samovar.data.BadValue;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Guard;
import samovar.data.Schema;
import samovar.data.TextColumn;
import samovar.data.Trim;
import samovar.data.Words;
import samovar.data.convert.CellReader;
import samovar.data.function.TextColumns;
import samovar.model.Operator;
import samovar.model.RowWise;
import samovar.model.StepContext;
import samovar.steps.BatchMap;

/**
 * Replaces a String field by fields for its parts. Empty and missing parts are null.
 *
 * @param enclosure protects the delimiters that it encloses, and stays in the value
 */
public record SplitFields(String field, String delimiter, String enclosure, List<Target> newFields)
    implements RowWise {
  /**
   * A new field. If the first has an {@code id}, each takes the first part that starts with its
   * own; otherwise they take the parts in turn.
   */
  public record Target(ParsedField parsed, String id, boolean removesId) {}

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema input = inputs.get(Operator.MAIN);
    int index = input.indexOf(field);
    TextEdits.requireString(input.field(index));
    if (newFields.isEmpty()) {
      throw new Failure("no new field is listed. Add one.");
    }
    Schema output = outputOf(input, index);
    Trim trim = input.field(index).format().trim();
    String mark = context.resolve(enclosure);
    Parts.Cutter cutter = cutter(context.resolve(delimiter), mark, context.guard());
    boolean unwraps =
        !mark.isEmpty() && context.variables().isOn("KETTLE_SPLIT_FIELDS_REMOVE_ENCLOSURE");
    List<CellReader> readers =
        newFields.stream().map(target -> target.parsed().reader(context)).toList();
    return new BatchMap(
        output,
        "",
        batch -> {
          Parts parts = new Parts(trim.apply((TextColumn) batch.column(index)), cutter);
          TextColumn all =
              unwraps ? TextColumns.map(parts.all(), part -> unwrap(part, mark)) : parts.all();
          Column[] columns = batch.storedColumns(output.size());
          System.arraycopy(
              columns, index + 1, columns, index + newFields.size(), input.size() - index - 1);
          for (int i = 0; i < newFields.size(); i++) {
            columns[index + i] =
                readers.get(i).read(cells(i, parts, all, batch.size()), BadValue.Handler.FAIL);
          }
          return new Batch(output, batch.size(), columns);
        });
  }

  /** Where a new field's name is taken, it is the one to get a suffix. */
  private Schema outputOf(Schema input, int index) {
    Schema others = input.project(input.indexesWithout(List.of(field)));
    List<Field> fields =
        new ArrayList<>(
            others
                .plus(newFields.stream().map(target -> target.parsed().field()).toList())
                .fields());
    Collections.rotate(fields.subList(index, fields.size()), newFields.size());
    return new Schema(fields);
  }

  private boolean findsById() {
    return !newFields.get(0).id().isEmpty();
  }

  private TextColumn cells(int position, Parts parts, TextColumn all, int size) {
    Target target = newFields.get(position);
    boolean byId = findsById();
    byte[] id = target.id().getBytes(UTF_8);
    int skipped = byId && target.removesId() ? id.length : 0;
    int[] starts = new int[size];
    int[] lengths = new int[size];
    for (int row = 0; row < size; row++) {
      int end = parts.first(row) + parts.count(row);
      int part = byId ? find(id, all, parts.first(row), end) : parts.first(row) + position;
      boolean present = part < end && all.length(part) > skipped;
      starts[row] = present ? all.start(part) + skipped : 0;
      lengths[row] = present ? all.length(part) - skipped : TextColumn.NULL;
    }
    return new TextColumn(all.bytes(), starts, lengths, size);
  }

  /** The first of some parts that starts with the id, or their end. */
  private static int find(byte[] id, TextColumn all, int first, int end) {
    for (int part = first; part < end && id.length > 0; part++) {
      if (Words.startsWith(all.bytes(), all.start(part), all.start(part) + all.length(part), id)) {
        return part;
      }
    }
    return end;
  }

  private Parts.Cutter cutter(String separator, String mark, Guard guard) {
    if (separator.isEmpty()) {
      return (text, row, parts) -> parts.add(text.start(row), text.start(row) + text.length(row));
    }
    byte[] separatorBytes = separator.getBytes(UTF_8);
    byte[] markBytes = mark.getBytes(UTF_8);
    if (mark.isEmpty()) {
      return Parts.at(separatorBytes);
    }
    return (text, row, parts) -> cutEnclosed(text, row, separatorBytes, markBytes, parts, guard);
  }

  private void cutEnclosed(
      TextColumn text, int row, byte[] separator, byte[] mark, Parts parts, Guard guard) {
    int end = text.start(row) + text.length(row);
    int partStart = text.start(row);
    int partCount = 0;
    boolean open = false;
    for (int from = partStart; from <= end; ) {
      int at = Words.indexOf(text.bytes(), from, end, separator);
      int to = at < 0 ? end : at;
      int marks = count(mark, text.bytes(), from, to);
      // Kettle takes three marks as an enclosed value with a stray one in it.
      open = marks <= 2 && open != (marks == 1);
      from = to + separator.length;
      if (!open) {
        parts.add(partStart, to);
        partStart = from;
        partCount++;
      }
    }
    if (open && (findsById() || partCount < newFields.size())) {
      guard.trip(
          new BadValue(
              field,
              "an enclosure in "
                  + BadValue.quote(text.getOrEmpty(row))
                  + " is not closed, so the rest would be lost. Correct the value, or clear the step's enclosure."));
    }
  }

  private static int count(byte[] mark, byte[] bytes, int from, int to) {
    int count = 0;
    for (int at = Words.indexOf(bytes, from, to, mark);
        at >= 0;
        at = Words.indexOf(bytes, at + mark.length, to, mark)) {
      count++;
    }
    return count;
  }

  /** Removes the first and the last mark. */
  private static String unwrap(String part, String mark) {
    int first = part.indexOf(mark);
    int last = part.lastIndexOf(mark);
    if (last < first + mark.length()) {
      return part;
    }
    return part.substring(0, first)
        + part.substring(first + mark.length(), last)
        + part.substring(last + mark.length());
  }
}
