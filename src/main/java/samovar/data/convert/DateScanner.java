package samovar.data.convert;

import java.time.Year;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tuned code: reads dates part by part, exactly as {@link java.text.SimpleDateFormat} does, where a
 * mask has names, offsets or numbers of no fixed width. It declines any value that it is not sure
 * of.
 */
final class DateScanner {
  private static final int ABSENT = Integer.MIN_VALUE;
  private static final int MOST_DIGITS = 9;

  /** A strict calendar refuses some offsets past this. */
  private static final int MOST_OFFSET_MINUTES = 13 * 60;

  /** Before this, summer time was sometimes of two hours. */
  private static final int FIRST_YEAR_OF_NAMES = 1990;

  private final DatePart[] parts;
  private final WallClock clock;

  /** A year of two digits lies in the hundred years that start during this one. */
  private final int centuryStart = Year.now(ZoneOffset.UTC).getValue() - 80;

  private DateScanner(List<DatePart> parts, WallClock clock) {
    this.parts = parts.toArray(DatePart[]::new);
    this.clock = clock;
  }

  /** Null for parts that a calendar would have to reconcile. */
  static @Nullable DateScanner of(List<DatePart> parts, WallClock clock) {
    Set<Character> has = parts.stream().map(DatePart::letter).collect(Collectors.toSet());
    boolean plain =
        Stream.of('z', 'Z', 'X').filter(has::contains).count() <= 1
            && !has.containsAll(Set.of('H', 'h'))
            && (!has.contains('a') || has.contains('h'))
            && (!has.contains('E') || has.containsAll(Set.of('y', 'M', 'd')));
    return plain ? new DateScanner(parts, clock) : null;
  }

  /** Milliseconds since 1970, or {@link DateLayout#NOT_PLAIN}. */
  long parse(byte[] bytes, int from, int length) {
    Reading reading = new Reading(bytes, from, from + length);
    for (int i = 0; i < parts.length; i++) {
      if (!reading.take(parts[i], i + 1 < parts.length && parts[i + 1].isNumber())) {
        return DateLayout.NOT_PLAIN;
      }
    }
    return reading.result();
  }

  /** The state of one text. A method that reads a value gives {@link #ABSENT} if there is none. */
  private final class Reading {
    private final byte[] bytes;
    private final int end;
    private int at;

    private int year = 1970;
    private int month = 1;
    private int day = 1;
    private int weekday = ABSENT;
    private int offsetMinutes = ABSENT;
    private int summer = ABSENT;
    private long time;

    Reading(byte[] bytes, int from, int end) {
      this.bytes = bytes;
      this.at = from;
      this.end = end;
    }

    boolean take(DatePart part, boolean beforeNumber) {
      int start = at;
      int value =
          part.isNumber()
              ? (beforeNumber ? digits(part.count(), part.count()) : digits(1, MOST_DIGITS))
              : (part.isOffset() ? offset(part) : name(part));
      if (value == ABSENT) {
        return false;
      }
      switch (part.letter()) {
        case 'y' -> year = part.count() <= 2 && at - start == 2 ? inCentury(value) : value;
        case 'M' -> month = part.isWord() ? value + 1 : value;
        case 'd' -> day = value;
        case 'E' -> weekday = value;
        case 'z' -> summer = value;
        case 'Z', 'X' -> offsetMinutes = value;
        default -> {
          return addTime(part.letter(), value);
        }
      }
      return true;
    }

    long result() {
      if (at < end || year < 1 || year > 9999 || !Days.isValid(year, month, day)) {
        return DateLayout.NOT_PLAIN;
      }
      long epochDay = Days.epochDay(year, month, day);
      if (!WallClock.isModern(epochDay)
          || (weekday != ABSENT && weekday != Days.sinceSunday(epochDay))) {
        return DateLayout.NOT_PLAIN;
      }
      long wall = epochDay * WallClock.MILLIS_PER_DAY + time;
      if (offsetMinutes != ABSENT) {
        return wall - 60_000L * offsetMinutes;
      }
      long instant = clock.toOnlyInstant(wall);
      return summer == ABSENT || isNamedSo(instant, wall) ? instant : DateLayout.NOT_PLAIN;
    }

    /** Whether the zone's name that was read is that of the instant, and means what it does now. */
    private boolean isNamedSo(long instant, long wall) {
      return instant != DateLayout.NOT_PLAIN
          && year >= FIRST_YEAR_OF_NAMES
          && clock.isSummer(instant) == (summer == 1)
          && wall - instant == clock.usualOffset(summer == 1);
    }

    private boolean addTime(char letter, int value) {
      return switch (letter) {
        case 'a' -> add(value, 2, 43_200_000);
        case 'H' -> add(value, 24, 3_600_000);
        case 'h' -> value > 0 && add(value == 12 ? 0 : value, 12, 3_600_000);
        case 'm' -> add(value, 60, 60_000);
        case 's' -> add(value, 60, 1000);
        case 'S' -> add(value, 1000, 1);
        default -> true;
      };
    }

    private boolean add(int value, int limit, long unit) {
      time += value * unit;
      return value < limit;
    }

    /** Around the century's start the day and the zone decide, which is left to the calendar. */
    private int inCentury(int twoDigits) {
      int since = Math.floorMod(twoDigits - centuryStart, 100);
      return since <= 1 || since == 99 ? ABSENT : centuryStart + since;
    }

    private int digits(int least, int most) {
      int start = at;
      int value = 0;
      while (at < end && at - start < most && bytes[at] >= '0' && bytes[at] <= '9') {
        value = 10 * value + (bytes[at++] - '0');
      }
      boolean mayHaveExponent = at < end && bytes[at] == 'E';
      return at - start < least || at - start > MOST_DIGITS || mayHaveExponent ? ABSENT : value;
    }

    private int name(DatePart part) {
      int index = part.nameAt(bytes, at, end);
      if (index < 0) {
        return ABSENT;
      }
      at += part.names()[index].length;
      return index;
    }

    private int offset(DatePart part) {
      boolean iso = part.letter() == 'X';
      if (iso && skip('Z')) {
        return 0;
      }
      int sign = skip('+') ? 1 : skip('-') ? -1 : 0;
      int hours = digits(2, 2);
      if (sign == 0 || hours == ABSENT || (iso && part.count() == 3 && !skip(':'))) {
        return ABSENT;
      }
      int minutes = iso && part.count() == 1 ? 0 : digits(2, 2);
      return minutes == ABSENT || minutes > 59 || 60 * hours + minutes > MOST_OFFSET_MINUTES
          ? ABSENT
          : sign * (60 * hours + minutes);
    }

    private boolean skip(char expected) {
      boolean found = at < end && bytes[at] == expected;
      at += found ? 1 : 0;
      return found;
    }
  }
}
