package samovar.data.convert;

import static samovar.data.convert.JdbcTimestamps.NANO_DIGITS;

import java.text.ParsePosition;
import java.time.Instant;
import java.time.temporal.ChronoField;
import java.util.TimeZone;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import samovar.data.ByteSink;

/**
 * A date mask in which four or more {@code S} stand for that many digits of the second's fraction.
 */
final class TimestampMask {

  private final String pattern;
  private final int fractionDigits;
  private final DateMask before;
  private final @Nullable DateMask after;
  private final DateMask withoutFraction;
  private final JdbcTimestamps jdbcForm;

  TimestampMask(String pattern, Function<String, DateMask> compile, TimeZone jdbcZone) {
    this.pattern = pattern;
    int first = pattern.indexOf("SSSS");
    int end = pattern.lastIndexOf('S') + 1;
    fractionDigits = first < 0 ? 0 : Math.min(NANO_DIGITS, end - first);
    before = compile.apply(first <= 0 ? pattern : pattern.substring(0, first));
    after = first < 0 || end == pattern.length() ? null : compile.apply(pattern.substring(end));
    withoutFraction = after == null ? before : compile.apply(before.pattern() + after.pattern());
    jdbcForm = new JdbcTimestamps(jdbcZone);
  }

  String pattern() {
    return pattern;
  }

  String print(Instant value) {
    long millis = value.toEpochMilli();
    String fraction =
        Integer.toString(1_000_000_000 + value.get(ChronoField.NANO_OF_SECOND))
            .substring(1, 1 + fractionDigits);
    return before.print(millis) + fraction + (after == null ? "" : after.print(millis));
  }

  /** Returns false, having written nothing, where it takes {@link #print}. */
  boolean printPlain(Instant value, ByteSink sink) {
    if (after != null || !before.printPlain(value.toEpochMilli(), sink)) {
      return false;
    }
    if (fractionDigits > 0) {
      long fraction =
          value.get(ChronoField.NANO_OF_SECOND) / Digits.powerOfTen(NANO_DIGITS - fractionDigits);
      sink.setSize(
          Digits.write(fraction, fractionDigits, sink.reserve(fractionDigits), sink.size()));
    }
    return true;
  }

  @Nullable Instant parse(String text) {
    // Kettle tries this form before any mask.
    Instant jdbc = jdbcForm.parse(text);
    if (jdbc != null) {
      return jdbc;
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
    return end == start ? null : JdbcTimestamps.withFraction(parsed, text.substring(start, end));
  }
}
