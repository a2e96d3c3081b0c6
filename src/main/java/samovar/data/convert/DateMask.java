package samovar.data.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.DecimalFormatSymbols;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;
import samovar.data.ByteSink;
import samovar.data.Failure;

/**
 * A {@link SimpleDateFormat} that threads can share, with the tuned forms of it where they apply.
 */
public final class DateMask {
  public static final long NOT_PLAIN = DateLayout.NOT_PLAIN;

  private static final int SAMPLES = 28;
  private static final long FIRST_SAMPLE = 1_600_000_000_000L;
  private static final long SAMPLE_STEP = (15 * 24 + 11) * 3_600_000L;

  private final String pattern;
  private final ThreadLocal<SimpleDateFormat> formats;
  private final @Nullable DateLayout layout;
  private final @Nullable DateWriter writer;
  private final @Nullable DateScanner scanner;

  public DateMask(String pattern, Locale locale, TimeZone zone, boolean lenient) {
    this.pattern = pattern;
    this.formats = ThreadLocal.withInitial(() -> compile(pattern, locale, zone, lenient));
    WallClock clock = new WallClock(zone);
    boolean western = hasWesternCalendar(locale);
    this.layout = western ? DateLayout.of(pattern, clock) : null;
    List<DatePart> parts = western ? DatePart.allOf(pattern, locale, zone) : List.of();
    DateWriter anyWriter = parts.isEmpty() ? null : new DateWriter(parts, clock);
    DateScanner anyScanner = parts.isEmpty() ? null : DateScanner.of(parts, clock);
    boolean trusted =
        anyWriter == null
            || parts.stream().noneMatch(DatePart::isWord)
            || agreesOnWords(anyWriter, anyScanner, compile(pattern, locale, zone, lenient));
    this.writer = trusted ? anyWriter : null;
    this.scanner = trusted ? anyScanner : null;
  }

  public String pattern() {
    return pattern;
  }

  public String print(long millis) {
    ByteSink sink = new ByteSink(pattern.length());
    if (printPlain(millis, sink)) {
      return new String(sink.array(), 0, sink.size(), UTF_8);
    }
    return formats.get().format(millis);
  }

  /** Reads a date from the position on, and moves that; null if there is none. */
  public @Nullable Instant parse(String text, ParsePosition position) {
    if ((layout != null || scanner != null) && position.getIndex() == 0) {
      byte[] bytes = text.getBytes(UTF_8);
      long millis = parsePlain(bytes, 0, bytes.length);
      if (millis != DateLayout.NOT_PLAIN) {
        position.setIndex(text.length());
        return Instant.ofEpochMilli(millis);
      }
    }
    SimpleDateFormat format = formats.get();
    // Reading the name of a zone leaves the format in that zone.
    TimeZone zone = format.getTimeZone();
    Date parsed = format.parse(text, position);
    format.setTimeZone(zone);
    return parsed == null ? null : parsed.toInstant();
  }

  /**
   * The milliseconds of UTF-8 that has just the mask's shape; for other text {@link #NOT_PLAIN}.
   */
  public long parsePlain(byte[] bytes, int from, int length) {
    long millis = parseFullWidth(bytes, from, length);
    return millis == NOT_PLAIN && scanner != null ? scanner.parse(bytes, from, length) : millis;
  }

  /**
   * As {@link #parsePlain}, but only where the mask is all digits, and the text has all of them.
   */
  long parseFullWidth(byte[] bytes, int from, int length) {
    return layout == null ? NOT_PLAIN : layout.parse(bytes, from, length);
  }

  /** Returns false, having written nothing, where it takes {@link #print}. */
  boolean printPlain(long millis, ByteSink sink) {
    return layout != null
        ? layout.print(millis, sink)
        : writer != null && writer.print(millis, sink);
  }

  /**
   * Languages inflect their months, and have names that start with others, so each name is tried.
   * The step between the samples passes through all months, weekdays and halves of the day.
   */
  private static boolean agreesOnWords(
      DateWriter writer, @Nullable DateScanner scanner, SimpleDateFormat format) {
    for (int sample = 0; sample < SAMPLES; sample++) {
      long millis = FIRST_SAMPLE + sample * SAMPLE_STEP;
      String text = format.format(millis);
      ByteSink sink = new ByteSink(text.length());
      if (!writer.print(millis, sink) || !text.equals(new String(sink.toByteArray(), UTF_8))) {
        return false;
      }
      long scanned = scanner == null ? NOT_PLAIN : scanner.parse(sink.array(), 0, sink.size());
      Date parsed = format.parse(text, new ParsePosition(0));
      if (scanned != NOT_PLAIN
          && (parsed == null || parsed.toInstant().toEpochMilli() != scanned)) {
        return false;
      }
    }
    return true;
  }

  private static boolean hasWesternCalendar(Locale locale) {
    return !locale.hasExtensions()
        && !Set.of("th", "hi").contains(locale.getLanguage())
        && DecimalFormatSymbols.getInstance(locale).getZeroDigit() == '0';
  }

  private static SimpleDateFormat compile(
      String pattern, Locale locale, TimeZone zone, boolean lenient) {
    try {
      SimpleDateFormat format = new SimpleDateFormat(pattern, locale);
      format.setTimeZone(zone);
      format.setLenient(lenient);
      return format;
    } catch (IllegalArgumentException e) {
      throw new Failure("'" + pattern + "' is not a date mask: " + e.getMessage(), e);
    }
  }
}
