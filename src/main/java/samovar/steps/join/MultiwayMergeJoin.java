package samovar.steps.join;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Schema;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Split;
import samovar.model.Step;
import samovar.model.StepContext;

/**
 * Joins any number of inputs that are sorted by their keys. Of equal keys, the first input's rows
 * vary fastest.
 *
 * @param outer whether a key that some inputs lack is kept
 */
public record MultiwayMergeJoin(List<Input> inputs, boolean outer) implements Step {
  /** A step to read, and its key fields. */
  public record Input(String source, List<String> keys) {}

  @Override
  public List<String> sources() {
    return inputs.stream().map(Input::source).toList();
  }

  @Override
  public Split split() {
    return MatchKeys.split(inputs.stream().map(Input::keys).toList());
  }

  @Override
  public Operator bind(List<Schema> schemas, StepContext context) {
    UnnamedInputs.warnIfAny(sources(), context);
    return new Joining(schemas.subList(1, schemas.size()), context);
  }

  private final class Joining implements Operator {

    private final LostMatches lostMatches;
    private final WholeRuns[] sides;
    private final JoinedRows joined;

    /** For each side, whether it has the least key, and its row in the combination being built. */
    private final boolean[] present;

    private final int[] rows;

    Joining(List<Schema> schemas, StepContext context) {

      MatchKeys keys =
          new MatchKeys(
              IntStream.range(0, inputs.size())
                  .mapToObj(i -> new MatchKeys.Side(schemas.get(i), inputs.get(i).keys()))
                  .toList(),
              context.conversions());
      lostMatches = new LostMatches(keys, context);
      sides = new WholeRuns[inputs.size()];
      Arrays.setAll(
          sides,
          i ->
              new WholeRuns(schemas.get(i), i, inputs.get(i).source(), keys, lostMatches, context));
      joined = new JoinedRows(schemas, context.batchRows());
      present = new boolean[sides.length];

      rows = new int[sides.length];
    }

    @Override
    public Schema schema() {
      return joined.schema();
    }

    @Override
    public int wants() {
      for (int side = 0; side < sides.length; side++) {
        if (sides[side].needsRows()) {
          return side + 1;
        }
      }
      return ANY;
    }

    @Override
    public void accept(int input, Batch batch, Output out) {
      if (input != MAIN) {
        sides[input - 1].add(batch);
        join(out::emit);
      }
    }

    @Override
    public void ended(int input, Output out) {
      if (input != MAIN) {
        sides[input - 1].end();
        join(out::emit);
      }
    }

    @Override
    public void finish(Output out) {
      lostMatches.check();
    }

    private void join(Consumer<Batch> out) {
      while (wants() == ANY) {
        int count = markLeast();
        if (count == 0) {
          break;
        }
        if (outer || count == sides.length) {
          combine(sides.length - 1, out);
        }
        boolean noted = false;
        for (int side = 0; side < sides.length; side++) {
          if (present[side]) {
            sides[side].next(noted ? LostMatches.NOTHING : count > 1 ? LostMatches.MATCHED : side);
            noted = true;
          }
        }
      }
      joined.flush(out);
    }

    /** Returns how many sides have the least key. */
    private int markLeast() {
      WholeRuns least = null;
      int count = 0;
      for (int side = 0; side < sides.length; side++) {
        WholeRuns runs = sides[side];
        int order =
            !runs.hasRun()
                ? 1
                : least == null
                    ? -1
                    : runs.keys().compare(runs.keyRow(), least.keys(), least.keyRow());
        if (order < 0) {
          Arrays.fill(present, false);
          least = runs;
          count = 0;
        }
        present[side] = order <= 0;
        count += present[side] ? 1 : 0;
      }
      return count;
    }

    /** Adds every combination of the rows of this side and those before it. */
    private void combine(int side, Consumer<Batch> out) {
      if (side < 0) {
        joined.add(rows, out);
      } else if (!present[side]) {
        rows[side] = Column.NO_ROW;
        combine(side - 1, out);
      } else {
        sides[side].read(
            (batch, from, to) -> {
              joined.use(side, batch, out);
              for (rows[side] = from; rows[side] < to; rows[side]++) {
                combine(side - 1, out);
              }
            });
      }
    }
  }
}
