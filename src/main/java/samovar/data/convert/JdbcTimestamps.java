package samovar.data.convert;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.text.ParsePosition;
import java.time.Instant;
import java.util.Locale;
import java.util.TimeZone;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads what {@link java.sql.Timestamp#valueOf(String)} takes, in a given zone. */
public final class JdbcTimestamps {
  static final int NANO_DIGITS = 9;
  private static final Pattern FORM =
      Pattern.compile(
          "(\\d{4})-(0?[1-9]|1[0-2])-(0?[1-9]|[12]\\d|3[01]) (\\d{1,9}):(\\d{1,9}):(\\d{1,9})(?:\\.(\\d{1,9}))?");

  private final DateMask seconds;

  public JdbcTimestamps(TimeZone zone) {
    seconds = new DateMask("yyyy-MM-dd HH:mm:ss", Locale.US, zone, true);
  }

  /** Null unless all parts but the fraction have their full width, and the time is plain. */
  public @Nullable Instant parsePlain(byte[] text) {
    int point = seconds.pattern().length();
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
    long millis = seconds.parseFullWidth(text, 0, point);
    return millis == DateMask.NOT_PLAIN
        ? null
        : Instant.ofEpochSecond(millis / 1000, fraction * Digits.powerOfTen(NANO_DIGITS - digits));
  }

  @Nullable Instant parse(String text) {
    Instant plain = parsePlain(text.getBytes(UTF_8));
    if (plain != null) {
      return plain;
    }
    String bare = text.trim();
    Matcher parts = FORM.matcher(bare);
    if (!parts.matches()) {
      return null;
    }
    Instant whole = seconds.parse(bare.substring(0, parts.end(6)), new ParsePosition(0));
    return withFraction(whole, requireNonNullElse(parts.group(7), ""));
  }

  static @Nullable Instant withFraction(@Nullable Instant seconds, String digits) {
    if (seconds == null || digits.isEmpty()) {
      return seconds;
    }
    return seconds.plusNanos(
        Long.parseLong(digits) * Digits.powerOfTen(NANO_DIGITS - digits.length()));
  }
}
