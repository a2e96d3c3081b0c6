package samovar.talend.runtime.text;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Date;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Failure;
import samovar.model.Step;
import samovar.talend.row.Attribute;
import samovar.talend.row.JavaType;
import samovar.talend.row.NumberText;
import samovar.talend.row.Row;
import samovar.talend.row.ValueText;
import samovar.talend.runtime.JobRun;
import samovar.talend.runtime.Lane;

/** The table of tPivotToColumnsDelimited. Its rows and columns are in the order of first sight. */
public final class Pivot {
  private final List<ValueText> columns;
  private final List<Integer> groups;
  private final int pivot;
  private final int aggregated;
  private final String function;
  private final Map<String, Integer> pivots = new LinkedHashMap<>();
  private final Map<List<String>, Map<Integer, Object>> table = new LinkedHashMap<>();

  /** The {@code function} is sum, count, min, max, first or last. All but count skip nulls. */
  public Pivot(
      List<ValueText> columns, List<Integer> groups, int pivot, int aggregated, String function) {
    this.columns = columns;
    this.groups = groups;
    this.pivot = pivot;
    this.aggregated = aggregated;
    this.function = function;
  }

  public void add(Row row) {
    List<String> key = new ArrayList<>(groups.size());
    groups.forEach(column -> key.add(keyOf(row, column)));
    Map<Integer, Object> cells = table.computeIfAbsent(key, unused -> new HashMap<>());
    int place = pivots.computeIfAbsent(keyOf(row, pivot), unused -> pivots.size());
    Object value = function.equals("count") ? (Object) 1 : row.get(aggregated);
    if (value != null) {
      cells.merge(place, value, this::combine);
    }
  }

  /** Writes the table under its titles, and returns the number of its rows. */
  public int write(
      JobRun job, String component, DelimitedOutput.Target target, DelimitedOutput.Marks marks) {
    List<String> titles = new ArrayList<>();
    groups.forEach(column -> titles.add(columns.get(column).attribute().name()));
    titles.addAll(pivots.keySet());
    List<Attribute> texts =
        IntStream.range(0, titles.size())
            .mapToObj(index -> Attribute.of("column" + index, JavaType.STRING, ""))
            .toList();
    Step output =
        new DelimitedOutput(ValueText.of(texts, job.conversions()), target, marks, null, 0);
    try (Lane lane = Lane.sink(job, component, output, Attribute.schemaOf(texts))) {
      if (!table.isEmpty() || !target.removedIfEmpty()) {
        titles.forEach(lane.writer()::putText);
        lane.endRow();
      }
      table.forEach(
          (key, cells) -> {
            key.forEach(lane.writer()::putText);
            pivots.values().forEach(place -> lane.writer().putText(print(cells.get(place))));
            lane.endRow();
          });
      lane.finish();
    }
    return table.size();
  }

  private String keyOf(Row row, int column) {
    Object value = row.get(column);
    return value instanceof Date ? columns.get(column).print(value) : String.valueOf(value);
  }

  private String print(@Nullable Object value) {
    return value == null ? "" : columns.get(aggregated).print(value);
  }

  private Object combine(Object old, Object added) {
    return switch (function) {
      case "count" -> (Integer) old + 1;
      case "sum" -> decimal(old).add(decimal(added));
      case "min" -> compare(added, old) < 0 ? added : old;
      case "max" -> compare(added, old) > 0 ? added : old;
      case "first" -> old;
      default -> added;
    };
  }

  @SuppressWarnings("JavaUtilDate") // The type of Talend's dates.
  private static int compare(Object one, Object other) {
    return one instanceof Date date
        ? date.compareTo((Date) other)
        : decimal(one).compareTo(decimal(other));
  }

  private static BigDecimal decimal(Object number) {
    try {
      return number instanceof BigDecimal exact ? exact : new BigDecimal(NumberText.of(number));
    } catch (NumberFormatException e) {
      throw new Failure(BadValue.quote(number.toString()) + " is no number to aggregate", e);
    }
  }
}
