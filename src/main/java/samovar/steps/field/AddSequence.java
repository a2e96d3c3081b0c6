package samovar.steps.field;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.LongColumn;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.model.Operator;
import samovar.model.Split;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.steps.BatchMap;
import samovar.steps.Settings;

/**
 * Numbers rows from a counter, which all steps and copies that use its name share.
 *
 * @param limit the last value before the counter starts again; counting down, it is the lowest
 */
public record AddSequence(
    String field, String counterName, String start, String increment, String limit)
    implements Step {

  @Override
  public void prepare(StepContext context) {
    counter(context);
  }

  @Override
  public Split split() {
    return new Split.Counted(List.of(field, counterName), rows -> new Later(this, rows));
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema output = inputs.get(Operator.MAIN).plus(Field.of(field, Type.INTEGER));
    Counter counter = counter(context);
    return new BatchMap(output, "", batch -> batch.plus(output, counter.take(batch.size())));
  }

  private Counter counter(StepContext context) {
    Range range =
        new Range(
            Settings.wholeNumber(start, "the start", context),
            Settings.wholeNumber(increment, "the increment", context),
            Settings.wholeNumber(limit, "the maximum", context));
    String name = context.resolve(counterName).isEmpty() ? field : counterName;
    Counter counter =
        context
            .shared(NamedCounters.class, NamedCounters::new)
            .byName
            .computeIfAbsent(name, unused -> new Counter(range));
    if (!counter.range.matches(range)) {
      throw new Failure(
          "another step uses the counter '"
              + name
              + "' with another start, increment or maximum. Give each counter a name of its own.");
    }
    return counter;
  }

  /** The step for rows that follow {@code rowsBefore} others. */
  private record Later(AddSequence step, long rowsBefore) implements Step {
    @Override
    public Operator bind(List<Schema> inputs, StepContext context) {
      step.counter(context).skip(rowsBefore);
      return step.bind(inputs, context);
    }
  }

  private record Range(long start, long increment, long limit) {
    /** Linking a record's own {@code equals} would delay the start of a run. */
    boolean matches(Range other) {
      return start == other.start && increment == other.increment && limit == other.limit;
    }

    /** The value that follows {@code count} others. */
    long at(long count) {
      boolean limited = increment > 0 ? limit > start : increment < 0 && limit < start;
      long distance = increment > 0 ? limit - start : start - limit;
      long period = limited ? Long.divideUnsigned(distance, Math.abs(increment)) + 1 : 0;
      return start + (period > 0 ? count % period : count) * increment;
    }

    /** A limit that does not lie ahead of the start is no limit. */
    long after(long value) {
      long next = value + increment;
      boolean past = increment > 0 ? limit > start && next > limit : limit < start && next < limit;
      return past ? start : next;
    }
  }

  private static final class NamedCounters {
    final Map<String, Counter> byName = new ConcurrentHashMap<>();
  }

  private static final class Counter {
    final Range range;
    private long next;

    Counter(Range range) {
      this.range = range;
      this.next = range.start();
    }

    synchronized void skip(long count) {
      next = range.at(count);
    }

    synchronized LongColumn take(int count) {
      long[] values = new long[count];
      long value = next;
      for (int row = 0; row < count; row++) {
        values[row] = value;
        value = range.after(value);
      }
      next = value;
      return new LongColumn(Type.INTEGER, values, null, count);
    }
  }
}
