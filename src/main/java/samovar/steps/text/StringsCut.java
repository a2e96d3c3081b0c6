package samovar.steps.text;

import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.data.function.TextColumns;
import samovar.model.Operator;
import samovar.model.RowWise;
import samovar.model.StepContext;
import samovar.steps.Settings;

/** Keeps a part of String fields. */
public record StringsCut(List<Rule> rules) implements RowWise {
  /**
   * Positions count from 0, and {@code to} is left out. A negative {@code to} counts from the end
   * and is where the part starts; it then ends as far from the end as {@code from} says.
   *
   * @param target the name of a new field, or empty
   */
  public record Rule(String source, String target, String from, String to) {}

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    TextEdits edits = new TextEdits(inputs.get(Operator.MAIN));
    for (Rule rule : rules) {
      int from = Settings.integer(rule.from(), 0, "the position to cut from", context);
      int to = Settings.integer(rule.to(), 0, "the position to cut to", context);
      Field target =
          Field.of(context.resolve(rule.target()), Type.STRING)
              .withSize(TextEdits.USUAL_LENGTH, -1);
      edits.add(
          rule.source(),
          target,
          (column, batch) -> TextColumns.map(column, text -> cut(text, from, to)));
    }
    return edits.operator(TextEdits.Reading.ORIGINAL, "StringCut001");
  }

  /** Positions that mean nothing together leave the text as it is. */
  private static @Nullable String cut(String text, int from, int to) {
    int length = text.length();
    if (length == 0 || (from == 0 && to == 0)) {
      return text;
    }
    if (from >= 0 && to >= 0) {
      int end = Math.min(to, length);
      return from > end ? null : text.substring(from, end);
    }
    if (from <= 0 && to < 0) {
      int start = Math.max(0, length + to);
      return start > length + from ? null : text.substring(start, length + from);
    }
    return text;
  }
}
