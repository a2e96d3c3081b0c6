package samovar.data.convert;

import java.util.Arrays;
import samovar.data.Words;

/** Tuned code: writes decimal digits to bytes. */
final class Digits {
  static final int MOST_IN_LONG = 18;

  private static final int WIDEST = 3 * Long.BYTES;

  private static final long[] POWERS = new long[MOST_IN_LONG + 1];
  private static final int EIGHT_DIGITS = 100_000_000;
  private static final long ZEROS = Words.spread('0');

  static {
    POWERS[0] = 1;
    for (int i = 1; i < POWERS.length; i++) {
      POWERS[i] = 10 * POWERS[i - 1];
    }
  }

  private Digits() {}

  static long powerOfTen(int exponent) {
    return POWERS[exponent];
  }

  /** How many digits a value that is not negative has; zero has none. */
  static int count(long value) {
    // 1233 / 4096 is just under log10(2).
    int estimate = ((Long.SIZE - Long.numberOfLeadingZeros(value)) * 1233) >>> 12;
    return estimate + (int) ((POWERS[estimate] - 1 - value) >>> 63);
  }

  /**
   * Writes a value of at most {@code width} digits, padded with zeros, and returns the place after
   * it. It may overwrite eight bytes past that.
   */
  static int write(long value, int width, byte[] bytes, int at) {
    if (width > WIDEST) {
      Arrays.fill(bytes, at, at + width - WIDEST, (byte) '0');
      return write(value, WIDEST, bytes, at + width - WIDEST);
    }
    if (width > Long.BYTES) {
      at = write(value / EIGHT_DIGITS, width - Long.BYTES, bytes, at);
      value %= EIGHT_DIGITS;
      width = Long.BYTES;
    }
    Words.set(bytes, at, eightDigits((int) value) >>> (8 * (Long.BYTES - width)));
    return at + width;
  }

  /** Splits in halves three times, dividing all lanes of the word at once. */
  private static long eightDigits(int value) {
    long quads = value / 10_000 | (long) (value % 10_000) << 32;
    long hundreds = ((quads * 10_486) >>> 20) & 0x0000007F0000007FL;
    long pairs = hundreds | (quads - 100 * hundreds) << 16;
    long tens = ((pairs * 103) >>> 10) & 0x000F000F000F000FL;
    return tens | (pairs - 10 * tens) << 8 | ZEROS;
  }
}
