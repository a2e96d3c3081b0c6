package routines;

import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;

/** A date whose text named a time zone. {@link TalendDate#formatDate} prints it in that zone. */
@SuppressWarnings("JavaUtilDate") // The type of Talend's dates.
final class ZonedDate extends Date {
  private static final long serialVersionUID = 1;

  private final String pattern;
  private final String text;

  private ZonedDate(Date date, String pattern, String text) {
    super(date.getTime());
    this.pattern = pattern;
    this.text = text;
  }

  /** The date itself, if the pattern that it was read by has no zone. */
  static Date of(Date date, String pattern, String text) {
    boolean quoted = false;
    for (int at = 0; at < pattern.length(); at++) {
      char letter = pattern.charAt(at);
      quoted ^= letter == '\'';
      if (!quoted && (letter == 'Z' || letter == 'z')) {
        return new ZonedDate(date, pattern, text);
      }
    }
    return date;
  }

  /** As in Talend, it is without summer time. */
  TimeZone zone(Locale locale) {
    SimpleDateFormat format = new SimpleDateFormat(pattern, locale);
    format.parse(text, new ParsePosition(0));
    int millis = format.getCalendar().get(Calendar.ZONE_OFFSET);
    return TimeZone.getTimeZone(ZoneOffset.ofTotalSeconds(millis / 1000));
  }
}
