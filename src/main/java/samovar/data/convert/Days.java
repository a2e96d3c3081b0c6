package samovar.data.convert;

import java.time.Year;

/**
 * Tuned code: the Gregorian calendar without objects or unpredictable branches, for {@linkplain
 * WallClock#isModern modern} days. Years start in March here, which puts the leap day last.
 */
public final class Days {
  private static final int MARCH_OF_YEAR_0_TO_1970 = 719_468;
  private static final int DAYS_PER_400_YEARS = 146_097;
  private static final int DAYS_PER_4_YEARS = 1461;
  private static final int[] MONTH_LENGTHS = {0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};

  private Days() {}

  /** The year, month and day of a day since 1970, packed for {@link #year} and its siblings. */
  public static int date(long epochDay) {
    int quarterDays = 4 * ((int) epochDay + MARCH_OF_YEAR_0_TO_1970) + 3;
    int quarterDaysOfCentury = quarterDays % DAYS_PER_400_YEARS | 3;
    int year = 100 * (quarterDays / DAYS_PER_400_YEARS) + quarterDaysOfCentury / DAYS_PER_4_YEARS;
    int dayOfYear = quarterDaysOfCentury % DAYS_PER_4_YEARS / 4;
    int monthsSinceMarch = (5 * dayOfYear + 2) / 153;
    int day = dayOfYear - daysBefore(monthsSinceMarch) + 1;
    int afterDecember = (9 - monthsSinceMarch) >>> 31;
    return (year + afterDecember) << 9 | (monthsSinceMarch + 3 - 12 * afterDecember) << 5 | day;
  }

  public static int year(int date) {
    return date >> 9;
  }

  public static int month(int date) {
    return date >> 5 & 0xF;
  }

  public static int day(int date) {
    return date & 0x1F;
  }

  public static long epochDay(int year, int month, int day) {
    int beforeMarch = (month - 3) >>> 31;
    int years = year - beforeMarch;
    int leapDays = years / 4 - years / 100 + years / 400;
    return 365L * years
        + leapDays
        + daysBefore(month - 3 + 12 * beforeMarch)
        + day
        - 1
        - MARCH_OF_YEAR_0_TO_1970;
  }

  static int sinceSunday(long epochDay) {
    return Math.floorMod(epochDay + 4, 7);
  }

  static boolean isValid(int year, int month, int day) {
    return month >= 1
        && month <= 12
        && day >= 1
        && (day <= MONTH_LENGTHS[month] || (month == 2 && day == 29 && Year.isLeap(year)));
  }

  private static int daysBefore(int monthsSinceMarch) {
    return (153 * monthsSinceMarch + 2) / 5;
  }
}
