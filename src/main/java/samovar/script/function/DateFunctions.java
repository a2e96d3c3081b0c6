package samovar.script.function;

import static samovar.data.convert.WallClock.MILLIS_PER_DAY;
import static samovar.data.function.Dates.MILLIS_PER_HOUR;
import static samovar.data.function.Dates.MILLIS_PER_MINUTE;
import static samovar.data.function.Dates.MILLIS_PER_SECOND;
import static samovar.script.function.Library.orNaN;
import static samovar.script.function.Library.orNull;

import java.text.ParsePosition;
import java.time.Instant;
import java.time.temporal.WeekFields;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Locale;
import samovar.data.BadValue;
import samovar.data.Failure;
import samovar.data.convert.Conversions;
import samovar.data.convert.DateMask;
import samovar.data.function.Dates;
import samovar.script.api.JavaValues;

/** The functions of dates. */
final class DateFunctions {
  /** What each level of {@code truncDate} clears, besides the levels before it. */
  private static final List<Integer> LEVELS =
      List.of(
          Calendar.MILLISECOND,
          Calendar.SECOND,
          Calendar.MINUTE,
          Calendar.HOUR_OF_DAY,
          Calendar.DAY_OF_MONTH,
          Calendar.MONTH);

  private final Conversions conversions;
  private final Formats formats;
  private final Dates dates;

  DateFunctions(Conversions conversions, Formats formats) {
    this.conversions = conversions;
    this.formats = formats;
    this.dates = new Dates(conversions.timeZone());
  }

  void addTo(Library library) {
    library.add("year", 1, 1, orNaN(given -> (double) dates.year(given.date(0))));
    library.add("month", 1, 1, orNaN(given -> dates.month(given.date(0)) - 1.0));
    library.add("quarter", 1, 1, orNaN(given -> (double) dates.quarter(given.date(0))));
    library.add("week", 1, 1, orNaN(this::week));
    library.add("getDayNumber", 2, 2, orNaN(given -> (double) dayNumber(given)));
    library.add("isDate", 1, 1, orNull(given -> JavaValues.plain(given.get(0)) instanceof Date));
    library.add("isWorkingDay", 1, 1, orNull(given -> isWorkingDay(given.date(0))));
    library.add(
        "getNextWorkingDay",
        1,
        1,
        orNull(given -> JavaValues.date(plusWorkingDays(given.date(0), 1))));
    library.add("dateAdd", 3, 3, orNull(given -> JavaValues.date(add(given))));
    library.add("dateDiff", 3, 3, orNaN(given -> (double) difference(given)));
    library.add("truncDate", 2, 2, orNull(this::truncate));
    library.add("getFiscalDate", 2, 2, orNull(this::fiscalDate));
    library.add("date2str", 1, 4, orNull(given -> formats.forDates(given).print(given.date(0))));
    library.add(
        "str2date",
        1,
        4,
        orNull(given -> JavaValues.date(parse(given.text(0), formats.forDates(given)))));
  }

  private double week(Arguments given) {
    return (double) dates.week(given.date(0), WeekFields.of(conversions.locale()));
  }

  private long dayNumber(Arguments given) {
    long date = given.date(0);
    return switch (given.code(1)) {
      case "m" -> dates.dayOfMonth(date);
      case "w" -> dates.dayOfWeek(date);
      case "wm" -> (dates.dayOfMonth(date) + 6) / 7;
      default -> dates.dayOfYear(date);
    };
  }

  private long add(Arguments given) {
    long date = given.date(0);
    int count = given.whole(2);
    return switch (given.code(1)) {
      case "y" -> dates.plusMonths(date, 12 * count);
      case "m" -> dates.plusMonths(date, count);
      case "w" -> dates.plusDays(date, 7 * count);
      case "d" -> dates.plusDays(date, count);
      case "wd" -> plusWorkingDays(date, count);
      case "hh" -> date + count * MILLIS_PER_HOUR;
      case "mi" -> date + count * MILLIS_PER_MINUTE;
      case "ss" -> date + count * MILLIS_PER_SECOND;
      default -> date;
    };
  }

  private long difference(Arguments given) {
    long start = given.date(0);
    long end = given.date(1);
    long millis = dates.difference(end, start);
    return switch (given.code(2)) {
      case "y" -> dates.year(end) - dates.year(start);
      case "m" ->
          12 * (dates.year(end) - dates.year(start)) + dates.month(end) - dates.month(start);
      case "w" -> millis / (7 * MILLIS_PER_DAY);
      case "wd" -> workingDaysBackTo(start, end);
      case "hh" -> millis / MILLIS_PER_HOUR;
      case "mi" -> millis / MILLIS_PER_MINUTE;
      case "ss" -> millis / MILLIS_PER_SECOND;
      default -> millis / MILLIS_PER_DAY;
    };
  }

  /** Counts the day of {@code end}, and each further one that stops short of {@code start}. */
  private long workingDaysBackTo(long start, long end) {
    long millis = dates.difference(end, start);
    int furtherDays = (int) ((millis - Long.signum(millis)) / MILLIS_PER_DAY);
    return millis == 0 ? 0 : Math.abs(dates.workingDays(end, dates.plusDays(end, -furtherDays)));
  }

  private boolean isWorkingDay(long date) {
    long day = dates.dayOfWeek(date);
    return day != Calendar.SATURDAY && day != Calendar.SUNDAY;
  }

  /** As in Kettle, a negative count adds nothing. */
  private long plusWorkingDays(long date, int count) {
    long day = date;
    for (int left = count; left > 0; left -= isWorkingDay(day) ? 1 : 0) {
      day = dates.plusDays(day, 1);
    }
    return day;
  }

  private Date truncate(Arguments given) {
    int level = given.whole(1);
    if (level < 0 || level >= LEVELS.size()) {
      throw new Failure("the level is " + level + ", and must be from 0 to 5");
    }
    Calendar calendar = new GregorianCalendar(conversions.timeZone(), Locale.ROOT);
    calendar.setTimeInMillis(given.date(0));
    LEVELS.subList(0, level + 1).forEach(part -> calendar.set(part, calendar.getMinimum(part)));
    return calendar.getTime();
  }

  /** As far from next New Year as the date is from a day of its own year, such as "01.07.". */
  private Date fiscalDate(Arguments given) {
    DateMask mask = new DateMask("dd.MM.yyyy", Locale.ROOT, conversions.timeZone(), true);
    long year = dates.year(given.date(0));
    long days = (given.date(0) - parse(given.text(1) + year, mask)) / MILLIS_PER_DAY;
    return JavaValues.date(dates.plusDays(parse("01.01." + (year + 1), mask), (int) days));
  }

  private static long parse(String text, DateMask mask) {
    Instant date = mask.parse(text, new ParsePosition(0));
    if (date == null) {
      throw new Failure(BadValue.quote(text) + " is no date of the form " + mask.pattern());
    }
    return date.toEpochMilli();
  }
}
