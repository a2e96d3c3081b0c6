package samovar.steps.join;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Schema;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.StepContext;

/** The operator of a {@link MergeJoin}: walks the left side row by row and the right run by run. */
final class MergeJoiner implements Operator {
  static final int LEFT = 1;
  static final int RIGHT = 2;

  private static final int LEFT_SIDE = 0;
  private static final int RIGHT_SIDE = 1;

  private final MergeJoin step;
  private final MatchKeys keys;
  private final LostMatches lostMatches;
  private final WholeRuns right;
  private final JoinedRows pairs;

  private @Nullable KeyedRows left;
  private boolean[] leftStarts = new boolean[0];
  private boolean[] leftMatched = new boolean[0];
  private int leftRow;
  private boolean leftEnded;
  private boolean runMatched;

  MergeJoiner(MergeJoin step, Schema leftSchema, Schema rightSchema, StepContext context) {
    this.step = step;
    keys =
        new MatchKeys(
            List.of(
                new MatchKeys.Side(leftSchema, step.firstKeys()),
                new MatchKeys.Side(rightSchema, step.secondKeys())),
            context.conversions());
    lostMatches = new LostMatches(keys, context);
    right = new WholeRuns(rightSchema, RIGHT_SIDE, step.secondSource(), keys, lostMatches, context);
    pairs = new JoinedRows(List.of(leftSchema, rightSchema), context.batchRows());
  }

  @Override
  public Schema schema() {
    return pairs.schema();
  }

  @Override
  public int wants() {
    return left == null && !leftEnded ? LEFT : RIGHT;
  }

  @Override
  public void accept(int input, Batch batch, Output out) {
    if (input == LEFT) {
      left = KeyedRows.of(batch, LEFT_SIDE, keys);
      leftStarts = lostMatches.runStarts(LEFT_SIDE, step.firstSource(), left);
      leftMatched = new boolean[batch.size()];
      leftRow = 0;
      pairs.use(JoinedRows.LEFT, batch, out::emit);
    } else if (input == RIGHT) {
      right.add(batch);
    }
    join(out::emit);
  }

  @Override
  public void ended(int input, Output out) {
    if (input == LEFT) {
      leftEnded = true;
    } else if (input == RIGHT) {
      right.end();
    }
    join(out::emit);
  }

  @Override
  public void finish(Output out) {
    lostMatches.check();
  }

  /** Goes on until one side needs more rows. */
  private void join(Consumer<Batch> out) {
    WholeRuns.Reader withLeftRow = (rows, from, to) -> pairs.addAll(leftRow, rows, from, to, out);
    WholeRuns.Reader alone = (rows, from, to) -> pairs.addAll(Column.NO_ROW, rows, from, to, out);
    while (!right.needsRows() && (left != null || (leftEnded && right.hasRun()))) {
      int order =
          left == null
              ? 1
              : right.hasRun() ? left.keys().compare(leftRow, right.keys(), right.keyRow()) : -1;
      if (order == 0) {
        right.read(withLeftRow);
        runMatched = true;
        leftMatched[leftRow] = true;
        nextLeftRow();
      } else if (order > 0 || runMatched) {
        if (!runMatched && step.kind().keepsSecond()) {
          right.read(alone);
        }
        right.next(runMatched ? LostMatches.NOTHING : RIGHT_SIDE);
        runMatched = false;
      } else {
        if (step.kind().keepsFirst()) {
          pairs.add(leftRow, Column.NO_ROW, out);
        }
        nextLeftRow();
      }
    }
    pairs.flush(out);
  }

  private void nextLeftRow() {
    KeyedRows rows = requireNonNull(left);
    if (++leftRow == rows.size()) {
      lostMatches.note(
          rows.values(),
          row -> leftStarts[row],
          row -> leftMatched[row] ? LostMatches.MATCHED : LEFT_SIDE);
      left = null;
    }
  }
}
