package samovar.script.api;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.ParsePosition;
import java.time.Instant;
import java.util.Date;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.ToLongBiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Field;
import samovar.data.Trim;
import samovar.data.Type;
import samovar.data.convert.Conversions;
import samovar.data.convert.DateMask;
import samovar.data.function.Dates;
import samovar.data.function.Rounding;
import samovar.data.function.Texts;

/** A field in compatibility mode. Each operation changes it and returns it. */
public final class Value extends ValueHolder {
  /** The content is as {@link JavaValues#toScript} gives it. */
  public Value(Field field, @Nullable Object content) {
    super(field, "".equals(content) ? null : content);
  }

  public Value(String name, @Nullable Object content) {
    super(Field.of(name, Type.STRING), null);
    setValue(content);
  }

  public Value Clone() {
    Value copy = new Value(field(), null);
    copy.setValue(this);
    return copy;
  }

  public Value nvl(Object other) {
    return isNull() ? become(other) : this;
  }

  public Value trim() {
    return text(Trim.BOTH::apply);
  }

  public Value ltrim() {
    return text(Trim.LEFT::apply);
  }

  public Value rtrim() {
    return text(Trim.RIGHT::apply);
  }

  public Value upper() {
    return text(text -> text.toUpperCase(conversions().locale()));
  }

  public Value lower() {
    return text(text -> text.toLowerCase(conversions().locale()));
  }

  public Value initcap() {
    return text(Texts::initCap);
  }

  public Value replace(@Nullable String old, @Nullable String replacement) {
    return text(text -> old == null || replacement == null ? null : text.replace(old, replacement));
  }

  public Value lpad(int length) {
    return lpad(length, " ");
  }

  /** Also cuts to the length. */
  public Value lpad(int length, String filler) {
    text(text -> Texts.padLeft(text, filler, length)).rightstr(length).setLength(length);
    return this;
  }

  public Value rpad(int length) {
    return rpad(length, " ");
  }

  /** Also cuts to the length. */
  public Value rpad(int length, String filler) {
    text(text -> Texts.padRight(text, filler, length)).leftstr(length).setLength(length);
    return this;
  }

  public Value substr(int from) {
    return substr(from, -1);
  }

  public Value substr(int from, int to) {
    return text(text -> from < 0 ? text : text.substring(from, to < 0 ? text.length() : to));
  }

  public Value leftstr(int length) {
    return text(text -> text.substring(0, Math.min(length, text.length())));
  }

  public Value rightstr(int length) {
    return text(text -> text.substring(Math.max(0, text.length() - length)));
  }

  public Value startsWith(String prefix) {
    return text(text -> text.startsWith(prefix));
  }

  public Value length() {
    return become((double) getStringLength());
  }

  public Value plus(Object other) {
    Value term = new Value("", other);
    return isString()
        ? become(getString() + term.getString())
        : orZero().calculate(term.orZero(), Double::sum, BigDecimal::add);
  }

  public Value minus(Object other) {
    return calculate(new Value("", other).orZero(), (a, b) -> a - b, BigDecimal::subtract);
  }

  public Value multiply(Object other) {
    Value factor = new Value("", other);
    if (isNumeric() && factor.isBigNumber()) {
      setType(ValueMeta.TYPE_BIGNUMBER);
    } else if (isInteger() && factor.getNumber() % 1 != 0) {
      setType(ValueMeta.TYPE_NUMBER);
    }
    return calculate(factor, (a, b) -> a * b, BigDecimal::multiply);
  }

  public Value divide(Object other) {
    RoundingMode mode = isInteger() ? RoundingMode.DOWN : RoundingMode.HALF_UP;
    return calculate(other, (a, b) -> a / b, (a, b) -> a.divide(b, mode));
  }

  public Value abs() {
    if (isInteger() && !isNull()) {
      return become(Math.abs(getInteger()));
    }
    return isBigNumber() ? exactly(BigDecimal::abs) : number(Math::abs);
  }

  public Value ceil() {
    return number(Math::ceil);
  }

  public Value floor() {
    return number(Math::floor);
  }

  public Value sqrt() {
    return number(Math::sqrt);
  }

  public Value round() {
    return number(Math::round);
  }

  public Value round(int places) {
    return isBigNumber()
        ? exactly(number -> number.setScale(places, RoundingMode.HALF_EVEN))
        : number(number -> Rounding.HALF_EVEN.round(number, places));
  }

  public Value power(double exponent) {
    return number(number -> Math.pow(number, exponent));
  }

  public Value mod(double divisor) {
    return number(number -> number - divisor * Math.floor(number / divisor));
  }

  public Value num2str(String... maskAndSymbols) {
    return isNull() ? this : become(numberFormat(maskAndSymbols).format(getNumber()));
  }

  public Value str2num(String... maskAndSymbols) {
    return text(
        text ->
            parsed(numberFormat(maskAndSymbols).parse(text, new ParsePosition(0)), "number")
                .doubleValue());
  }

  public Value dat2str(String mask) {
    return isNull() ? this : become(conversions().dateMask(mask).print(millis()));
  }

  public Value str2dat(String mask) {
    DateMask dates = conversions().dateMask(mask);
    return text(text -> Date.from(parsed(dates.parse(text, new ParsePosition(0)), "date")));
  }

  public Value dat2num() {
    return isNull() ? this : become(millis());
  }

  public Value num2dat() {
    return isNull() ? this : become(JavaValues.date(getInteger()));
  }

  public Value sysdate() {
    return become(Date.from(Instant.now()));
  }

  public Value add_days(int days) {
    return date((dates, date) -> dates.plusDays(date, days));
  }

  public Value add_months(int months) {
    return date((dates, date) -> dates.plusMonths(date, months));
  }

  public Value first_day() {
    return date((dates, date) -> dates.plusDays(date, (int) (1 - dates.dayOfMonth(date))));
  }

  public Value last_day() {
    return first_day().add_months(1).add_days(-1);
  }

  public Value trunc() {
    return isDate() ? date(Dates::startOfDay) : isInteger() ? this : floor();
  }

  /** The result has this value's type, and is null if either is. */
  private Value calculate(
      Object other, DoubleBinaryOperator real, BinaryOperator<BigDecimal> exact) {
    Value operand = new Value("", other);
    if (isNull() || operand.isNull()) {
      return become(null);
    }
    if (!isInteger() && !isBigNumber()) {
      return number(number -> real.applyAsDouble(number, operand.getNumber()));
    }
    BigDecimal right =
        isInteger() ? BigDecimal.valueOf(operand.getInteger()) : operand.getBigNumber();
    BigDecimal result = exact.apply(getBigNumber(), right);
    return become(isInteger() ? (Object) result.longValueExact() : result);
  }

  /** A zero of the same type in place of null. */
  private Value orZero() {
    return isNull() ? become(new Value("", 0.0).as(field().type())) : this;
  }

  private Value text(Function<String, @Nullable Object> change) {
    String text = getString();
    return text == null ? this : become(change.apply(text));
  }

  private Value number(DoubleUnaryOperator change) {
    if (!isNull() && !isNumeric()) {
      throw new BadValue(getName(), "a number is needed, and this is a " + getTypeDesc());
    }
    return isNull() ? this : become(change.applyAsDouble(getNumber()));
  }

  private Value exactly(UnaryOperator<BigDecimal> change) {
    BigDecimal number = getBigNumber();
    return number == null ? this : become(change.apply(number));
  }

  private Value date(ToLongBiFunction<Dates, Long> change) {
    Dates dates = new Dates(conversions().timeZone());
    return isNull() ? this : become(JavaValues.date(change.applyAsLong(dates, millis())));
  }

  private long millis() {
    if (!isDate()) {
      throw new BadValue(getName(), "a date is needed, and this is a " + getTypeDesc());
    }
    return getInteger();
  }

  private <T> T parsed(@Nullable T result, String kind) {
    if (result == null) {
      throw new BadValue(getName(), BadValue.quote(toString()) + " is no " + kind);
    }
    return result;
  }

  private Value become(@Nullable Object content) {
    setValue(content);
    return this;
  }

  /** From a mask and the decimal, grouping and currency symbols, each of which may be left off. */
  private static DecimalFormat numberFormat(String... given) {
    IntPredicate isGiven = i -> i < given.length && given[i] != null && !given[i].isEmpty();
    DecimalFormatSymbols symbols = DecimalFormatSymbols.getInstance(conversions().locale());
    if (isGiven.test(1)) {
      symbols.setDecimalSeparator(given[1].charAt(0));
    }
    if (isGiven.test(2)) {
      symbols.setGroupingSeparator(given[2].charAt(0));
    }
    if (isGiven.test(3)) {
      symbols.setCurrencySymbol(given[3]);
    }
    return new DecimalFormat(isGiven.test(0) ? given[0] : "#,##0.###", symbols);
  }

  private static Conversions conversions() {
    return CodeOwner.current().conversions();
  }
}
