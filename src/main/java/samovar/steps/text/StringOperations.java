package samovar.steps.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.TextColumn;
import samovar.data.Trim;
import samovar.data.Type;
import samovar.data.function.Escapes;
import samovar.data.function.TextColumns;
import samovar.data.function.Texts;
import samovar.model.Operator;
import samovar.model.RowWise;
import samovar.model.StepContext;
import samovar.steps.Settings;

/** Trims, pads, escapes and otherwise tidies String fields. */
public record StringOperations(List<Rule> rules) implements RowWise {
  /** The letter case to change to. */
  public enum LetterCase {
    NONE,
    LOWER,
    UPPER
  }

  /** The end at which a text is filled up. */
  public enum Side {
    NONE,
    LEFT,
    RIGHT
  }

  /** What is done about markup and quotes. */
  public enum Escape {
    NONE,
    XML,
    CDATA,
    FROM_XML,
    SQL,
    HTML,
    FROM_HTML
  }

  /** What is done with digits. */
  public enum DigitRule {
    NONE,
    KEEP_ONLY,
    REMOVE
  }

  /** Fills a text up to a length. */
  public record Padding(Side side, String filler, String length) {}

  /**
   * The operations on one field, in the order in which they apply. None touches an empty text.
   *
   * @param target the name of a new field, or empty
   * @param unwanted the characters to remove
   */
  public record Rule(
      String source,
      String target,
      Trim trim,
      LetterCase letterCase,
      Padding padding,
      boolean initCap,
      Escape escape,
      DigitRule digits,
      String unwanted) {}

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    TextEdits edits = new TextEdits(inputs.get(Operator.MAIN));
    Locale locale = context.conversions().locale();
    for (Rule rule : rules) {
      Field target =
          Field.of(context.resolve(rule.target()), Type.STRING)
              .withSize(TextEdits.USUAL_LENGTH, -1);
      List<UnaryOperator<String>> operations = new ArrayList<>();
      if (rule.padding().side() != Side.NONE) {
        int length = Settings.integer(rule.padding().length(), 0, "the length to pad to", context);
        String filler = context.resolve(rule.padding().filler());
        operations.add(
            rule.padding().side() == Side.LEFT
                ? text -> Texts.padLeft(text, filler, length)
                : text -> Texts.padRight(text, filler, length));
        if (target.name().isEmpty()) {
          edits.widen(rule.source(), length);
        }
      }
      addRewritings(rule, operations);
      edits.add(
          rule.source(),
          target,
          (text, batch) ->
              applyAll(operations, changeCase(rule.trim().apply(text), rule.letterCase(), locale)));
    }
    return edits.operator(TextEdits.Reading.ORIGINAL, "StringOperations001");
  }

  private static void addRewritings(Rule rule, List<UnaryOperator<String>> operations) {
    if (rule.initCap()) {
      operations.add(Texts::initCap);
    }
    if (rule.escape() != Escape.NONE) {
      operations.add(text -> escape(text, rule.escape()));
    }
    if (rule.digits() != DigitRule.NONE) {
      operations.add(rule.digits() == DigitRule.KEEP_ONLY ? Texts::digits : Texts::withoutDigits);
    }
    if (!rule.unwanted().isEmpty()) {
      operations.add(text -> Texts.without(text, rule.unwanted()));
    }
  }

  private static TextColumn changeCase(TextColumn text, LetterCase letterCase, Locale locale) {
    return switch (letterCase) {
      case NONE -> text;
      case LOWER -> TextColumns.lowerCase(text, locale);
      case UPPER -> TextColumns.upperCase(text, locale);
    };
  }

  private static String escape(String text, Escape escape) {
    return switch (escape) {
      case NONE -> text;
      case XML -> Escapes.xml(text);
      case CDATA -> Escapes.cdata(text);
      case FROM_XML -> Escapes.fromXml(text);
      case SQL -> Escapes.sql(text);
      case HTML -> Escapes.html(text);
      case FROM_HTML -> Escapes.fromHtml(text);
    };
  }

  private static TextColumn applyAll(List<UnaryOperator<String>> operations, TextColumn column) {
    if (operations.isEmpty()) {
      return column;
    }
    return TextColumns.map(
        column,
        value -> {
          String text = value;
          for (UnaryOperator<String> operation : operations) {
            text = text.isEmpty() ? text : operation.apply(text);
          }
          return text;
        });
  }
}
