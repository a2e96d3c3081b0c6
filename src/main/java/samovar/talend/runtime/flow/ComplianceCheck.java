package samovar.talend.runtime.flow;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import routines.TalendDate;
import samovar.talend.row.Attribute;
import samovar.talend.row.JavaType;
import samovar.talend.row.Row;
import samovar.talend.row.ValueText;
import samovar.talend.runtime.JobRun;

/** The rules of tSchemaComplianceCheck, and its verdict on the row that it has seen last. */
public final class ComplianceCheck {
  private static final int WRONG_TYPE = 2;
  private static final int NULL = 4;
  private static final int TOO_LONG = 8;
  private static final int SEVERAL_COLUMNS = 16;

  /** The value in a column must fit the {@code wanted} type, nullability, length and precision. */
  public record Rule(int column, Attribute wanted, boolean emptyIsNull, boolean checksLength) {}

  private final List<Rule> rules;
  private final List<ValueText> parsers = new ArrayList<>();
  private final List<String> names;
  private final boolean cuts;
  private final boolean strictDates;
  private final boolean ignoresZone;
  private final List<String> messages = new ArrayList<>();
  private final SortedMap<Integer, String> faults = new TreeMap<>();
  private int code;

  /** With {@code cuts}, a text that is too long is shortened in the row, and passes. */
  public ComplianceCheck(
      JobRun job,
      List<Attribute> input,
      List<Rule> rules,
      boolean cuts,
      boolean strictDates,
      boolean ignoresZone) {
    this.rules = rules;
    this.cuts = cuts;
    this.strictDates = strictDates;
    this.ignoresZone = ignoresZone;
    names = Attribute.namesOf(input);
    rules.forEach(rule -> parsers.add(new ValueText(rule.wanted(), job.conversions())));
  }

  public boolean passes(Row row) {
    messages.clear();
    code = 0;
    for (int index = 0; index < rules.size(); index++) {
      Rule rule = rules.get(index);
      faults.clear();
      findFaults(row, rule, parsers.get(index));
      if (!faults.isEmpty()) {
        code =
            code > 0 ? SEVERAL_COLUMNS : faults.keySet().stream().mapToInt(Integer::intValue).sum();
        messages.add(names.get(rule.column()) + ":" + String.join("|", faults.values()));
      }
    }
    return code == 0;
  }

  public String errorCode() {
    return Integer.toString(code);
  }

  public String errorMessage() {
    return String.join(";", messages);
  }

  private void findFaults(Row row, Rule rule, ValueText parser) {
    Attribute wanted = rule.wanted();
    Object value = row.get(rule.column());
    if (value == null || (rule.emptyIsNull() && value.equals(""))) {
      if (!wanted.nullable()) {
        faults.put(NULL, "empty or null");
      }
      return;
    }
    if (value instanceof String text && wanted.type() == JavaType.DATE) {
      if (!isDate(text, wanted.pattern())) {
        faults.put(WRONG_TYPE, "wrong DATE pattern or wrong DATE data");
      }
    } else if (value instanceof String text && !hasType(text, parser)) {
      faults.put(WRONG_TYPE, "wrong type");
    }
    if (rule.checksLength() && wanted.length() > 0) {
      if (cuts && value instanceof String text && text.length() > wanted.length()) {
        row.set(rule.column(), text.substring(0, wanted.length()));
      } else {
        lengthFault(value, wanted).ifPresent(fault -> faults.put(TOO_LONG, fault));
      }
    }
  }

  private boolean isDate(String text, String pattern) {
    if (strictDates) {
      return TalendDate.isDateStrict(text, pattern);
    }
    return ignoresZone ? TalendDate.isDate(text, pattern, true) : TalendDate.isDate(text, pattern);
  }

  private static boolean hasType(String text, ValueText parser) {
    if (parser.attribute().type() == JavaType.BOOLEAN) {
      return text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false");
    }
    try {
      return parser.parse(text) != null;
    } catch (RuntimeException e) {
      return false;
    }
  }

  private static Optional<String> lengthFault(Object value, Attribute wanted) {
    if (value instanceof BigDecimal given) {
      BigDecimal number = given.stripTrailingZeros();
      int precision = Math.max(0, wanted.precision());
      int wholeDigits = number.signum() == 0 ? 0 : Math.max(0, number.precision() - number.scale());
      if (number.scale() > precision) {
        return Optional.of("precision Non-matches");
      }
      return Optional.of("invalid Length setting is unsuitable for Precision")
          .filter(fault -> wholeDigits + precision > wanted.length());
    }
    boolean measured = value instanceof String || value instanceof Integer;
    return Optional.of("exceed max length")
        .filter(fault -> measured && value.toString().length() > wanted.length());
  }
}
