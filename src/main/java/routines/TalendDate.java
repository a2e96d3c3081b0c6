package routines;

import static java.util.Objects.requireNonNullElse;

import java.text.ParseException;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.Calendar;
import java.util.Comparator;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import samovar.data.convert.Conversions;
import samovar.data.convert.DateMask;
import samovar.talend.row.DateText;
import samovar.talend.runtime.Session;

/**
 * Functions of dates, in the run's time zone. Patterns are those of {@link
 * java.text.SimpleDateFormat}.
 */
@SuppressWarnings("JavaUtilDate") // The type of Talend's dates.
public final class TalendDate {
  private static final String DEFAULT_PATTERN = "yyyy-MM-dd HH:mm:ss";
  private static final TimeZone UTC = TimeZone.getTimeZone("UTC");

  private TalendDate() {}

  public static Date getCurrentDate() {
    return new Date();
  }

  /** Now, by a pattern with letters of its own: {@code CCYY-MM-DD hh:mm:ss}. */
  public static String getDate(@Nullable String pattern) {
    String given = requireNonNullElse(pattern, DEFAULT_PATTERN);
    return formatDate(
        given.replace("CC", "yy").replace("YY", "yy").replace("DD", "dd").replace("hh", "HH"),
        new Date());
  }

  public static String formatDate(String pattern, Date date) {
    Session session = Session.current();
    DateMask mask =
        date instanceof ZonedDate zoned
            ? maskOf(pattern, "", zoned.zone(session.conversions().locale()), true)
            : session.dateMask(pattern);
    return mask.print(date.getTime());
  }

  public static String formatDateInUTC(String pattern, Date date) {
    return maskOf(pattern, "", UTC, true).print(date.getTime());
  }

  public static String formatDateLocale(String pattern, Date date, String language) {
    return maskOf(pattern, language, zone(), true).print(date.getTime());
  }

  public static Date parseDate(String pattern, String text) {
    return parseZoned(Session.current().dateMask(pattern), text);
  }

  public static Date parseDate(String pattern, String text, boolean lenient) {
    return parseZoned(maskOf(pattern, "", zone(), lenient), text);
  }

  public static Date parseDateInUTC(String pattern, String text) {
    return parseDateInUTC(pattern, text, true);
  }

  public static Date parseDateInUTC(String pattern, String text, boolean lenient) {
    return parseZoned(maskOf(pattern, "", UTC, lenient), text);
  }

  public static Date parseDateLocale(String pattern, String text, String language) {
    return parse(maskOf(pattern, language, zone(), true), text);
  }

  /** Whether the text is just what the pattern would print for some date. */
  public static boolean isDate(@Nullable String text, @Nullable String pattern) {
    DateMask mask = Session.current().dateMask(requireNonNullElse(pattern, DEFAULT_PATTERN));
    return text != null && text.equalsIgnoreCase(reprinted(text, mask));
  }

  /**
   * Whether it is a time that exists, here or else in UTC, and as long as the pattern prints it.
   */
  public static boolean isDate(
      @Nullable String text, @Nullable String pattern, boolean ignoresZone) {
    if (text == null) {
      return false;
    }
    String given = requireNonNullElse(pattern, DEFAULT_PATTERN);
    String printed = reprinted(text, maskOf(given, "", ignoresZone ? UTC : zone(), false));
    return printed != null && printed.length() == text.length();
  }

  /** As {@link #isDate(String, String)}, by a pattern of {@link DateTimeFormatter}. */
  public static boolean isDateStrict(@Nullable String text, String pattern) {
    DateTimeFormatter format =
        DateTimeFormatter.ofPattern(pattern, Session.current().conversions().locale());
    try {
      return text != null && text.equalsIgnoreCase(format.format(format.parse(text)));
    } catch (DateTimeException e) {
      return false;
    }
  }

  /** -1, 0 or 1. Null comes first. */
  public static int compareDate(@Nullable Date first, @Nullable Date second) {
    return Integer.signum(
        Comparator.<Date>nullsFirst(Comparator.naturalOrder()).compare(first, second));
  }

  /** Compares what the pattern prints for them. */
  public static int compareDate(
      @Nullable Date first, @Nullable Date second, @Nullable String pattern) {
    if (first == null || second == null || pattern == null) {
      return compareDate(first, second);
    }
    return Integer.signum(formatDate(pattern, first).compareTo(formatDate(pattern, second)));
  }

  /** The unit is a piece of a pattern: yyyy, MM, dd, HH, mm, ss or SSS. */
  public static @Nullable Date addDate(@Nullable Date date, int count, @Nullable String unit) {
    if (date == null || unit == null) {
      return null;
    }
    Calendar calendar = calendarAt(date);
    calendar.add(fieldOf(unit), count);
    return calendar.getTime();
  }

  /** Unlike {@link #parseDate}, it reads no pattern by position. */
  public static @Nullable String addDate(
      @Nullable String text, @Nullable String pattern, int count, @Nullable String unit) {
    if (text == null) {
      return null;
    }
    String given = requireNonNullElse(pattern, DEFAULT_PATTERN);
    Instant parsed = Session.current().dateMask(given).parse(text, new ParsePosition(0));
    if (parsed == null) {
      throw unparseable(text);
    }
    Date moved = addDate(Date.from(parsed), count, unit);
    return moved == null ? null : formatDate(given, moved);
  }

  /** For MM the months count from 1. */
  public static @Nullable Date setDate(@Nullable Date date, int value, @Nullable String unit) {
    if (date == null || unit == null) {
      return null;
    }
    Calendar calendar = calendarAt(date);
    calendar.set(fieldOf(unit), unit.equals("MM") ? value - 1 : value);
    return calendar.getTime();
  }

  /** In days. */
  public static long diffDate(@Nullable Date first, @Nullable Date second) {
    return diffDate(first, second, "dd");
  }

  public static long diffDate(@Nullable Date first, @Nullable Date second, @Nullable String unit) {
    return diffDate(first, second, unit, false);
  }

  /** The first less the second. Years and months are differences of their numbers. Null is 1970. */
  public static long diffDate(
      @Nullable Date first,
      @Nullable Date second,
      @Nullable String unit,
      boolean ignoresSummerTime) {
    Calendar later = calendarAt(requireNonNullElse(first, new Date(0)));
    Calendar earlier = calendarAt(requireNonNullElse(second, new Date(0)));
    long years = (long) later.get(Calendar.YEAR) - earlier.get(Calendar.YEAR);
    long millis = later.getTimeInMillis() - earlier.getTimeInMillis();
    if (ignoresSummerTime) {
      millis += later.get(Calendar.DST_OFFSET) - earlier.get(Calendar.DST_OFFSET);
    }
    return switch (fieldOf(requireNonNullElse(unit, "SSS"))) {
      case Calendar.YEAR -> years;
      case Calendar.MONTH -> 12 * years + later.get(Calendar.MONTH) - earlier.get(Calendar.MONTH);
      case Calendar.DAY_OF_MONTH -> TimeUnit.MILLISECONDS.toDays(millis);
      case Calendar.HOUR_OF_DAY -> TimeUnit.MILLISECONDS.toHours(millis);
      case Calendar.MINUTE -> TimeUnit.MILLISECONDS.toMinutes(millis);
      case Calendar.SECOND -> TimeUnit.MILLISECONDS.toSeconds(millis);
      default -> millis;
    };
  }

  public static long diffDateIgnoreDST(@Nullable Date first, @Nullable Date second) {
    return diffDateIgnoreDST(first, second, "dd");
  }

  public static long diffDateIgnoreDST(
      @Nullable Date first, @Nullable Date second, @Nullable String unit) {
    return diffDate(first, second, unit, true);
  }

  /** The whole years (yyyy) or months (MM) from the second to the first. */
  public static int diffDateFloor(
      @Nullable Date first, @Nullable Date second, @Nullable String unit) {
    Date later = requireNonNullElse(first, new Date(0));
    Date earlier = requireNonNullElse(second, new Date(0));
    if (later.before(earlier)) {
      return -diffDateFloor(earlier, later, unit);
    }
    int months = (int) diffDate(later, earlier, "MM");
    if (later.before(addDate(earlier, months, "MM"))) {
      months--;
    }
    return fieldOf(requireNonNullElse(unit, "yyyy")) == Calendar.YEAR ? months / 12 : months;
  }

  /** The time of day stays. */
  public static @Nullable Date getFirstDayOfMonth(@Nullable Date date) {
    return setDate(date, 1, "dd");
  }

  public static @Nullable Date getLastDayOfMonth(@Nullable Date date) {
    return date == null
        ? null
        : setDate(date, calendarAt(date).getActualMaximum(Calendar.DAY_OF_MONTH), "dd");
  }

  /**
   * The part has the name of a field of {@link Calendar}, and counts as that does; 0 for another.
   * TIMEZONE is in whole hours.
   */
  public static int getPartOfDate(@Nullable String part, @Nullable Date date) {
    int field =
        switch (requireNonNullElse(part, "")) {
          case "YEAR" -> Calendar.YEAR;
          case "MONTH" -> Calendar.MONTH;
          case "HOUR" -> Calendar.HOUR;
          case "MINUTE" -> Calendar.MINUTE;
          case "SECOND" -> Calendar.SECOND;
          case "DAY_OF_WEEK" -> Calendar.DAY_OF_WEEK;
          case "DAY_OF_MONTH" -> Calendar.DAY_OF_MONTH;
          case "DAY_OF_YEAR" -> Calendar.DAY_OF_YEAR;
          case "WEEK_OF_MONTH" -> Calendar.WEEK_OF_MONTH;
          case "DAY_OF_WEEK_IN_MONTH" -> Calendar.DAY_OF_WEEK_IN_MONTH;
          case "WEEK_OF_YEAR" -> Calendar.WEEK_OF_YEAR;
          case "TIMEZONE" -> Calendar.ZONE_OFFSET;
          default -> -1;
        };
    int value = field < 0 || date == null ? 0 : calendarAt(date).get(field);
    return field == Calendar.ZONE_OFFSET ? (int) TimeUnit.MILLISECONDS.toHours(value) : value;
  }

  /** The bounds are written as {@code yyyy-MM-dd}, with or without a time. */
  public static Date getRandomDate(@Nullable String earliest, @Nullable String latest) {
    long from = parseBound(requireNonNullElse(earliest, "1970-01-01"));
    long to = parseBound(requireNonNullElse(latest, "2099-12-31"));
    return new Date(ThreadLocalRandom.current().nextLong(from, to + 1));
  }

  private static long parseBound(String text) {
    return parseDate(text.contains(":") ? DEFAULT_PATTERN : "yyyy-MM-dd", text).getTime();
  }

  private static Date parseZoned(DateMask mask, String text) {
    return ZonedDate.of(parse(mask, text), mask.pattern(), text);
  }

  private static Date parse(DateMask mask, String text) {
    Date parsed = DateText.parseStart(text, mask);
    if (parsed == null) {
      throw unparseable(text);
    }
    return parsed;
  }

  private static RuntimeException unparseable(String text) {
    return new RuntimeException(new ParseException("Unparseable date: \"" + text + "\"", 0));
  }

  private static @Nullable String reprinted(String text, DateMask mask) {
    Instant parsed = mask.parse(text, new ParsePosition(0));
    return parsed == null ? null : mask.print(parsed.toEpochMilli());
  }

  private static DateMask maskOf(String pattern, String language, TimeZone zone, boolean lenient) {
    Conversions conversions = Session.current().conversions();
    Locale locale =
        language.isEmpty()
            ? conversions.locale()
            : Locale.forLanguageTag(language.replace('_', '-'));
    return conversions.dateMask(pattern, locale, zone, lenient);
  }

  private static int fieldOf(String unit) {
    return switch (unit) {
      case "yyyy", "YYYY" -> Calendar.YEAR;
      case "MM" -> Calendar.MONTH;
      case "dd", "DD" -> Calendar.DAY_OF_MONTH;
      case "HH", "hh" -> Calendar.HOUR_OF_DAY;
      case "mm" -> Calendar.MINUTE;
      case "ss", "SS" -> Calendar.SECOND;
      case "SSS", "sss" -> Calendar.MILLISECOND;
      default -> throw new IllegalArgumentException("Can't support the dateType: " + unit);
    };
  }

  private static TimeZone zone() {
    return Session.current().conversions().timeZone();
  }

  private static Calendar calendarAt(Date date) {
    Calendar calendar = new GregorianCalendar(zone(), Session.current().conversions().locale());
    calendar.setTime(date);
    return calendar;
  }
}
