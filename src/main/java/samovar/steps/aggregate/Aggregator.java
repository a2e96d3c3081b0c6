package samovar.steps.aggregate;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.ColumnBuilder;
import samovar.data.Converter;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.LongColumn;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.model.StepContext;

/** All aggregates of one step, for any number of groups at once. */
public final class Aggregator {
  /** One aggregate. {@code input} gives the values to add, in the type that it works in. */
  private record Part(
      Field field,
      Function<Batch, Column> input,
      Accumulator accumulator,
      @Nullable RunningSum running) {}

  private final List<Part> parts = new ArrayList<>();
  private final StepContext context;
  private final boolean nullsAreZero;

  public Aggregator(
      List<Aggregate> aggregates, Schema input, AggregateFields metadata, StepContext context) {
    this.context = context;
    nullsAreZero = context.variables().isOn("KETTLE_AGGREGATION_ALL_NULLS_ARE_ZERO");
    boolean sumsAreNumbers =
        metadata == AggregateFields.IN_MEMORY
            && context
                .variables()
                .isOn("KETTLE_COMPATIBILITY_MEMORY_GROUP_BY_SUM_AVERAGE_RETURN_NUMBER_TYPE");
    for (Aggregate aggregate : aggregates) {
      parts.add(part(aggregate, input, metadata, sumsAreNumbers));
    }
  }

  public List<Field> fields() {
    return parts.stream().map(Part::field).toList();
  }

  /** Adds each row to the group at its index; the groups are numbered below {@code groupCount}. */
  public void add(Batch rows, int[] groups, int groupCount) {
    for (Part part : parts) {
      if (part.running() == null) {
        part.accumulator().add(part.input().apply(rows), groups, groupCount);
      }
    }
  }

  /** A column for each aggregate, with a row for each group. The aggregator is then empty. */
  public Column[] drain(int groupCount) {
    Column[] columns = new Column[parts.size()];
    for (int i = 0; i < columns.length; i++) {
      columns[i] = parts.get(i).accumulator().drain(groupCount);
      if (nullsAreZero) {
        columns[i] = withZeros(columns[i], parts.get(i).field().type());
      }
    }
    return columns;
  }

  /** Replaces the cumulative ones among {@code columns}. It must see all rows, in order. */
  public void fillRunning(Batch rows, LongColumn lineNumbers, Column[] columns) {
    for (int i = 0; i < parts.size(); i++) {
      RunningSum running = parts.get(i).running();
      if (running != null) {
        columns[i] = running.next(parts.get(i).input().apply(rows), lineNumbers);
      }
    }
  }

  public long bytesUsed() {
    return parts.stream().mapToLong(part -> part.accumulator().bytesUsed()).sum();
  }

  private Part part(
      Aggregate aggregate, Schema input, AggregateFields metadata, boolean sumsAreNumbers) {
    Aggregate.Kind kind = aggregate.kind();
    // A count of rows needs no subject.
    int index =
        kind == Aggregate.Kind.COUNT_ANY
            ? input.find(aggregate.subject())
            : input.indexOf(aggregate.subject());
    Field subject = index < 0 ? Field.of(aggregate.name(), Type.INTEGER) : input.field(index);
    Field field = metadata.of(aggregate, subject, sumsAreNumbers);
    RunningSum running =
        kind == Aggregate.Kind.CUM_SUM || kind == Aggregate.Kind.CUM_AVG
            ? new RunningSum(field, kind == Aggregate.Kind.CUM_AVG, context.guard())
            : null;
    return new Part(
        field,
        input(aggregate, index, subject, field),
        accumulator(aggregate, subject, field),
        running);
  }

  private Function<Batch, Column> input(
      Aggregate aggregate, int index, Field subject, Field field) {
    if (aggregate.kind() == Aggregate.Kind.COUNT_ANY) {
      return batch -> LongColumn.counting(0, 0, batch.size());
    }
    if (aggregate.kind().counts() || aggregate.kind().picks()) {
      return batch -> batch.column(index);
    }
    Converter converter = context.conversions().converter(subject, field.type());
    return batch -> converter.convertAll(batch.column(index));
  }

  private Accumulator accumulator(Aggregate aggregate, Field subject, Field field) {
    Aggregate.Kind kind = aggregate.kind();
    return switch (kind) {
      case SUM, AVERAGE, CUM_SUM, CUM_AVG ->
          new Sums(field, kind == Aggregate.Kind.AVERAGE, context.guard());
      case MEDIAN -> new Percentiles(50, false, context);
      case PERCENTILE, PERCENTILE_NEAREST_RANK ->
          new Percentiles(percentOf(aggregate), kind != Aggregate.Kind.PERCENTILE, context);
      case STD_DEV, STD_DEV_SAMPLE -> new Deviations(kind == Aggregate.Kind.STD_DEV_SAMPLE);
      case MIN, MAX, FIRST, LAST, FIRST_INCL_NULL, LAST_INCL_NULL ->
          new Picks(
              kind,
              subject,
              context.variables().isOn("KETTLE_AGGREGATION_MIN_NULL_IS_VALUED"),
              context.conversions().locale());
      case COUNT_ALL, COUNT_ANY -> new Counts();
      case COUNT_DISTINCT -> new DistinctCounts(subject.type(), context);
      case CONCAT_COMMA -> new Concatenations(", ");
      case CONCAT_STRING -> new Concatenations(context.resolve(aggregate.argument()));
    };
  }

  private double percentOf(Aggregate aggregate) {
    String text = context.resolve(aggregate.argument());
    try {
      double percent = Double.parseDouble(text);
      if (percent > 0 && percent <= 100) {
        return percent;
      }
    } catch (NumberFormatException e) {
      // Refused below, like a number that is out of range.
    }
    throw new Failure(
        "the percentile of '"
            + aggregate.name()
            + "' is "
            + BadValue.quote(text)
            + ". It must be above 0 and at most 100.");
  }

  private static Column withZeros(Column column, Type type) {
    Object zero =
        switch (type) {
          case INTEGER -> 0L;
          case NUMBER -> 0.0;
          case BIG_NUMBER -> BigDecimal.ZERO;
          case STRING -> "";
          default -> null;
        };
    ColumnBuilder filled = ColumnBuilder.of(type, column.size());
    for (int row = 0; row < column.size(); row++) {
      filled.add(column.isNull(row) ? zero : column.get(row));
    }
    return filled.build();
  }
}
