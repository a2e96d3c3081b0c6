package samovar.data.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.DateFormatSymbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A run of one letter in a date mask, or the fixed text between such runs.
 *
 * @param names what it is written as, by its value; none for digits and offsets
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record DatePart(char letter, int count, byte[]... names) {
  static final char TEXT = '\'';

  private static final String LETTERS = "yMdEaHhmsSzZX";

  /** The parts of a mask; none if one of them is left to {@code java.text}. */
  static List<DatePart> allOf(String mask, Locale locale, TimeZone zone) {
    List<DatePart> parts = new ArrayList<>();
    boolean quoted = false;
    int at = 0;
    while (at < mask.length()) {
      char next = mask.charAt(at);
      int end = at + 1;
      if (Character.isDigit(next) || Character.isSurrogate(next) || mask.startsWith("''", at)) {
        return List.of();
      } else if (next == '\'') {
        quoted = !quoted;
      } else if (quoted || next >= 0x80 || !Character.isLetter(next)) {
        parts.add(named(TEXT, 1, String.valueOf(next)));
      } else {
        while (end < mask.length() && mask.charAt(end) == next) {
          end++;
        }
        DatePart part = of(next, end - at, locale, zone);
        if (part == null || parts.stream().anyMatch(other -> other.letter == next)) {
          return List.of();
        }
        parts.add(part);
      }
      at = end;
    }
    return quoted ? List.of() : parts;
  }

  private static @Nullable DatePart of(char letter, int count, Locale locale, TimeZone zone) {
    boolean full = count > 3;
    if (LETTERS.indexOf(letter) < 0 || (letter == 'X' && full)) {
      return null;
    }
    if (letter == 'z') {
      int style = full ? TimeZone.LONG : TimeZone.SHORT;
      return named(
          letter,
          count,
          zone.getDisplayName(false, style, locale),
          zone.getDisplayName(true, style, locale));
    }
    if (letter != 'E' && letter != 'a' && (letter != 'M' || count < 3)) {
      return new DatePart(letter, count);
    }
    DateFormatSymbols symbols = DateFormatSymbols.getInstance(locale);
    return named(
        letter,
        count,
        switch (letter) {
          case 'M' -> full ? symbols.getMonths() : symbols.getShortMonths();
          case 'E' -> full ? symbols.getWeekdays() : symbols.getShortWeekdays();
          default -> symbols.getAmPmStrings();
        });
  }

  private static DatePart named(char letter, int count, String... names) {
    return new DatePart(
        letter,
        count,
        Stream.of(names)
            .filter(name -> !name.isEmpty())
            .map(name -> name.getBytes(UTF_8))
            .toArray(byte[][]::new));
  }

  boolean isOffset() {
    return letter == 'Z' || letter == 'X';
  }

  boolean isNumber() {
    return names.length == 0 && !isOffset();
  }

  /** Whether it is written in a language. */
  boolean isWord() {
    return names.length > 1;
  }

  /** The index of the longest name that stands at a place, or -1. Words may be in any case. */
  int nameAt(byte[] bytes, int at, int end) {
    int found = -1;
    for (int i = 0; i < names.length; i++) {
      if (names[i].length <= end - at
          && standsAt(names[i], bytes, at)
          && (found < 0 || names[i].length > names[found].length)) {
        found = i;
      }
    }
    return found;
  }

  private boolean standsAt(byte[] name, byte[] bytes, int at) {
    for (int i = 0; i < name.length; i++) {
      boolean anyCase = isWord() && (name[i] | 0x20) >= 'a' && (name[i] | 0x20) <= 'z';
      if (anyCase ? (bytes[at + i] | 0x20) != (name[i] | 0x20) : bytes[at + i] != name[i]) {
        return false;
      }
    }
    return true;
  }
}
