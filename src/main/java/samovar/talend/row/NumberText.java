package samovar.talend.row;

/** Prints numbers as Java does, and doubles with few decimals several times as fast. */
public final class NumberText {
  private static final int UNITS = 10_000;
  private static final int DECIMALS = 4;

  private NumberText() {}

  public static String of(Object value) {
    return value instanceof Double number ? of(number.doubleValue()) : value.toString();
  }

  private static String of(double value) {
    double size = Math.abs(value);
    long units = Math.round(size * UNITS);
    // Outside these bounds Java prints an exponent.
    if (size < 1e-3 || size >= 1e7 || (double) units / UNITS != size) {
      return Double.toString(value);
    }
    char[] text = new char[16];
    int from = text.length;
    for (int digit = 0; units > 0 || digit <= DECIMALS; digit++) {
      if (digit == DECIMALS) {
        text[--from] = '.';
      }
      text[--from] = (char) ('0' + units % 10);
      units /= 10;
    }
    if (value < 0) {
      text[--from] = '-';
    }
    int to = text.length;
    while (text[to - 1] == '0' && text[to - 2] != '.') {
      to--;
    }
    return new String(text, from, to - from);
  }
}
