package samovar.data.convert;

import java.time.Instant;
import java.time.LocalDate;
import java.util.Date;
import java.util.Set;
import java.util.TimeZone;

/**
 * Turns instants into the time on a zone's clocks and back, both in milliseconds since 1970. It
 * follows {@link TimeZone}, as Kettle does, which differs from {@code java.time} before 1900.
 */
public final class WallClock {
  public static final long MILLIS_PER_DAY = 86_400_000;

  /** From 1583 to 9999, {@link LocalDate} and {@link GregorianCalendar} name a day alike. */
  private static final long FIRST_MODERN_DAY = LocalDate.of(1583, 1, 2).toEpochDay();

  private static final long LAST_MODERN_DAY = LocalDate.of(9999, 12, 30).toEpochDay();

  /** A zone searches its history for every offset, so they are kept for spans of about six days. */
  private static final int SPAN_BITS = 29;

  /** These cover the years from 1936 to 2073. */
  private static final int SPANS = 8192;

  private static final int SPANS_BEFORE_1970 = 2048;
  private static final int KNOWN = 1 << 30;
  private static final int CHANGING = -1;

  private final TimeZone zone;
  private final boolean utc;

  /**
   * For each span, its one offset plus {@link #KNOWN}, or {@link #CHANGING}; zero until it is asked
   * for. Threads may race to fill a place, with equal values.
   */
  private final int[] offsets;

  public WallClock(TimeZone zone) {
    this.zone = zone;
    this.utc = Set.of("UTC", "GMT", "Etc/UTC", "Etc/GMT").contains(zone.getID());
    this.offsets = new int[utc ? 0 : SPANS];
  }

  /** Whether {@link LocalDate} can stand in for Kettle's calendar on this day since 1970. */
  public static boolean isModern(long epochDay) {
    return epochDay >= FIRST_MODERN_DAY && epochDay <= LAST_MODERN_DAY;
  }

  public long toWall(long instant) {
    return utc ? instant : instant + offset(instant);
  }

  /** Whether the zone keeps one offset for a day on either side of this time. */
  public boolean isSteady(long wall) {
    return utc
        || kept(wall) != CHANGING
        || zone.getOffset(wall - 2 * MILLIS_PER_DAY) == zone.getOffset(wall + 2 * MILLIS_PER_DAY);
  }

  /** The instant of a time that {@linkplain #isSteady is steady}. */
  public long toInstant(long wall) {
    return utc ? wall : wall - offset(wall);
  }

  boolean isSummer(long instant) {
    return zone.inDaylightTime(Date.from(Instant.ofEpochMilli(instant)));
  }

  /** The offset that the zone's rules of today give. */
  int usualOffset(boolean summer) {
    return zone.getRawOffset() + (summer ? zone.getDSTSavings() : 0);
  }

  /** The instant of any time; {@link DateMask#NOT_PLAIN} if clocks skip it or show it twice. */
  long toOnlyInstant(long wall) {
    if (isSteady(wall)) {
      return toInstant(wall);
    }
    long byOldOffset = wall - zone.getOffset(wall - 2 * MILLIS_PER_DAY);
    long byNewOffset = wall - zone.getOffset(wall + 2 * MILLIS_PER_DAY);
    boolean isBefore = toWall(byOldOffset) == wall;
    if (isBefore == (toWall(byNewOffset) == wall)) {
      return DateMask.NOT_PLAIN;
    }
    return isBefore ? byOldOffset : byNewOffset;
  }

  private int offset(long time) {
    int kept = kept(time);
    return kept == CHANGING ? zone.getOffset(time) : kept - KNOWN;
  }

  private int kept(long time) {
    long span = (time >> SPAN_BITS) + SPANS_BEFORE_1970;
    if (span < 0 || span >= SPANS) {
      return CHANGING;
    }
    int kept = offsets[(int) span];
    if (kept == 0) {
      kept = survey(time >> SPAN_BITS << SPAN_BITS);
      offsets[(int) span] = kept;
    }
    return kept;
  }

  /** Looks at each day of a span, and at those around it that {@link #isSteady} asks about. */
  private int survey(long start) {
    int offset = zone.getOffset(start);
    for (int day = -2; day <= (1L << SPAN_BITS) / MILLIS_PER_DAY + 3; day++) {
      if (zone.getOffset(start + day * MILLIS_PER_DAY) != offset) {
        return CHANGING;
      }
    }
    return offset + KNOWN;
  }
}
