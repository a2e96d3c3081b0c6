package samovar.talend.row;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import routines.system.Document;
import samovar.data.Failure;
import samovar.data.convert.Conversions;
import samovar.data.convert.DateMask;

/** Reads and prints the values of one column as Talend does. For any thread. */
@SuppressWarnings("JavaUtilDate") // The type of Talend's dates.
public final class ValueText {
  /** The symbols of numbers, which a component's "advanced separator" option changes. */
  public record Symbols(String thousands, String decimal) {
    public static final Symbols JAVA = new Symbols("", ".");

    public boolean areJavas() {
      return thousands.isEmpty() && decimal.equals(".");
    }
  }

  private static final int MOST_DECIMALS = 100_000;

  private final Attribute attribute;
  private final Symbols symbols;
  private final @Nullable DateMask dates;

  public ValueText(Attribute attribute, Conversions conversions) {
    this(attribute, conversions, Symbols.JAVA, false);
  }

  /** With {@code strictDates}, 30 February is an error. */
  public ValueText(
      Attribute attribute, Conversions conversions, Symbols symbols, boolean strictDates) {
    this.attribute = attribute;
    this.symbols = symbols;
    if (attribute.type() == JavaType.BIG_DECIMAL && attribute.precision() > MOST_DECIMALS) {
      throw new Failure(
          "column '%s' has the precision %d, and may have at most %d"
              .formatted(attribute.name(), attribute.precision(), MOST_DECIMALS));
    }
    if (attribute.type() != JavaType.DATE) {
      dates = null;
    } else if (strictDates) {
      dates = conversions.dateMask(attribute.pattern());
    } else {
      dates = conversions.lenientDateMask(attribute.pattern());
    }
  }

  public static List<ValueText> of(List<Attribute> attributes, Conversions conversions) {
    return of(attributes, conversions, Symbols.JAVA);
  }

  public static List<ValueText> of(
      List<Attribute> attributes, Conversions conversions, Symbols symbols) {
    return attributes.stream()
        .map(column -> new ValueText(column, conversions, symbols, false))
        .toList();
  }

  /** Prints as {@link Date#toString} does, in the run's time zone. */
  public static DateMask javaDateMask(Conversions conversions) {
    return conversions.dateMask(
        "EEE MMM dd HH:mm:ss zzz yyyy", Locale.US, conversions.timeZone(), false);
  }

  public Attribute attribute() {
    return attribute;
  }

  public Symbols symbols() {
    return symbols;
  }

  /** Only a date has one. */
  public DateMask dateMask() {
    return requireNonNull(dates);
  }

  /** Throws the exception that Talend's own parser would, whose text gets into rejected rows. */
  public @Nullable Object parse(String text) {
    try {
      return parseByType(text);
    } catch (RuntimeException e) {
      e.addSuppressed(new Misfit(attribute, text));
      throw e;
    }
  }

  private @Nullable Object parseByType(String text) {
    return switch (attribute.type()) {
      case STRING, OBJECT -> text;
      case CHARACTER -> text.charAt(0);
      case BYTE -> Byte.decode(plain(text));
      case SHORT -> Short.valueOf(plain(text));
      case INTEGER -> Integer.valueOf(plain(text));
      case LONG -> Long.valueOf(plain(text));
      case FLOAT -> Float.valueOf(plain(text));
      case DOUBLE -> Double.valueOf(plain(text));
      case BIG_DECIMAL -> parseDecimal(plain(text));
      case BOOLEAN -> text.equals("1") || text.equalsIgnoreCase("true");
      case DATE -> DateText.parseWhole(text, dateMask());
      case BYTES -> text.getBytes(UTF_8);
      case LIST -> new ArrayList<>(List.of(text.replaceAll("^\\[|]$", "").split(", ?", -1)));
      case DOCUMENT -> Document.parse(text);
    };
  }

  /** A value of any class as one of this column. */
  public @Nullable Object convert(@Nullable Object value) {
    if (value == null || attribute.type() == JavaType.OBJECT) {
      return value;
    }
    if (value instanceof Number number && attribute.type().inBatch().isNumeric()) {
      return narrow(number);
    }
    if (value instanceof Date date && attribute.type() == JavaType.LONG) {
      return date.getTime();
    }
    if (value instanceof Boolean truth && attribute.type().inBatch().isNumeric()) {
      return narrow(truth ? 1 : 0);
    }
    return switch (attribute.type()) {
      case DATE -> value instanceof Long millis ? new Date(millis) : keptIf(Date.class, value);
      case BYTES -> keptIf(byte[].class, value);
      case LIST -> keptIf(List.class, value);
      case DOCUMENT -> keptIf(Document.class, value);
      default -> parse(value instanceof byte[] bytes ? new String(bytes, UTF_8) : value.toString());
    };
  }

  /** As in a file. */
  public String print(Object value) {
    if (value instanceof Date date && dates != null) {
      return dates.print(date.getTime());
    }
    if (value instanceof byte[] bytes) {
      return new String(bytes, UTF_8);
    }
    String text =
        value instanceof BigDecimal decimal ? printDecimal(decimal) : NumberText.of(value);
    return value instanceof Number && !symbols.areJavas() ? withSymbols(text) : text;
  }

  /** As on the console, where numbers have no exponent. */
  public String show(Object value) {
    String text = print(value);
    boolean floating = value instanceof Double || value instanceof Float;
    return floating && text.contains("E") ? new BigDecimal(text).toPlainString() : text;
  }

  private @Nullable Object keptIf(Class<?> type, Object value) {
    return type.isInstance(value) ? value : parse(value.toString());
  }

  private Object narrow(Number number) {
    return switch (attribute.type()) {
      case BYTE -> number.byteValue();
      case SHORT -> number.shortValue();
      case INTEGER -> number.intValue();
      case LONG -> number.longValue();
      case FLOAT -> number.floatValue();
      case DOUBLE -> number.doubleValue();
      default -> number instanceof BigDecimal ? number : new BigDecimal(NumberText.of(number));
    };
  }

  private String plain(String number) {
    return symbols.areJavas()
        ? number
        : number.replace(symbols.thousands(), "").replace(symbols.decimal(), ".");
  }

  private static BigDecimal parseDecimal(String text) {
    try {
      return new BigDecimal(text);
    } catch (NumberFormatException e) {
      throw new NumberFormatException("Incorrect input \"" + text + "\" for BigDecimal.");
    }
  }

  private String printDecimal(BigDecimal value) {
    int precision = attribute.precision();
    return (precision < 0 ? value : value.setScale(precision, RoundingMode.HALF_UP))
        .toPlainString();
  }

  private String withSymbols(String number) {
    int point = number.indexOf('.');
    int wholeEnd = point < 0 ? number.length() : point;
    StringBuilder text = new StringBuilder(number);
    if (point >= 0) {
      text.replace(point, point + 1, symbols.decimal());
    }
    for (int at = wholeEnd - 3; at > 0 && Character.isDigit(number.charAt(at - 1)); at -= 3) {
      text.insert(at, symbols.thousands());
    }
    return text.toString();
  }
}
