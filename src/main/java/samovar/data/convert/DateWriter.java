package samovar.data.convert;

import java.util.List;
import samovar.data.ByteSink;

/**
 * Tuned code: prints dates part by part, exactly as {@link java.text.SimpleDateFormat} does, where
 * a mask has names, offsets or numbers of no fixed width.
 */
final class DateWriter {
  private final DatePart[] parts;
  private final WallClock clock;

  DateWriter(List<DatePart> parts, WallClock clock) {
    this.parts = parts.toArray(DatePart[]::new);
    this.clock = clock;
  }

  /** Returns false, having written nothing, for a date that it is not sure of. */
  boolean print(long millis, ByteSink sink) {
    long wall = clock.toWall(millis);
    long epochDay = Math.floorDiv(wall, WallClock.MILLIS_PER_DAY);
    if (!WallClock.isModern(epochDay)) {
      return false;
    }
    int date = Days.date(epochDay);
    int time = (int) (wall - epochDay * WallClock.MILLIS_PER_DAY);
    for (DatePart part : parts) {
      int value =
          switch (part.letter()) {
            case 'y' -> part.count() == 2 ? Days.year(date) % 100 : Days.year(date);
            case 'M' -> part.isWord() ? Days.month(date) - 1 : Days.month(date);
            case 'd' -> Days.day(date);
            case 'E' -> Days.sinceSunday(epochDay);
            case 'a' -> time / 43_200_000;
            case 'H' -> time / 3_600_000;
            case 'h' -> (time / 3_600_000 + 11) % 12 + 1;
            case 'm' -> time / 60_000 % 60;
            case 's' -> time / 1000 % 60;
            case 'S' -> time % 1000;
            case 'z' -> clock.isSummer(millis) ? 1 : 0;
            case 'Z', 'X' -> (int) (wall - millis);
            default -> 0;
          };
      if (part.isNumber()) {
        writeNumber(value, part.count(), sink);
      } else if (part.isOffset()) {
        writeOffset(value, part, sink);
      } else {
        sink.put(part.names()[value]);
      }
    }
    return true;
  }

  private static void writeOffset(int millis, DatePart part, ByteSink sink) {
    boolean iso = part.letter() == 'X';
    if (iso && millis == 0) {
      sink.put('Z');
      return;
    }
    int minutes = millis / 60_000;
    sink.put(minutes < 0 ? '-' : '+');
    writeNumber(Math.abs(minutes) / 60, 2, sink);
    if (iso && part.count() == 3) {
      sink.put(':');
    }
    if (!iso || part.count() > 1) {
      writeNumber(Math.abs(minutes) % 60, 2, sink);
    }
  }

  private static void writeNumber(int value, int leastDigits, ByteSink sink) {
    int width = Math.max(leastDigits, Digits.count(value));
    byte[] bytes = sink.reserve(width + Long.BYTES);
    sink.setSize(Digits.write(value, width, bytes, sink.size()));
  }
}
