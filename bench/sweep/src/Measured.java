import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * The runs of an entry, from the smallest up. The smallest stands for the start-up, which is taken
 * off the others.
 *
 * @param why the reason for which it is slow, if the catalogue knows one
 */
record Measured(String name, String why, List<Run> runs) {
  /** Differences under this are noise, and a ratio to them would mean nothing. */
  private static final double LEAST_SECONDS = 0.1;

  record Run(int rows, Timing timing) {}

  Run largest() {
    return runs.get(runs.size() - 1);
  }

  double microsForRow(ToDoubleFunction<Timing> clock) {
    int rows = largest().rows() - (runs.size() > 1 ? runs.get(0).rows() : 0);
    return 1e6 * afterStart(largest(), clock) / rows;
  }

  boolean hasTenfoldRun() {
    return runs.size() > 1 && largest().rows() == 10 * runs.get(runs.size() - 2).rows();
  }

  /** 10 is linear, 12 is n log n, and 100 is quadratic. The JIT's share makes all of them less. */
  double growth(ToDoubleFunction<Timing> clock) {
    Run smaller = runs.get(runs.size() - 2);
    return runs.size() == 2
        ? clock.applyAsDouble(largest().timing()) / clock.applyAsDouble(smaller.timing())
        : afterStart(largest(), clock) / Math.max(LEAST_SECONDS, afterStart(smaller, clock));
  }

  private double afterStart(Run run, ToDoubleFunction<Timing> clock) {
    double start = runs.size() > 1 ? clock.applyAsDouble(runs.get(0).timing()) : 0;
    return Math.max(0, clock.applyAsDouble(run.timing()) - start);
  }
}
