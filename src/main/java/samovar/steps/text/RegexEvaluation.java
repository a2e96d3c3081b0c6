package samovar.steps.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Field;
import samovar.data.LongColumn;
import samovar.data.Schema;
import samovar.data.TextColumn;
import samovar.data.Type;
import samovar.data.convert.CellReader;
import samovar.data.convert.Printer;
import samovar.data.function.Columns;
import samovar.data.function.TextMatcher;
import samovar.model.Operator;
import samovar.model.RowWise;
import samovar.model.StepContext;
import samovar.steps.BatchMap;
import samovar.steps.Settings;

/**
 * Matches the whole of a field against a regular expression. Null and the empty string never match.
 *
 * @param flags those of {@link Pattern}
 * @param resultField the Boolean that tells whether the value matched; may be empty if there are
 *     groups
 * @param groups a field for each capture group, or null to capture nothing. One without a name is
 *     left out.
 * @param replaces whether a new field takes the place of one with its name. Without a match it
 *     keeps that one's value.
 */
public record RegexEvaluation(
    String field,
    String expression,
    boolean hasVariables,
    int flags,
    String resultField,
    @Nullable List<ParsedField> groups,
    boolean replaces)
    implements RowWise {
  @Override
  public void prepare(StepContext context) {
    pattern(context);
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Evaluator evaluator = new Evaluator(inputs.get(Operator.MAIN), context);
    return new BatchMap(evaluator.output, "REGEX001", "", evaluator::evaluate);
  }

  private Pattern pattern(StepContext context) {
    return TextMatcher.compile(hasVariables ? context.resolve(expression) : expression, flags);
  }

  /** A group and its place in the output. {@code replaced} prints the field that was there. */
  private record Capture(int group, int index, CellReader reader, @Nullable Printer replaced) {}

  private final class Evaluator {
    private final int index;
    private final Printer printer;
    private final TextMatcher matcher;
    private final int resultIndex;
    private final List<Capture> captures = new ArrayList<>();
    private Schema output;

    Evaluator(Schema input, StepContext context) {
      index = input.indexOf(field);
      printer = context.conversions().printer(input.field(index));
      matcher = new TextMatcher(pattern(context), field);
      output = input;
      boolean hasResult = groups == null || !context.resolve(resultField).isEmpty();
      resultIndex =
          hasResult
              ? place(
                  Field.of(
                      Settings.fieldName(resultField, "the result field", context), Type.BOOLEAN))
              : -1;
      for (int i = 0; groups != null && i < groups.size(); i++) {
        Field target = groups.get(i).field();
        if (!target.name().isEmpty()) {
          int at = place(target);
          Printer replaced =
              at >= input.size()
                  ? null
                  : context
                      .conversions()
                      .printer(input.field(at).type() == target.type() ? target : input.field(at));
          captures.add(new Capture(i + 1, at, groups.get(i).reader(context), replaced));
        }
      }
    }

    private int place(Field target) {
      int at = replaces ? output.find(target.name()) : -1;
      output =
          at < 0 ? output.plus(target) : output.with(at, target.withName(output.field(at).name()));
      return at < 0 ? output.size() - 1 : at;
    }

    Batch evaluate(Batch batch) {
      Column values = batch.column(index);
      TextColumn text = printer.printAll(values);
      int[][] starts = new int[captures.size()][batch.size()];
      int[][] lengths = new int[captures.size()][batch.size()];
      long[] matched = new long[batch.size()];
      for (int row = 0; row < matched.length; row++) {
        boolean matches = !values.isNullOrEmpty(row) && matches(text, row);
        matched[row] = matches ? 1 : 0;
        for (int i = 0; i < starts.length; i++) {
          int group = captures.get(i).group();
          int start = matches ? matcher.start(group) : -1;
          starts[i][row] = Math.max(0, start);
          lengths[i][row] = start < 0 ? TextColumn.NULL : matcher.end(group) - start;
        }
      }
      Column[] columns = batch.storedColumns(output.size());
      for (int i = 0; i < starts.length; i++) {
        TextColumn captured = new TextColumn(text.bytes(), starts[i], lengths[i], batch.size());
        columns[captures.get(i).index()] = read(captures.get(i), captured, values, batch);
      }
      if (resultIndex >= 0) {
        columns[resultIndex] = new LongColumn(Type.BOOLEAN, matched, null, matched.length);
      }
      return new Batch(output, batch.size(), columns);
    }

    private boolean matches(TextColumn text, int row) {
      if (groups != null && groups.size() != matcher.groupCount()) {
        throw new BadValue(
            field,
            "the regular expression has "
                + matcher.groupCount()
                + " capture groups, but "
                + groups.size()
                + " fields are listed. List one for each group.");
      }
      return !text.isNull(row) && matcher.matches(text, row);
    }

    /** The default of a group is not used where there was no value to match. */
    private Column read(Capture capture, TextColumn captured, Column values, Batch batch) {
      Printer replaced = capture.replaced();
      TextColumn cells =
          replaced == null
              ? captured
              : (TextColumn)
                  Columns.replace(
                      Type.STRING,
                      captured,
                      captured::isNull,
                      () -> replaced.printAll(batch.column(capture.index())));
      Column read = capture.reader().read(cells, BadValue.Handler.FAIL);
      return Columns.nullAt(read, row -> cells.isNull(row) && values.isNullOrEmpty(row));
    }
  }
}
