package samovar.steps.join;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.data.key.Keys;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Split;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.steps.join.FlaggedRows.Flag;

/**
 * Compares two inputs that are sorted by their keys, and flags each row as identical, changed, new
 * or deleted. Rows with a repeated key pair off in order. Only a deleted row comes from the
 * reference.
 */
public record MergeRows(
    String reference, String compared, List<String> keys, List<String> values, String flagField)
    implements Step {
  private static final String USE_REFERENCE =
      "KETTLE_COMPATIBILITY_MERGE_ROWS_USE_REFERENCE_STREAM_WHEN_IDENTICAL";

  @Override
  public List<String> sources() {
    return List.of(reference, compared);
  }

  @Override
  public Split split() {
    Split.Keying keying = MatchKeys.split(List.of(keys, keys)).keying();
    return new Split.BySortedRanges(
        (inputs, conversions) -> {
          if (!inputs.get(1).hasLayoutOf(inputs.get(2))) {
            throw new Failure("which layout counts depends on all rows");
          }
          return keying.bind(inputs, conversions);
        });
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    if (flagField.isEmpty()) {
      throw new Failure("the flag field has no name");
    }
    UnnamedInputs.warnIfAny(sources(), context);
    return new Comparing(inputs.subList(1, inputs.size()), context);
  }

  /** One input, at its next row. */
  private static final class Side {
    private final int number;
    private @Nullable KeyedRows rows;
    private @Nullable Keys values;
    private boolean[] unpaired = new boolean[0];
    private int row;
    private boolean ended;

    Side(int number) {
      this.number = number;
    }

    boolean needsRows() {
      return rows == null && !ended;
    }
  }

  private final class Comparing implements Operator {

    private final SameLayout layout;
    private final MatchKeys keyFields;
    private final MatchKeys valueFields;
    private final LostMatches lostMatches;
    private final Side old = new Side(0);
    private final Side current = new Side(1);
    private final Side identicalFrom;
    private final FlaggedRows flagged = new FlaggedRows();

    Comparing(List<Schema> sides, StepContext context) {

      layout = new SameLayout(sides);
      keyFields =
          new MatchKeys(
              sides.stream().map(side -> new MatchKeys.Side(side, keys)).toList(),
              context.conversions());
      valueFields =
          new MatchKeys(
              sides.stream().map(side -> new MatchKeys.Side(side, values)).toList(),
              context.conversions());
      lostMatches = new LostMatches(keyFields, context);
      identicalFrom = context.variables().isOn(USE_REFERENCE) ? old : current;
    }

    @Override
    public @Nullable Schema schema() {
      return layout.schema() == null ? null : withFlag();
    }

    @Override
    public int wants() {
      return 1 + (old.needsRows() ? old : current).number;
    }

    @Override
    public void accept(int input, Batch batch, Output out) {
      if (input == MAIN) {
        return;
      }
      Side side = sideOf(input);
      Batch rows = layout.conform(batch, sources().get(side.number));
      side.rows = KeyedRows.of(rows, side.number, keyFields);
      side.values = valueFields.encode(valueFields.values(side.number, rows));
      side.unpaired = new boolean[rows.size()];
      side.row = 0;
      lostMatches.runStarts(side.number, sources().get(side.number), side.rows);
      compare(out);
    }

    @Override
    public void ended(int input, Output out) {
      if (input != MAIN) {
        sideOf(input).ended = true;
        compare(out);
      }
    }

    @Override
    public void finish(Output out) {
      out.announce(withFlag());
      lostMatches.check();
    }

    private void compare(Output out) {
      while (!old.needsRows()
          && !current.needsRows()
          && (old.rows != null || current.rows != null)) {
        int order =
            old.rows == null
                ? 1
                : current.rows == null
                    ? -1
                    : old.rows.keys().compare(old.row, current.rows.keys(), current.row);
        if (order == 0) {
          boolean identical =
              requireNonNull(old.values).same(old.row, requireNonNull(current.values), current.row);
          flag(identical ? identicalFrom : current, identical ? Flag.IDENTICAL : Flag.CHANGED);
          advance(old);
          advance(current);
        } else {
          Side alone = order < 0 ? old : current;
          flag(alone, order < 0 ? Flag.DELETED : Flag.NEW);
          alone.unpaired[alone.row] = true;
          advance(alone);
        }
      }
      if (!flagged.isEmpty()) {
        out.emit(flagged.build(withFlag()));
      }
    }

    private void flag(Side side, Flag flag) {
      flagged.add(requireNonNull(side.rows).rows(), side.row, flag);
    }

    /** A pair is lost if a key is left without one on both sides. */
    private void advance(Side side) {
      KeyedRows rows = requireNonNull(side.rows);
      if (++side.row == rows.size()) {
        lostMatches.note(rows.values(), row -> side.unpaired[row], row -> side.number);
        side.rows = null;
      }
    }

    private Side sideOf(int input) {
      return input == 1 + old.number ? old : current;
    }

    private Schema withFlag() {
      return layout.settled().plus(Field.of(flagField, Type.STRING));
    }
  }
}
