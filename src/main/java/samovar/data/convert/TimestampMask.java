package samovar.data.convert;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.text.ParsePosition;
import java.time.Instant;
import java.util.Locale;
import java.util.TimeZone;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import samovar.data.ByteSink;

/**
 * A date mask in which four or more {@code S} stand for that many digits of the second's fraction.
 */
final class TimestampMask {
  private static final int NANO_DIGITS = 9;

  /** What {@link java.sql.Timestamp#valueOf(String)} takes; Kettle tries it before any mask. */
  private static final Pattern JDBC_FORM =
      Pattern.compile(
          "(\\d{4})-(0?[1-9]|1[0-2])-(0?[1-9]|[12]\\d|3[01]) (\\d{1,9}):(\\d{1,9}):(\\d{1,9})(?:\\.(\\d{1,9}))?");

  private final String pattern;
  private final int fractionDigits;
  private final DateMask before;
  private final @Nullable DateMask after;
  private final DateMask withoutFraction;
  private final DateMask jdbcSeconds;

  TimestampMask(String pattern, Function<String, DateMask> compile, TimeZone jdbcZone) {
    this.pattern = pattern;
    int first = pattern.indexOf("SSSS");
    int end = pattern.lastIndexOf('S') + 1;
    fractionDigits = first < 0 ? 0 : Math.min(NANO_DIGITS, end - first);
    before = compile.apply(first <= 0 ? pattern : pattern.substring(0, first));
    after = first < 0 || end == pattern.length() ? null : compile.apply(pattern.substring(end));
    withoutFraction = after == null ? before : compile.apply(before.pattern() + after.pattern());
    jdbcSeconds = new DateMask("yyyy-MM-dd HH:mm:ss", Locale.US, jdbcZone, true);
  }

  String pattern() {
    return pattern;
  }

  String print(Instant value) {
    long millis = millisOf(value);
    String fraction =
        Integer.toString(1_000_000_000 + value.getNano()).substring(1, 1 + fractionDigits);
    return before.print(millis) + fraction + (after == null ? "" : after.print(millis));
  }

  /** Returns false, having written nothing, where it takes {@link #print}. */
  boolean printPlain(Instant value, ByteSink sink) {
    if (after != null || !before.printPlain(millisOf(value), sink)) {
      return false;
    }
    for (int digit = 1; digit <= fractionDigits; digit++) {
      sink.put((byte) ('0' + value.getNano() / Digits.powerOfTen(NANO_DIGITS - digit) % 10));
    }
    return true;
  }

  @Nullable Instant parse(String text) {
    Instant plain = parsePlainJdbcForm(text.getBytes(UTF_8));
    if (plain != null) {
      return plain;
    }
    String bare = text.trim();
    Matcher jdbc = JDBC_FORM.matcher(bare);
    if (jdbc.matches()) {
      Instant seconds = jdbcSeconds.parse(bare.substring(0, jdbc.end(6)), new ParsePosition(0));
      return withFraction(seconds, requireNonNullElse(jdbc.group(7), ""));
    }
    ParsePosition position = new ParsePosition(0);
    Instant parsed = before.parse(text, position);
    if (parsed == null || fractionDigits == 0) {
      return parsed;
    }
    int start = position.getIndex();
    int end = start;
    while (end < text.length()
        && end - start < fractionDigits
        && Character.isDigit(text.charAt(end))) {
      end++;
    }
    if (after != null) {
      parsed =
          withoutFraction.parse(
              text.substring(0, start) + text.substring(end), new ParsePosition(0));
    }
    return end == start ? null : withFraction(parsed, text.substring(start, end));
  }

  /** The same without the regular expression, where all but the fraction have their full width. */
  private @Nullable Instant parsePlainJdbcForm(byte[] text) {
    int point = jdbcSeconds.pattern().length();
    int digits = text.length - point - 1;
    if (text.length != point && (digits < 1 || digits > NANO_DIGITS || text[point] != '.')) {
      return null;
    }
    long fraction = 0;
    for (int at = point + 1; at < text.length; at++) {
      if (text[at] < '0' || text[at] > '9') {
        return null;
      }
      fraction = 10 * fraction + (text[at] - '0');
    }
    long millis = jdbcSeconds.parseFullWidth(text, 0, point);
    return millis == DateMask.NOT_PLAIN
        ? null
        : Instant.ofEpochSecond(millis / 1000, fraction * Digits.powerOfTen(NANO_DIGITS - digits));
  }

  private static long millisOf(Instant value) {
    return 1000 * value.getEpochSecond() + value.getNano() / 1_000_000;
  }

  private static @Nullable Instant withFraction(@Nullable Instant seconds, String digits) {
    if (seconds == null || digits.isEmpty()) {
      return seconds;
    }
    return seconds.plusNanos(
        Long.parseLong(digits) * Digits.powerOfTen(NANO_DIGITS - digits.length()));
  }
}
