package samovar.talend.runtime.flow;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import samovar.model.Unsupported;
import samovar.talend.row.Attribute;
import samovar.talend.row.JavaType;

/** One function of tAggregateRow over the values of one group. */
public interface Summary {
  void add(@Nullable Object value);

  /** Of any class; it is converted to that of its column. */
  @Nullable Object result();

  /** Throws {@link Unsupported} for an unknown function. */
  static void requireKnown(String function) {
    of(function, Attribute.of("", JavaType.STRING, ""), "", false);
  }

  static Supplier<Summary> of(
      String function, Attribute result, String separator, boolean inDecimal) {
    boolean floating = result.type() == JavaType.DOUBLE || result.type() == JavaType.FLOAT;
    boolean exact = result.type() == JavaType.BIG_DECIMAL || (floating && inDecimal);
    return switch (function) {
      case "count" -> Count::new;
      case "sum" -> () -> new Sum(result, exact, false);
      case "avg" -> () -> new Sum(result, exact, true);
      case "min" -> () -> new Extreme(-1);
      case "max" -> () -> new Extreme(1);
      case "first" -> () -> new Pick(false);
      case "last" -> () -> new Pick(true);
      case "distinct" -> () -> new Gathered(new HashSet<>(), Collection::size);
      case "list_object" -> () -> new Gathered(new ArrayList<>(), all -> all);
      case "list" -> () -> new Gathered(new ArrayList<>(), all -> joined(all, separator));
      case "list_distinct" ->
          () -> new Gathered(new LinkedHashSet<>(), all -> joined(all, separator));
      case "std_dev" -> () -> new Deviation(1);
      case "population_std_dev" -> () -> new Deviation(0);
      default -> throw new Unsupported("the aggregate function " + function);
    };
  }

  private static String joined(Collection<@Nullable Object> values, String separator) {
    return values.stream().map(String::valueOf).collect(Collectors.joining(separator));
  }

  /** Counts whatever it is given. */
  final class Count implements Summary {
    private long count;

    @Override
    public void add(@Nullable Object value) {
      count++;
    }

    @Override
    public Object result() {
      return count;
    }
  }

  /** The least or greatest value that is not null. */
  final class Extreme implements Summary {
    private final int direction;
    private @Nullable Object best;

    Extreme(int direction) {
      this.direction = direction;
    }

    @Override
    public void add(@Nullable Object value) {
      if (value != null
          && (best == null || Integer.signum(KeyValues.compare(value, best)) == direction)) {
        best = value;
      }
    }

    @Override
    public @Nullable Object result() {
      return best;
    }
  }

  /** The first or last value. */
  final class Pick implements Summary {
    private final boolean last;
    private boolean seen;
    private @Nullable Object picked;

    Pick(boolean last) {
      this.last = last;
    }

    @Override
    public void add(@Nullable Object value) {
      if (last || !seen) {
        picked = value;
        seen = true;
      }
    }

    @Override
    public @Nullable Object result() {
      return picked;
    }
  }

  /** A function of all values together. */
  record Gathered(
      Collection<@Nullable Object> values, Function<Collection<@Nullable Object>, Object> function)
      implements Summary {
    @Override
    public void add(@Nullable Object value) {
      values.add(value);
    }

    @Override
    public Object result() {
      return function.apply(values);
    }
  }

  /** The standard deviation. It takes two passes, to have the digits that Talend has. */
  final class Deviation implements Summary {
    private final int lostDegrees;
    private final DoubleStream.Builder values = DoubleStream.builder();

    Deviation(int lostDegrees) {
      this.lostDegrees = lostDegrees;
    }

    @Override
    public void add(@Nullable Object value) {
      if (value instanceof Number number) {
        values.add(number.doubleValue());
      }
    }

    @Override
    public Object result() {
      double[] all = values.build().toArray();
      double mean = Arrays.stream(all).reduce(0, Double::sum) / all.length;
      double squares =
          Arrays.stream(all).map(value -> (value - mean) * (value - mean)).reduce(0, Double::sum);
      return all.length > lostDegrees
          ? Math.sqrt(squares / (all.length - lostDegrees))
          : Double.NaN;
    }
  }
}
