package samovar.steps.quality;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Converter;
import samovar.data.Field;
import samovar.data.Format;
import samovar.data.LongColumn;
import samovar.data.Schema;
import samovar.data.TextColumn;
import samovar.data.Type;
import samovar.data.Words;
import samovar.data.convert.Conversions;
import samovar.data.function.Columns;
import samovar.data.function.TextColumns;
import samovar.data.function.TextMatcher;
import samovar.data.key.KeyEncoder;
import samovar.data.key.Keys;
import samovar.model.Rejection;
import samovar.model.StepContext;
import samovar.steps.InputField;
import samovar.steps.Settings;

/** Tests the rows of one schema against a {@link Rule}. */
final class RuleChecker {
  /** One test of one batch: which rows fail it, and why. */
  record Verdict(IntPredicate fails, IntFunction<Rejection> why) {}

  /** Gives the rows that fail, from a field's values and their text. */
  private interface Test {
    IntPredicate apply(Column values, TextColumn text);
  }

  private record Check(Violation violation, String limit, Test test) {}

  private final Rule rule;
  private final StepContext context;
  private final Conversions conversions;
  private final int index;
  private final Field field;
  private final List<InputField> allFields;

  /** The type and format by which the limits and the listed values are read. */
  private final Field declared;

  private final Field compared;
  private final Converter toCompared;
  private final AllowedValues allowed;
  private final String code;
  private final String description;
  private final Map<String, String> reprinted = new HashMap<>();
  private final List<Check> checks = new ArrayList<>();

  /** {@code source} has the fields of the step that gives the allowed values, if one does. */
  RuleChecker(Rule rule, Schema input, Schema source, StepContext context) {
    this.rule = rule;
    this.context = context;
    conversions = context.conversions();
    index = input.indexOf(rule.field().name());
    field = input.field(index);
    allFields =
        input.names().stream().map(name -> new InputField(name, input, conversions)).toList();
    Format format = rule.field().format();
    declared =
        rule.field()
            .withFormat(
                format
                    .withMask(context.resolve(format.mask()))
                    .withSymbols(
                        context.resolve(format.decimal()), context.resolve(format.grouping()), ""));
    int sourceIndex = rule.source() == null ? -1 : source.find(rule.source().field());
    Type other = (sourceIndex < 0 ? rule.field() : source.field(sourceIndex)).type();
    compared =
        field.withType(field.type().comparedWith(other)).withOrdering(field.ordering().ascending());
    toCompared = conversions.converter(field, compared);
    allowed = new AllowedValues(compared, context);
    if (rule.source() == null && !rule.listed().isEmpty()) {
      allowed.add(constants(rule.listed().stream().map(context::resolve).toList()));
    }
    code = context.resolve(rule.code());
    description = context.resolve(rule.description());
    rule.limits()
        .forEach(
            (violation, setting) -> {
              String limit = context.resolve(setting);
              if (!limit.isEmpty()) {
                checks.add(new Check(violation, limit, test(violation, limit)));
              }
            });
  }

  /** Takes rows of a step that gives allowed values, if it is this rule's. */
  void allow(String step, Batch batch) {
    Rule.ValueSource source = rule.source();
    if (source != null && source.step().equals(step)) {
      int at = batch.schema().indexOf(source.field());
      allowed.add(
          conversions.converter(batch.schema().field(at), compared).convertAll(batch.column(at)));
    }
  }

  List<Verdict> check(Batch batch) {
    Column values = batch.column(index);
    TextColumn text = allFields.get(index).texts(batch);
    List<Verdict> verdicts = new ArrayList<>();
    for (Check check : checks) {
      IntPredicate fails = check.test().apply(values, text);
      verdicts.add(
          new Verdict(
              check.violation().concernsNull()
                  ? fails
                  : row -> !values.isNullOrEmpty(row) && fails.test(row),
              row -> rejection(check, batch, row, text.get(row))));
    }
    return verdicts;
  }

  private Test test(Violation violation, String limit) {
    byte[] affix = limit.getBytes(UTF_8);
    Type wanted = rule.field().type();
    return switch (violation) {
      case NULL -> (values, text) -> values::isNullOrEmpty;
      case NOT_NULL -> (values, text) -> row -> true;
      case WRONG_TYPE -> (values, text) -> row -> wanted != Type.NONE && wanted != field.type();
      case TOO_SHORT -> lengthBeyond(limit, -1);
      case TOO_LONG -> lengthBeyond(limit, 1);
      case TOO_LOW -> valueBeyond(limit, -1);
      case TOO_HIGH -> valueBeyond(limit, 1);
      case NOT_LISTED -> (values, text) -> allowed.contains(toCompared.convertAll(values)).negate();
      case NOT_DIGITS ->
          field.type().isNumeric() ? (values, text) -> row -> false : matching("[0-9]*", false);
      case LACKS_START -> (values, text) -> row -> !holds(text, row, 0, affix);
      case LACKS_END ->
          (values, text) -> row -> !holds(text, row, text.length(row) - affix.length, affix);
      case HAS_START -> (values, text) -> row -> holds(text, row, 0, affix);
      case HAS_END ->
          (values, text) -> row -> holds(text, row, text.length(row) - affix.length, affix);
      case LACKS_PATTERN -> matching(limit, false);
      case HAS_PATTERN -> matching(limit, true);
    };
  }

  /** A negative limit is none. */
  private Test lengthBeyond(String limit, int side) {
    long bound = Settings.wholeNumber(limit, "a length for '" + field.name() + "'", context);
    return (values, text) -> {
      LongColumn lengths = TextColumns.lengths(text);
      return row -> bound >= 0 && Long.compare(lengths.getLong(row), bound) * side > 0;
    };
  }

  private Test valueBeyond(String limit, int side) {
    KeyEncoder encoder = new KeyEncoder(List.of(compared), conversions.locale());
    Keys bound = encoder.encode(1, constants(List.of(limit)));
    return (values, text) -> {
      Keys keys = encoder.encode(values.size(), toCompared.convertAll(values));
      return row -> Integer.signum(keys.compare(row, bound, 0)) == side;
    };
  }

  private Test matching(String expression, boolean matches) {
    TextMatcher matcher = new TextMatcher(TextMatcher.compile(expression, 0), field.name());
    return (values, text) -> row -> !text.isNull(row) && matcher.matches(text, row) == matches;
  }

  private static boolean holds(TextColumn text, int row, int offset, byte[] affix) {
    return offset >= 0
        && Words.startsWith(
            text.bytes(), text.start(row) + offset, text.start(row) + text.length(row), affix);
  }

  /** Texts are read as the rule's type, and then converted to the one in which values compare. */
  private Column constants(List<String> texts) {
    Column read = conversions.parser(declared).convertAll(Columns.of(Type.STRING, texts));
    return conversions.converter(declared, compared).convertAll(read);
  }

  private Rejection rejection(Check check, Batch batch, int row, @Nullable String value) {
    String name = rule.field().name();
    Violation violation = check.violation();
    String shown = value == null ? "the value" : BadValue.quote(value);
    String problem =
        (description.isEmpty() ? shown + " " + violation.explain(check.limit()) : description)
            + ". Correct the data, or give the step an error hop.";
    return new Rejection(
        new BadValue(name, problem),
        1,
        description.isEmpty()
            ? violation.describe(name, details(check, batch, row, String.valueOf(value)))
            : description,
        name,
        code.isEmpty() ? violation.code() : code);
  }

  private List<String> details(Check check, Batch batch, int row, String value) {
    return switch (check.violation()) {
      case NULL, NOT_NULL ->
          List.of(
              allFields.stream()
                  .map(each -> "[" + each.text(batch, row) + "]")
                  .collect(Collectors.joining(", ")));
      case WRONG_TYPE -> List.of(field.typeText(), rule.field().typeText());
      case TOO_SHORT, TOO_LONG -> List.of(value, Integer.toString(value.length()), check.limit());
      case TOO_LOW, TOO_HIGH -> List.of(value, reprinted(check.limit()));
      case NOT_DIGITS -> List.of(field.typeText(), value);
      default -> List.of(value, check.limit());
    };
  }

  private String reprinted(String limit) {
    return reprinted.computeIfAbsent(
        limit,
        text ->
            String.valueOf(
                conversions.printer(declared).print(conversions.parser(declared).convert(text))));
  }
}
