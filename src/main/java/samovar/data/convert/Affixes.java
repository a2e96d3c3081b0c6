package samovar.data.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.TextColumn;
import samovar.data.Words;

/**
 * Takes off what a mask has around its digits, so that {@link PlainDecimals} can read {@code
 * ($1,200.50)} as {@code -1,200.50}.
 */
final class Affixes {
  private final Pair positive;
  private final Pair negative;

  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Pair(byte[] prefix, byte[] suffix) {
    Pair(String prefix, String suffix) {
      this(prefix.getBytes(UTF_8), suffix.getBytes(UTF_8));
    }

    /** Whether the text is these two, with a digit next to each. */
    boolean encloses(byte[] bytes, int from, int to) {
      int start = from + prefix.length;
      int end = to - suffix.length;
      return start < end
          && isDigit(bytes[start])
          && isDigit(bytes[end - 1])
          && Words.startsWith(bytes, from, to, prefix)
          && Words.startsWith(bytes, end, to, suffix);
    }
  }

  private Affixes(DecimalFormat format) {
    positive = new Pair(format.getPositivePrefix(), format.getPositiveSuffix());
    negative = new Pair(format.getNegativePrefix(), format.getNegativeSuffix());
  }

  /** Null if one of them could be taken for a part of the number. */
  static @Nullable Affixes of(DecimalFormat format) {
    DecimalFormatSymbols symbols = format.getDecimalFormatSymbols();
    List<String> suffixes = List.of(format.getPositiveSuffix(), format.getNegativeSuffix());
    String all =
        format.getPositivePrefix() + format.getNegativePrefix() + String.join("", suffixes);
    List<String> continuations =
        List.of(
            String.valueOf(symbols.getDecimalSeparator()),
            String.valueOf(symbols.getGroupingSeparator()),
            symbols.getExponentSeparator());
    boolean distinct =
        all.chars().noneMatch(Character::isDigit)
            && !all.contains(symbols.getNaN())
            && suffixes.stream()
                .noneMatch(suffix -> continuations.stream().anyMatch(suffix::startsWith));
    return distinct ? new Affixes(format) : null;
  }

  /** A value that has not just one of the pairs becomes null. */
  TextColumn strip(TextColumn text) {
    TextColumn.Builder bare = new TextColumn.Builder(text.size(), (int) text.textBytes());
    for (int row = 0; row < text.size(); row++) {
      int from = text.start(row);
      int to = from + text.lengthOrZero(row);
      boolean isNegative = negative.encloses(text.bytes(), from, to);
      if (isNegative == positive.encloses(text.bytes(), from, to)) {
        bare.add(null);
        continue;
      }
      if (isNegative) {
        bare.sink().put('-');
      }
      Pair pair = isNegative ? negative : positive;
      int start = from + pair.prefix().length;
      bare.sink().put(text.bytes(), start, to - pair.suffix().length - start);
      bare.endValue();
    }
    return bare.build();
  }

  private static boolean isDigit(byte next) {
    return next >= '0' && next <= '9';
  }
}
