package samovar.steps.join;

import java.util.List;
import samovar.data.Schema;
import samovar.model.Operator;
import samovar.model.Split;
import samovar.model.Step;
import samovar.model.StepContext;

/**
 * Joins two inputs that are sorted by their keys. The output has all fields of both; of equal keys,
 * each row of the first input meets all rows of the second in turn.
 */
public record MergeJoin(
    Kind kind,
    String firstSource,
    List<String> firstKeys,
    String secondSource,
    List<String> secondKeys)
    implements Step {
  /** Which rows are kept without a match. */
  public enum Kind {
    INNER,
    LEFT_OUTER,
    RIGHT_OUTER,
    FULL_OUTER;

    boolean keepsFirst() {
      return this == LEFT_OUTER || this == FULL_OUTER;
    }

    boolean keepsSecond() {
      return this == RIGHT_OUTER || this == FULL_OUTER;
    }
  }

  @Override
  public List<String> sources() {
    return List.of(firstSource, secondSource);
  }

  @Override
  public Split split() {
    return MatchKeys.split(List.of(firstKeys, secondKeys));
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    UnnamedInputs.warnIfAny(sources(), context);
    return new MergeJoiner(
        this, inputs.get(MergeJoiner.LEFT), inputs.get(MergeJoiner.RIGHT), context);
  }
}
