package samovar.data.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.text.ParsePosition;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import samovar.data.ByteSink;
import samovar.data.Failure;
import samovar.data.Format;
import samovar.data.TextColumn;

/** A {@link DecimalFormat} that threads can share, with the tuned forms of it where they apply. */
public final class NumberMask {
  /** Print no more fraction digits than the mask has. */
  static final int AS_MASKED = -1;

  private final ThreadLocal<DecimalFormat> formats;
  private final char decimal;
  private final char grouping;
  private final int groupSize;
  private final @Nullable DecimalLayout layout;
  private final @Nullable PlainDecimals plainDecimals;
  private final @Nullable Affixes affixes;

  /** An empty mask means the locale's own, which groups digits. */
  NumberMask(String mask, Format format, Locale locale, int mostFractionDigits) {
    this(mask, withFraction(compile(mask, format, locale), mostFractionDigits));
  }

  /** Takes over a format that was made of the mask. */
  public NumberMask(String mask, DecimalFormat prototype) {
    DecimalFormatSymbols symbols = prototype.getDecimalFormatSymbols();
    formats = ThreadLocal.withInitial(() -> (DecimalFormat) prototype.clone());
    decimal = symbols.getDecimalSeparator();
    grouping = symbols.getGroupingSeparator();
    groupSize = prototype.isGroupingUsed() ? prototype.getGroupingSize() : 0;
    boolean tunable =
        mask.indexOf('E') < 0
            && mask.indexOf('¤') < 0
            && symbols.getZeroDigit() == '0'
            && isAsciiMark(decimal)
            && (groupSize == 0 || isAsciiMark(grouping));
    layout = tunable ? new DecimalLayout(prototype, decimal, grouping, groupSize) : null;
    affixes = hasPlainAffixes(prototype) ? null : Affixes.of(prototype);
    plainDecimals =
        tunable && prototype.getMultiplier() == 1 && (affixes != null || hasPlainAffixes(prototype))
            ? new PlainDecimals(decimal, grouping, groupSize == 3)
            : null;
  }

  /** Prints to bytes, if the mask allows. */
  @Nullable DecimalLayout layout() {
    return layout;
  }

  /** Parses from bytes, if the mask allows. */
  @Nullable PlainDecimals plainDecimals() {
    return plainDecimals;
  }

  /** The values as {@link #plainDecimals} takes them. */
  TextColumn withoutAffixes(TextColumn text) {
    return affixes == null ? text : affixes.strip(text);
  }

  char groupingSymbol() {
    return grouping;
  }

  public String print(Number value) {
    ByteSink sink = new ByteSink(0);
    return layout != null && layout.print(value, sink)
        ? new String(sink.array(), 0, sink.size(), UTF_8)
        : printUntuned(value);
  }

  String printUntuned(Number value) {
    return formats.get().format(value);
  }

  public @Nullable Number parse(String text, ParsePosition position, boolean exact) {
    DecimalFormat format = formats.get();
    format.setParseBigDecimal(exact);
    return format.parse(text, position);
  }

  /** Whether the number in the first {@code end} characters has a last group of the wrong size. */
  boolean hasStrayGrouping(String text, int end) {
    if (groupSize == 0 || grouping == decimal) {
      return false;
    }
    int last = text.lastIndexOf(grouping, end - 1);
    int digits = 0;
    while (last + 1 + digits < end && Character.isDigit(text.charAt(last + 1 + digits))) {
      digits++;
    }
    boolean betweenDigits = last > 0 && digits > 0 && Character.isDigit(text.charAt(last - 1));
    boolean leading = last >= 0 && digits > 0 && (last == 0 || text.charAt(last - 1) == '-');
    return (betweenDigits || leading) && digits != 3 && digits != groupSize;
  }

  private static DecimalFormat compile(String mask, Format format, Locale locale) {
    DecimalFormat compiled = (DecimalFormat) NumberFormat.getInstance(locale);
    DecimalFormatSymbols symbols = compiled.getDecimalFormatSymbols();
    if (!format.currency().isEmpty()) {
      symbols.setCurrencySymbol(format.currency());
    }
    if (!format.grouping().isEmpty()) {
      symbols.setGroupingSeparator(format.grouping().charAt(0));
    }
    if (!format.decimal().isEmpty()) {
      symbols.setDecimalSeparator(format.decimal().charAt(0));
    }
    // Kettle's Java 11 has no separate grouping symbol for money.
    symbols.setMonetaryGroupingSeparator(symbols.getGroupingSeparator());
    compiled.setDecimalFormatSymbols(symbols);
    try {
      if (!mask.isEmpty()) {
        compiled.applyPattern(mask);
      }
    } catch (IllegalArgumentException e) {
      throw new Failure("'" + mask + "' is not a number mask: " + e.getMessage(), e);
    }
    return compiled;
  }

  private static DecimalFormat withFraction(DecimalFormat format, int mostDigits) {
    if (mostDigits != AS_MASKED) {
      format.setMaximumFractionDigits(mostDigits);
    }
    return format;
  }

  private static boolean isAsciiMark(char symbol) {
    return symbol < 0x80 && symbol != '-' && !Character.isLetterOrDigit(symbol);
  }

  private static boolean hasPlainAffixes(DecimalFormat format) {
    return format.getPositivePrefix().isEmpty()
        && format.getPositiveSuffix().isEmpty()
        && format.getNegativePrefix().equals("-")
        && format.getNegativeSuffix().isEmpty();
  }
}
