package samovar.steps.join;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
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
    private final int batchRows;
    private final List<Schema> schemas;
    private final LostMatches lostMatches;
    private final WholeRuns[] sides;
    private final BatchBuilder joined;

    /** For each side, whether it has the least key, and its row in the combination being built. */
    private final boolean[] present;

    private final @Nullable Batch[] batches;
    private final int[] rows;

    Joining(List<Schema> schemas, StepContext context) {
      this.schemas = schemas;
      batchRows = context.batchRows();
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
      joined =
          new BatchBuilder(
              new Schema(schemas.stream().flatMap(schema -> schema.fields().stream()).toList()));
      present = new boolean[sides.length];
      batches = new Batch[sides.length];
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
        join(out);
      }
    }

    @Override
    public void ended(int input, Output out) {
      if (input != MAIN) {
        sides[input - 1].end();
        join(out);
      }
    }

    @Override
    public void finish(Output out) {
      lostMatches.check();
    }

    private void join(Output out) {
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
      out.emit(joined.build());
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
    private void combine(int side, Output out) {
      if (side < 0) {
        addCombination(out);
      } else if (!present[side]) {
        batches[side] = null;
        combine(side - 1, out);
      } else {
        sides[side].read(
            (batch, from, to) -> {
              batches[side] = batch;
              for (rows[side] = from; rows[side] < to; rows[side]++) {
                combine(side - 1, out);
              }
            });
      }
    }

    private void addCombination(Output out) {
      int column = 0;
      for (int side = 0; side < sides.length; side++) {
        Batch batch = batches[side];
        for (int field = 0; field < schemas.get(side).size(); field++) {
          if (batch == null) {
            joined.column(column++).add(null);
          } else {
            joined.column(column++).copy(batch.stored(field), rows[side]);
          }
        }
      }
      joined.endRow();
      if (joined.isFull(batchRows)) {
        out.emit(joined.build());
      }
    }
  }
}
