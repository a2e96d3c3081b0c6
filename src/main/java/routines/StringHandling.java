package routines;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import samovar.talend.runtime.Session;

/**
 * Functions of text. Null gives null, or where a number is due -1 for a position and 0 for a count.
 */
public final class StringHandling {
  private StringHandling() {}

  /** Whether the characters are in alphabetical order. */
  public static boolean ALPHA(@Nullable String text) {
    return text != null
        && IntStream.range(1, text.length()).allMatch(at -> text.charAt(at - 1) <= text.charAt(at));
  }

  public static boolean IS_ALPHA(@Nullable String text) {
    return text != null && text.chars().allMatch(Character::isLetter);
  }

  /** Replaces each match of a regular expression. */
  public static @Nullable String CHANGE(
      @Nullable String text, @Nullable String regex, @Nullable String replacement) {
    if (text == null || regex == null || replacement == null) {
      return text;
    }
    return Session.current().pattern(regex).matcher(text).replaceAll(replacement);
  }

  public static @Nullable String EREPLACE(
      @Nullable String text, @Nullable String regex, @Nullable String replacement) {
    return CHANGE(text, regex, replacement);
  }

  /** Occurrences may overlap. */
  public static int COUNT(@Nullable String text, @Nullable String part) {
    if (text == null || part == null || part.isEmpty()) {
      return 0;
    }
    int count = 0;
    for (int at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) {
      count++;
    }
    return count;
  }

  public static @Nullable String DOWNCASE(@Nullable String text) {
    return text == null ? null : text.toLowerCase(Locale.getDefault());
  }

  public static @Nullable String UPCASE(@Nullable String text) {
    return text == null ? null : text.toUpperCase(Locale.getDefault());
  }

  public static @Nullable String DQUOTE(@Nullable String text) {
    return text == null ? null : '"' + text + '"';
  }

  public static @Nullable String SQUOTE(@Nullable String text) {
    return text == null ? null : "'" + text + "'";
  }

  /** From 0. */
  public static int INDEX(@Nullable String text, @Nullable String part) {
    return text == null || part == null ? -1 : text.indexOf(part);
  }

  public static @Nullable String LEFT(@Nullable String text, int length) {
    return text == null ? null : text.substring(0, Math.min(length, text.length()));
  }

  public static @Nullable String RIGHT(@Nullable String text, int length) {
    return text == null ? null : text.substring(text.length() - Math.min(length, text.length()));
  }

  /** -1 for null. */
  public static int LEN(@Nullable String text) {
    return text == null ? -1 : text.length();
  }

  public static String SPACE(int count) {
    return STR(' ', count);
  }

  public static String STR(char letter, int count) {
    return String.valueOf(letter).repeat(Math.max(0, count));
  }

  public static @Nullable String TRIM(@Nullable String text) {
    return text == null ? null : text.trim();
  }

  /** Trims the back. */
  public static @Nullable String BTRIM(@Nullable String text) {
    return text == null ? null : ("." + text).trim().substring(1);
  }

  /** Trims the front. */
  public static @Nullable String FTRIM(@Nullable String text) {
    if (text == null) {
      return null;
    }
    String trimmed = (text + ".").trim();
    return trimmed.substring(0, trimmed.length() - 1);
  }

  /** The start counts from 1, or backwards if it is negative. The empty text gives null. */
  public static @Nullable String SUBSTR(
      @Nullable String text, int start, @Nullable Integer length) {
    if (text == null || text.isEmpty()) {
      return null;
    }
    int from =
        Math.min(
            text.length(), start < 0 ? Math.max(0, text.length() + start) : Math.max(0, start - 1));
    return length == null ? text.substring(from) : LEFT(text.substring(from), Math.max(0, length));
  }

  public static @Nullable String LTRIM(@Nullable String text) {
    return LTRIM(text, null);
  }

  /**
   * Takes any of these characters from the front, or blanks for none. The empty text gives null.
   */
  public static @Nullable String LTRIM(@Nullable String text, @Nullable String characters) {
    if (text == null || text.isEmpty()) {
      return null;
    }
    return characters == null || characters.isEmpty()
        ? FTRIM(text)
        : TalendString.withoutLeading(text, characters);
  }

  public static @Nullable String RTRIM(@Nullable String text) {
    return RTRIM(text, null);
  }

  public static @Nullable String RTRIM(@Nullable String text, @Nullable String characters) {
    if (text == null || text.isEmpty()) {
      return null;
    }
    return characters == null || characters.isEmpty()
        ? BTRIM(text)
        : TalendString.withoutTrailing(text, characters);
  }

  public static @Nullable String LPAD(@Nullable String text, int length) {
    return LPAD(text, length, null);
  }

  /** A longer text stays, and the empty one gives null. Without a filler, Talend pads the right. */
  public static @Nullable String LPAD(@Nullable String text, int length, @Nullable String filler) {
    if (text == null || text.isEmpty() || length < 1) {
      return null;
    }
    String padding = padding(text, length, filler);
    return filler == null || filler.isEmpty() ? text + padding : padding + text;
  }

  public static @Nullable String RPAD(@Nullable String text, int length) {
    return RPAD(text, length, null);
  }

  public static @Nullable String RPAD(@Nullable String text, int length, @Nullable String filler) {
    return text == null || text.isEmpty() || length < 1
        ? null
        : text + padding(text, length, filler);
  }

  /**
   * The position of an occurrence, where the start is 1; 0 if there is none. A negative start
   * counts and searches backwards, and then the text's first character is 1.
   */
  public static @Nullable Integer INSTR(
      @Nullable String text,
      @Nullable String part,
      @Nullable Integer start,
      @Nullable Integer occurrence) {
    if (text == null || text.length() < 2 || part == null || part.isEmpty()) {
      return null;
    }
    int from = start == null || start == 0 ? 1 : start;
    String searched =
        from > 0 ? text.substring(from - 1) : text.substring(0, text.length() + from + 1);
    int at = from > 0 ? searched.indexOf(part) : searched.lastIndexOf(part);
    for (int found = 1; at >= 0 && found < requireNonNullElse(occurrence, 1); found++) {
      at =
          from > 0
              ? searched.indexOf(part, at + 1)
              : searched.lastIndexOf(part, at - part.length());
    }
    return at + 1;
  }

  private static String padding(String text, int length, @Nullable String filler) {
    int missing = Math.max(0, length - text.length());
    return (filler == null || filler.isEmpty() ? " " : filler)
        .repeat(missing)
        .substring(0, missing);
  }
}
