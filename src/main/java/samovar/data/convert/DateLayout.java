package samovar.data.convert;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.ByteSink;
import samovar.data.Words;

/**
 * Tuned code: reads and prints dates whose mask is all digits and fixed text, such as {@code
 * yyyy-MM-dd HH:mm:ss}, exactly as {@link java.text.SimpleDateFormat} does. It declines any value
 * that it is not sure of.
 */
final class DateLayout {
  static final long NOT_PLAIN = Long.MIN_VALUE;

  /** The parts that a mask may hold, at the one width that each may have. */
  private static final List<String> PARTS = List.of("yyyy", "MM", "dd", "HH", "mm", "ss", "SSS");

  private static final int ABSENT = -1;

  /** The mask's text, with zeros in place of the digits, and then padding to whole words. */
  private final byte[] template;

  /** For each byte of the template, how far below 128 a text's byte may differ from it. */
  private final byte[] tolerance;

  private final int width;
  private final int yearAt;
  private final int monthAt;
  private final int dayAt;
  private final int hourAt;
  private final int minuteAt;
  private final int secondAt;
  private final int milliAt;
  private final WallClock clock;

  private DateLayout(String text, int[] places, WallClock clock) {
    this.clock = clock;
    width = text.length();
    template = Arrays.copyOf(text.getBytes(US_ASCII), width + Long.BYTES);
    tolerance = new byte[template.length];
    Arrays.fill(tolerance, (byte) (0x80 - 1));
    for (int part = 0; part < places.length; part++) {
      if (places[part] != ABSENT) {
        Arrays.fill(
            tolerance, places[part], places[part] + PARTS.get(part).length(), (byte) (0x80 - 10));
      }
    }
    yearAt = places[0];
    monthAt = places[1];
    dayAt = places[2];
    hourAt = places[3];
    minuteAt = places[4];
    secondAt = places[5];
    milliAt = places[6];
  }

  /** The layout of a mask, or null if it needs {@code java.text}. */
  static @Nullable DateLayout of(String mask, WallClock clock) {
    StringBuilder text = new StringBuilder();
    int[] places = new int[PARTS.size()];
    Arrays.fill(places, ABSENT);
    boolean quoted = false;
    int at = 0;
    while (at < mask.length()) {
      char next = mask.charAt(at);
      int end = at + 1;
      if (next >= 0x80 || next == 'E' || Character.isDigit(next) || mask.startsWith("''", at)) {
        return null;
      } else if (next == '\'') {
        quoted = !quoted;
      } else if (quoted || !Character.isLetter(next)) {
        text.append(next);
      } else {
        while (end < mask.length() && mask.charAt(end) == next) {
          end++;
        }
        int part = PARTS.indexOf(mask.substring(at, end));
        if (part < 0 || places[part] != ABSENT) {
          return null;
        }
        places[part] = text.length();
        text.append("0".repeat(end - at));
      }
      at = end;
    }
    return quoted || text.isEmpty() ? null : new DateLayout(text.toString(), places, clock);
  }

  /** Milliseconds since 1970, or {@link #NOT_PLAIN}. */
  long parse(byte[] bytes, int from, int length) {
    if (length != width || !fitsTemplate(bytes, from)) {
      return NOT_PLAIN;
    }
    int year =
        yearAt == ABSENT ? 1970 : 100 * pair(bytes, from + yearAt) + pair(bytes, from + yearAt + 2);
    int month = monthAt == ABSENT ? 1 : pair(bytes, from + monthAt);
    int day = dayAt == ABSENT ? 1 : pair(bytes, from + dayAt);
    int hour = hourAt == ABSENT ? 0 : pair(bytes, from + hourAt);
    int minute = minuteAt == ABSENT ? 0 : pair(bytes, from + minuteAt);
    int second = secondAt == ABSENT ? 0 : pair(bytes, from + secondAt);
    int milli =
        milliAt == ABSENT ? 0 : 10 * pair(bytes, from + milliAt) + bytes[from + milliAt + 2] - '0';
    if (!Days.isValid(year, month, day) || hour > 23 || minute > 59 || second > 59) {
      return NOT_PLAIN;
    }
    long epochDay = Days.epochDay(year, month, day);
    long wall =
        epochDay * WallClock.MILLIS_PER_DAY + ((hour * 60L + minute) * 60 + second) * 1000 + milli;
    return WallClock.isModern(epochDay) ? clock.toOnlyInstant(wall) : NOT_PLAIN;
  }

  /** Returns false, having written nothing, for a date that is not modern. */
  boolean print(long millis, ByteSink sink) {
    long wall = clock.toWall(millis);
    long epochDay = Math.floorDiv(wall, WallClock.MILLIS_PER_DAY);
    if (!WallClock.isModern(epochDay)) {
      return false;
    }
    int start = sink.size();
    sink.put(template, 0, width);
    byte[] bytes = sink.array();
    int date = Days.date(epochDay);
    if (yearAt != ABSENT) {
      putPair(Days.year(date) / 100, bytes, start, yearAt);
      putPair(Days.year(date) % 100, bytes, start, yearAt + 2);
    }
    putPair(Days.month(date), bytes, start, monthAt);
    putPair(Days.day(date), bytes, start, dayAt);
    int time = (int) (wall - epochDay * WallClock.MILLIS_PER_DAY);
    if (time != 0) {
      putPair(time / 3_600_000, bytes, start, hourAt);
      putPair(time / 60_000 % 60, bytes, start, minuteAt);
      putPair(time / 1000 % 60, bytes, start, secondAt);
      if (milliAt != ABSENT) {
        putPair(time % 1000 / 10, bytes, start, milliAt);
        bytes[start + milliAt + 2] = (byte) ('0' + time % 10);
      }
    }
    return true;
  }

  private boolean fitsTemplate(byte[] bytes, int from) {
    long overflow = 0;
    for (int at = 0; at < width; at += Long.BYTES) {
      long difference = Words.head(bytes, from + at, width - at) ^ Words.get(template, at);
      overflow |= difference | (difference + Words.get(tolerance, at));
    }
    return (overflow & Words.HIGH_BITS) == 0;
  }

  private static int pair(byte[] bytes, int at) {
    return 10 * bytes[at] + bytes[at + 1] - 11 * '0';
  }

  private static void putPair(int value, byte[] bytes, int start, int place) {
    if (place != ABSENT) {
      bytes[start + place] = (byte) ('0' + value / 10);
      bytes[start + place + 1] = (byte) ('0' + value % 10);
    }
  }
}
