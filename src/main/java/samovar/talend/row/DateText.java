package samovar.talend.row;

import java.text.ParsePosition;
import java.time.Instant;
import java.util.Date;
import org.jspecify.annotations.Nullable;
import samovar.data.convert.DateMask;

/**
 * Reads dates as Talend does. It reads two patterns by position: they take any separators and any
 * text after the date, but need all their digits.
 */
public final class DateText {
  private DateText() {}

  public static boolean isReadByPosition(DateMask mask) {
    return mask.pattern().equals("yyyy-MM-dd") || mask.pattern().equals("yyyy-MM-dd HH:mm:ss");
  }

  /** The value of a column, which may have only space around it. Blank text is null. */
  public static @Nullable Date parseWhole(String text, DateMask mask) {
    String trimmed = text.trim();
    if (trimmed.isEmpty()) {
      return null;
    }
    ParsePosition end = new ParsePosition(0);
    Date date = parse(trimmed, mask, end);
    if (date == null || (end.getIndex() < trimmed.length() && !isReadByPosition(mask))) {
      throw new RuntimeException("Unparseable date: \"" + trimmed + "\"");
    }
    return date;
  }

  /** The date that a text starts with, or null. */
  public static @Nullable Date parseStart(String text, DateMask mask) {
    return parse(text, mask, new ParsePosition(0));
  }

  private static @Nullable Date parse(String text, DateMask mask, ParsePosition end) {
    String regular = isReadByPosition(mask) ? digitsIn(mask.pattern(), text) : text;
    Instant parsed = regular == null ? null : mask.parse(regular, end);
    return parsed == null ? null : Date.from(parsed);
  }

  /** The pattern with the text's digits in place of its letters; null if one is missing. */
  private static @Nullable String digitsIn(String pattern, String text) {
    char[] filled = pattern.toCharArray();
    for (int at = 0; at < filled.length; at++) {
      if (Character.isLetter(filled[at])) {
        if (at >= text.length() || !Character.isDigit(text.charAt(at))) {
          return null;
        }
        filled[at] = text.charAt(at);
      }
    }
    return new String(filled);
  }
}
