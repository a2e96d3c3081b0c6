package samovar.steps.calculator;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongBinaryOperator;
import samovar.data.BadValue;
import samovar.data.Field;
import samovar.data.Type;
import samovar.data.function.Rounding;
import samovar.model.StepContext;
import samovar.steps.Settings;

/** Arithmetic in one numeric type, which all terms that it is given have. */
final class Arithmetic {
  private final Type type;
  private final Operands operands;

  Arithmetic(Type type, Operands operands) {
    this.type = operands.numeric(type);
    this.operands = operands;
  }

  Term a() {
    return operands.a().as(type);
  }

  Term b() {
    return operands.b().as(type);
  }

  Term c() {
    return operands.c().as(type);
  }

  Term hundred() {
    return cast(Term.constant(Type.INTEGER, 100L), type);
  }

  Term plus(Term left, Term right) {
    return combine(
        left, right, guarded(Math::addExact, Long::sum, "+"), Double::sum, BigDecimal::add);
  }

  Term minus(Term left, Term right) {
    return combine(
        left,
        right,
        guarded(Math::subtractExact, (x, y) -> x - y, "-"),
        (x, y) -> x - y,
        BigDecimal::subtract);
  }

  Term times(Term left, Term right) {
    return combine(
        left,
        right,
        guarded(Math::multiplyExact, (x, y) -> x * y, "*"),
        (x, y) -> x * y,
        (x, y) -> tidy(x.multiply(y)));
  }

  Term over(Term left, Term right) {
    MathContext digits = divisionDigits(operands.context());
    return combine(
        left,
        right,
        (x, y) -> x / divisor(y),
        (x, y) -> x / y,
        (x, y) -> tidy(quotient(x, divisor(y), digits)));
  }

  Term remainder(Term left, Term right) {
    return combine(
        left,
        right,
        (x, y) -> x % divisor(y),
        (x, y) -> x % y,
        (x, y) -> tidy(x.remainder(divisor(y))));
  }

  /** {@code percent} per cent of {@code whole}. */
  Term share(Term whole, Term percent) {
    return over(times(whole, percent), hundred());
  }

  Term squareRoot(Term term) {
    return cast(cast(term, Type.NUMBER).mapDoubles(this::squareRoot), type);
  }

  Term hypotenuse(Term left, Term right) {
    return cast(
        cast(left, Type.NUMBER)
            .combineDoubles(cast(right, Type.NUMBER), (x, y) -> Math.sqrt(x * x + y * y)),
        type);
  }

  Term abs(Term term) {
    return switch (type) {
      case INTEGER -> term.mapLongs(type, Math::absExact);
      case NUMBER -> term.mapDoubles(Math::abs);
      default -> term.mapDecimals(BigDecimal::abs);
    };
  }

  Term ceiling(Term term) {
    return whole(term, Math::ceil, Rounding.CEILING);
  }

  Term floor(Term term) {
    return whole(term, Math::floor, Rounding.FLOOR);
  }

  Term round(Term term, Rounding rounding) {
    return whole(term, x -> rounding.round(x, 0), rounding);
  }

  /** The {@code places} are Integers. */
  Term round(Term term, Term places, Rounding rounding) {
    return combine(
        term,
        cast(places, type),
        rounding::round,
        (x, y) -> rounding.round(x, (long) y),
        (x, y) -> rounding.round(x, y.longValue()));
  }

  /** Each row has its own {@linkplain Rounding#ofCode mode}. */
  Term round(Term term, Term places, Term modes) {
    return Term.boxed(
        type,
        row -> round(row[0], (Long) row[1], Rounding.ofCode((Long) row[2])),
        term,
        places,
        modes);
  }

  private static Object round(Object value, long places, Rounding rounding) {
    if (rounding == Rounding.UNNECESSARY && places == 0) {
      return value;
    }
    if (value instanceof Long whole) {
      return rounding.round(whole, places);
    }
    if (value instanceof Double real) {
      return rounding.round(real, places);
    }
    return rounding.round((BigDecimal) value, places);
  }

  private Term whole(Term term, DoubleUnaryOperator onNumbers, Rounding rounding) {
    return switch (type) {
      case INTEGER -> term;
      case NUMBER -> term.mapDoubles(onNumbers);
      default -> term.mapDecimals(x -> rounding.round(x, 0));
    };
  }

  private Term combine(
      Term left,
      Term right,
      LongBinaryOperator onIntegers,
      DoubleBinaryOperator onNumbers,
      BinaryOperator<BigDecimal> onBigNumbers) {
    return switch (type) {
      case INTEGER -> left.combineLongs(right, type, onIntegers);
      case NUMBER -> left.combineDoubles(right, onNumbers);
      default -> left.combineDecimals(right, onBigNumbers);
    };
  }

  private Term cast(Term term, Type to) {
    Field field = operands.calculation().result().withType(term.type());
    return term.converted(to, operands.context().conversions().converter(field, to));
  }

  /** Kettle lets an Integer wrap round without a word. */
  private LongBinaryOperator guarded(
      LongBinaryOperator exact, LongBinaryOperator wrapping, String sign) {
    return (x, y) -> {
      try {
        return exact.applyAsLong(x, y);
      } catch (ArithmeticException e) {
        String problem =
            x + " " + sign + " " + y + " is too large for an Integer. Make field A a BigNumber.";
        operands.context().guard().trip(operands.problem(problem));
        return wrapping.applyAsLong(x, y);
      }
    };
  }

  private double squareRoot(double value) {
    if (value >= 0) {
      return Math.sqrt(value);
    }
    throw operands.problem(value + " has no square root");
  }

  private long divisor(long value) {
    if (value == 0) {
      throw divisionByZero();
    }
    return value;
  }

  private BigDecimal divisor(BigDecimal value) {
    if (value.signum() == 0) {
      throw divisionByZero();
    }
    return value;
  }

  private BadValue divisionByZero() {
    return operands.problem("division by zero, as '" + operands.calculation().b() + "' is 0");
  }

  private static BigDecimal quotient(BigDecimal dividend, BigDecimal divisor, MathContext digits) {
    if (digits.getPrecision() == 0 && isEndless(dividend, divisor)) {
      return dividend.divide(divisor, MathContext.DECIMAL128);
    }
    try {
      return dividend.divide(divisor, digits);
    } catch (ArithmeticException inexact) {
      return dividend.divide(divisor, MathContext.DECIMAL128);
    }
  }

  /**
   * Whether a factor of the divisor other than 2 and 5 does not cancel. To learn that from an
   * exception takes longer than the division.
   */
  private static boolean isEndless(BigDecimal dividend, BigDecimal divisor) {
    BigInteger factors = divisor.unscaledValue();
    if (factors.signum() == 0 || factors.bitLength() >= Long.SIZE) {
      return false;
    }
    long rest = factors.longValue() >> factors.getLowestSetBit();
    while (rest % 5 == 0) {
      rest /= 5;
    }
    return dividend.unscaledValue().remainder(BigInteger.valueOf(rest)).signum() != 0;
  }

  /** A whole result loses its scale, and any other keeps it. */
  private static BigDecimal tidy(BigDecimal value) {
    BigDecimal whole = value.setScale(0, RoundingMode.DOWN);
    return whole.compareTo(value) == 0 ? whole : value;
  }

  private static MathContext divisionDigits(StepContext context) {
    String name = "KETTLE_BIGDECIMAL_DIVISION_PRECISION";
    long digits =
        Settings.wholeNumber(
            requireNonNullElse(context.variables().get(name), ""), -1, name, context);
    if (digits < 0) {
      return MathContext.UNLIMITED;
    }
    String chosen = context.variables().get("KETTLE_BIGDECIMAL_DIVISION_ROUNDING_MODE");
    RoundingMode mode =
        Arrays.stream(RoundingMode.values())
            .filter(each -> each.name().equals(chosen))
            .findAny()
            .orElse(RoundingMode.HALF_EVEN);
    return new MathContext((int) digits, mode);
  }
}
