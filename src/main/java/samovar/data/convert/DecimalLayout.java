package samovar.data.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import samovar.data.ByteSink;

/**
 * Tuned code: prints numbers to bytes exactly as a {@link DecimalFormat} without exponent does.
 * Each method returns false, having written nothing, for a value that it is not sure of.
 */
final class DecimalLayout {
  /** Any decimal of this many digits survives the way through a double. */
  private static final int EXACT_DIGITS = 15;

  private static final double EXACT_LIMIT = 1e15;

  private final byte[] positivePrefix;
  private final byte[] positiveSuffix;
  private final byte[] negativePrefix;
  private final byte[] negativeSuffix;
  private final int multiplier;
  private final int leastWhole;
  private final int leastFraction;
  private final int mostFraction;
  private final boolean pointAlwaysShown;
  private final byte decimal;
  private final byte grouping;
  private final int groupSize;
  private final int widest;

  DecimalLayout(DecimalFormat format, char decimal, char grouping, int groupSize) {
    positivePrefix = format.getPositivePrefix().getBytes(UTF_8);
    positiveSuffix = format.getPositiveSuffix().getBytes(UTF_8);
    negativePrefix = format.getNegativePrefix().getBytes(UTF_8);
    negativeSuffix = format.getNegativeSuffix().getBytes(UTF_8);
    multiplier = format.getMultiplier();
    leastWhole = format.getMinimumIntegerDigits();
    leastFraction = format.getMinimumFractionDigits();
    mostFraction = format.getMaximumFractionDigits();
    pointAlwaysShown = format.isDecimalSeparatorAlwaysShown();
    this.decimal = (byte) decimal;
    this.grouping = (byte) grouping;
    this.groupSize = groupSize;
    int affixes =
        positivePrefix.length
            + positiveSuffix.length
            + negativePrefix.length
            + negativeSuffix.length;
    widest =
        affixes
            + 2 * (leastWhole + Digits.MOST_IN_LONG + 1)
            + leastFraction
            + Digits.MOST_IN_LONG
            + 1;
  }

  boolean print(Number value, ByteSink sink) {
    if (value instanceof Long whole) {
      return print(whole.longValue(), sink);
    }
    if (value instanceof Double real) {
      return print(real.doubleValue(), sink);
    }
    return value instanceof BigDecimal decimal && print(decimal, sink);
  }

  boolean print(long value, ByteSink sink) {
    if (value == Long.MIN_VALUE || multiplier != 1) {
      return false;
    }
    write(value < 0, Math.abs(value), 0, 0, sink);
    return true;
  }

  boolean print(double value, ByteSink sink) {
    double size = Math.abs(value) * multiplier;
    if (!(size < EXACT_LIMIT)) {
      return false;
    }
    long whole = (long) size;
    int scale = Math.min(mostFraction, EXACT_DIGITS - Digits.count(whole));
    long unit = Digits.powerOfTen(scale);
    double scaled = size * (double) unit;
    double rounded = Math.rint(scaled);
    if (scale < mostFraction) {
      // The mask has room for more digits, so these must be all that there are.
      if (rounded / (double) unit != size) {
        return false;
      }
    } else if (Math.abs(rounded - scaled) == 0.5) {
      if (scaled < 1 || scale == 0) {
        return false;
      }
      // The product looks like a tie; its rounding error tells whether it is one.
      double error = Math.fma(size, (double) unit, -scaled);
      rounded = error == 0 ? rounded : scaled + Math.copySign(0.5, error);
    }
    long fraction = (long) rounded - whole * unit;
    if (fraction == unit) {
      whole++;
      fraction = 0;
    }
    write(Double.doubleToRawLongBits(value) < 0, whole, fraction, scale, sink);
    return true;
  }

  boolean print(BigDecimal value, ByteSink sink) {
    int scale = Math.max(0, Math.min(value.scale(), mostFraction));
    if (multiplier != 1
        || scale > Digits.MOST_IN_LONG
        || (long) value.precision() - value.scale() + scale >= Digits.MOST_IN_LONG) {
      return false;
    }
    if (value.scale() > scale && value.scale() - scale >= value.precision()) {
      return false; // DecimalFormat has its own way with values below the last digit.
    }
    long unscaled =
        Math.abs(
            value.setScale(scale, RoundingMode.HALF_EVEN).scaleByPowerOfTen(scale).longValue());
    long unit = Digits.powerOfTen(scale);
    write(value.signum() < 0, unscaled / unit, unscaled % unit, scale, sink);
    return true;
  }

  /** Writes {@code whole + fraction / 10^scale}. */
  private void write(boolean negative, long whole, long fraction, int scale, ByteSink sink) {
    byte[] bytes = sink.reserve(widest);
    int at = writeAffix(negative ? negativePrefix : positivePrefix, bytes, sink.size());
    boolean hasFraction = leastFraction > 0 || fraction != 0;
    int wholeDigits =
        Math.max(Digits.count(whole), hasFraction ? leastWhole : Math.max(1, leastWhole));
    at = Digits.write(whole, wholeDigits, bytes, at);
    if (groupSize > 0 && wholeDigits > groupSize) {
      at = insertGrouping(wholeDigits, bytes, at);
    }
    if (hasFraction || pointAlwaysShown) {
      bytes[at++] = decimal;
      at = writeFraction(fraction, scale, bytes, at);
    }
    sink.setSize(writeAffix(negative ? negativeSuffix : positiveSuffix, bytes, at));
  }

  private int writeFraction(long fraction, int scale, byte[] bytes, int start) {
    int at = Digits.write(fraction, scale, bytes, start);
    while (at - start > leastFraction && bytes[at - 1] == '0') {
      at--;
    }
    while (at - start < leastFraction) {
      bytes[at++] = '0';
    }
    return at;
  }

  /** Spreads the digits that end at {@code end} apart, from the right. */
  private int insertGrouping(int digits, byte[] bytes, int end) {
    int marks = (digits - 1) / groupSize;
    int from = end;
    int to = end + marks;
    while (to > from) {
      for (int i = 0; i < groupSize; i++) {
        bytes[--to] = bytes[--from];
      }
      bytes[--to] = grouping;
    }
    return end + marks;
  }

  private static int writeAffix(byte[] affix, byte[] bytes, int at) {
    for (byte next : affix) {
      bytes[at++] = next;
    }
    return at;
  }
}
