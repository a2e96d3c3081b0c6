package samovar.steps.text;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import samovar.data.Field;
import samovar.data.Format;
import samovar.data.Schema;
import samovar.data.TextColumn;
import samovar.data.Type;
import samovar.data.function.TextColumns;
import samovar.data.function.TextMatcher;
import samovar.model.Operator;
import samovar.model.RowWise;
import samovar.model.StepContext;
import samovar.steps.InputField;

/** Replaces parts of String fields. A rule sees what earlier ones have done. */
public record ReplaceInString(List<Rule> rules) implements RowWise {

  /**
   * What to look for.
   *
   * @param unicode whether letter case and classes such as {@code \w} reach beyond ASCII
   */
  public record Search(
      String text, boolean regex, boolean wholeWord, boolean matchCase, boolean unicode) {}

  /**
   * One replacement.
   *
   * @param target the name of a new field, or empty
   * @param replacementField if not empty, holds each row's own replacement
   */
  public record Rule(
      String source, String target, Search search, String replacement, String replacementField) {}

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema input = inputs.get(Operator.MAIN);
    TextEdits edits = new TextEdits(input);
    for (Rule rule : rules) {
      String encoding = input.field(input.indexOf(rule.source())).format().encoding();
      Field target =
          Field.of(context.resolve(rule.target()), Type.STRING)
              .withFormat(Format.UNSET.withEncoding(encoding));
      edits.add(
          rule.source(),
          target,
          rule.replacementField().isEmpty()
              ? byText(rule, context)
              : byField(rule, input, context));
    }
    return edits.operator(TextEdits.Reading.REWRITTEN, "ReplaceString001");
  }

  private static TextEdits.Edit byText(Rule rule, StepContext context) {
    String replacement = context.resolve(rule.replacement());
    Replacer replacer =
        new Replacer(
            compile(rule.search(), context),
            rule.search().regex() ? replacement : withPlainDollars(replacement));
    return (text, batch) -> replacer.replaceAll(text);
  }

  /** A null replacement makes a value null if all of it matches, and leaves any other. */
  private static TextEdits.Edit byField(Rule rule, Schema input, StepContext context) {
    Matcher matcher = compile(rule.search(), context).matcher("");
    InputField field = new InputField(rule.replacementField(), input, context.conversions());
    return (text, batch) -> {
      TextColumn replacements = field.texts(batch);
      TextColumn.Builder replaced = TextColumns.builderFor(text);
      for (int row = 0; row < text.size(); row++) {
        String value = text.get(row);
        String replacement = replacements.get(row);
        if (value == null || replacement == null) {
          replaced.add(value == null || matcher.reset(value).matches() ? null : value);
        } else {
          replaced.add(
              Replacer.replaceAll(
                  matcher,
                  value,
                  rule.search().regex() ? replacement : Matcher.quoteReplacement(replacement)));
        }
      }
      return replaced.build();
    };
  }

  /** Users have doubled their backslashes for Kettle, so those still escape what follows them. */
  private static String withPlainDollars(String replacement) {
    return Matcher.quoteReplacement(replacement.replaceAll("(?s)\\\\(.)", "$1"));
  }

  private static Pattern compile(Search search, StepContext context) {
    String text = context.resolve(search.text());
    int flags =
        (search.matchCase() ? 0 : Pattern.CASE_INSENSITIVE)
            | (search.unicode() ? Pattern.UNICODE_CHARACTER_CLASS : 0);
    if (search.wholeWord()) {
      return TextMatcher.compile(
          "\\b" + (search.regex() ? text : Pattern.quote(text)) + "\\b", flags);
    }
    return TextMatcher.compile(text, search.regex() ? flags : flags | Pattern.LITERAL);
  }
}
