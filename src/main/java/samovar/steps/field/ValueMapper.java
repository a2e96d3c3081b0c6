package samovar.steps.field;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Converter;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.TextColumn;
import samovar.data.Type;
import samovar.data.convert.Printer;
import samovar.data.function.Columns;
import samovar.data.key.KeyEncoder;
import samovar.data.key.KeyTable;
import samovar.model.Operator;
import samovar.model.RowWise;
import samovar.model.StepContext;
import samovar.steps.BatchMap;

/**
 * Translates the values of a field by a list, in which the last of equal sources wins.
 *
 * @param target the name of a new String field, or empty to change the field in place
 * @param otherwise if not empty, what any value but null becomes when it is not in the list
 */
public record ValueMapper(String field, String target, List<Mapping> mappings, String otherwise)
    implements RowWise {

  /** On either side, the empty text stands for null. */
  public record Mapping(String source, String target) {}

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema input = inputs.get(Operator.MAIN);
    int index = input.indexOf(field);
    Field source = input.field(index);
    Printer printer = context.conversions().plainPrinter(source);
    Table table = new Table(mappings, otherwise);
    if (!target.isEmpty()) {
      Schema output = input.plus(Field.of(target, Type.STRING).withSize(longestTarget(), -1));
      return new BatchMap(
          output,
          "",
          batch ->
              batch.plus(output, table.targets(table.find(printer.printAll(batch.column(index))))));
    }
    Schema output = input.with(index, source.eager());
    Converter parser =
        context.conversions().converter(Field.of(source.name(), Type.STRING), source);
    return new BatchMap(
        output,
        "",
        batch -> {
          Column values = batch.column(index);
          int[] found = table.find(printer.printAll(values));
          Column[] columns = batch.storedColumns(output.size());
          columns[index] =
              Columns.replace(
                  source.type(),
                  values,
                  row -> found[row] != Column.NO_ROW,
                  () -> parser.convertAll(table.targets(found)));
          return new Batch(output, batch.size(), columns);
        });
  }

  private int longestTarget() {
    int longest = otherwise.length();
    for (Mapping mapping : mappings) {
      longest = Math.max(longest, mapping.target().length());
    }
    return longest == 0 ? -1 : longest;
  }

  private static final class Table {
    private final KeyEncoder encoder =
        new KeyEncoder(List.of(Field.of("source", Type.STRING)), Locale.ROOT);
    private final KeyTable sources = new KeyTable();
    private final TextColumn targets;
    private final int unlisted;

    Table(List<Mapping> mappings, String otherwise) {
      Map<String, String> distinct = new LinkedHashMap<>();
      for (Mapping mapping : mappings) {
        if (distinct.put(mapping.source(), mapping.target()) != null
            && mapping.source().isEmpty()) {
          throw new Failure("two mappings have an empty source value. Remove one.");
        }
      }
      sources.add(encoder.encode(distinct.size(), column(distinct.keySet())));
      List<String> all = new ArrayList<>(distinct.values());
      all.add(otherwise);
      targets = column(all);
      unlisted = otherwise.isEmpty() ? Column.NO_ROW : distinct.size();
    }

    /** The number of each value's target, or {@link Column#NO_ROW}. */
    int[] find(TextColumn values) {
      int[] found = sources.find(encoder.encode(values.size(), values));
      for (int row = 0; row < found.length; row++) {
        if (found[row] == KeyTable.ABSENT && !values.isNullOrEmpty(row)) {
          found[row] = unlisted;
        }
      }
      return found;
    }

    TextColumn targets(int[] found) {
      return targets.select(found, found.length);
    }

    private static TextColumn column(Collection<String> texts) {
      TextColumn.Builder column = new TextColumn.Builder(texts.size(), 0);
      texts.forEach(text -> column.add(text.isEmpty() ? null : text));
      return column.build();
    }
  }
}
