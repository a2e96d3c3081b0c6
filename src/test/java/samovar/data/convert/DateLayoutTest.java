package samovar.data.convert;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Timestamp;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.util.Date;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.TimeZone;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import samovar.data.ByteSink;

/** The tuned path gives what {@link SimpleDateFormat} gives, for every value that it takes. */
class DateLayoutTest {
  private static final int VALUES = 10_000;
  private static final long YEAR = 365 * WallClock.MILLIS_PER_DAY;

  @ParameterizedTest
  @CsvSource({
    "yyyy-MM-dd, UTC",
    "yyyyMMdd, America/Sao_Paulo",
    "dd/MM/yyyy HH:mm, Europe/Berlin",
    "yyyy/MM/dd HH:mm:ss.SSS, Australia/Lord_Howe",
    "yyyy-MM-dd'T'HH:mm:ss, Pacific/Apia",
    "HH:mm:ss, Asia/Kolkata",
    "MM.dd, Africa/Casablanca"
  })
  void agreesWithJavaText(String mask, String zoneId) {
    TimeZone zone = TimeZone.getTimeZone(zoneId);
    SimpleDateFormat oracle = new SimpleDateFormat(mask, Locale.US);
    oracle.setTimeZone(zone);
    oracle.setLenient(false);
    DateLayout layout = DateLayout.of(mask, new WallClock(zone));
    SplittableRandom random = new SplittableRandom(1);
    int taken = 0;
    for (int i = 0; i < VALUES; i++) {
      long millis =
          random.nextInt(4) == 0
              ? random.nextLong(-600 * YEAR, 8200 * YEAR)
              : random.nextLong(-80 * YEAR, 80 * YEAR);
      String expected = oracle.format(millis);
      ByteSink sink = new ByteSink(0);
      boolean printed = layout.print(millis, sink);
      assertThat(new String(sink.toByteArray(), UTF_8)).isEqualTo(printed ? expected : "");

      byte[] text = expected.getBytes(UTF_8);
      if (random.nextBoolean()) {
        text[random.nextInt(text.length)] = (byte) "0123456789-/ :a".charAt(random.nextInt(15));
      }
      long parsed = layout.parse(text, 0, text.length);
      if (parsed != DateLayout.NOT_PLAIN) {
        Date date = oracle.parse(new String(text, UTF_8), new ParsePosition(0));
        assertThat(date).as(new String(text, UTF_8)).isEqualTo(Instant.ofEpochMilli(parsed));
        taken++;
      }
    }
    assertThat(taken).isGreaterThan(VALUES / 3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "dd-MMM-yyyy|en-US|Europe/Berlin|true",
        "ddMMMyy|es|America/Sao_Paulo|true",
        "M/d/yy h:mm a|en-US|America/New_York|true",
        "yyMMddHHmmssSSS|en-US|Australia/Lord_Howe|true",
        "d.M.y H:m:s.S|de|Africa/Casablanca|true",
        "dd/MM/yyyy hh:mm|en-GB|Pacific/Apia|true",
        "EEEE, d MMMM yyyy|fr|Europe/Paris|true",
        "EEE, dd MMM yyyy HH:mm:ss Z|en-US|America/St_Johns|true",
        "yyyy-MM-dd'T'HH:mm:ss.SSSXXX|en-US|Europe/London|true",
        "yyyyMMdd'T'HHmmssX|en-US|Asia/Kolkata|true",
        "yyyy-MM-dd HH:mmXX|en-US|Africa/Monrovia|true",
        "yyyy年M月d日|ja|Asia/Tokyo|true",
        "EEE MMM dd HH:mm:ss zzz yyyy|en-US|Europe/Dublin|true",
        "d.M.yyyy H:mm zzzz|de|Europe/Berlin|true",
        "H:mm a z|de|Europe/Moscow|false"
      })
  void agreesWithJavaTextPartByPart(String pattern, String tag, String zoneId, boolean scans) {
    TimeZone zone = TimeZone.getTimeZone(zoneId);
    Locale locale = Locale.forLanguageTag(tag);
    SimpleDateFormat oracle = new SimpleDateFormat(pattern, locale);
    oracle.setLenient(false);
    DateMask mask = new DateMask(pattern, locale, zone, false);
    SplittableRandom random = new SplittableRandom(1);
    int printed = 0;
    int taken = 0;
    for (int i = 0; i < VALUES; i++) {
      long millis = random.nextLong(-80 * YEAR, 80 * YEAR) * (random.nextInt(4) == 0 ? 7 : 1);
      oracle.setTimeZone(zone);
      String expected = oracle.format(millis);
      assertThat(mask.print(millis)).isEqualTo(expected);
      printed += mask.printPlain(millis, new ByteSink(0)) ? 1 : 0;

      String text = damaged(expected, random);
      byte[] bytes = text.getBytes(UTF_8);
      long parsed = mask.parsePlain(bytes, 0, bytes.length);
      if (parsed != DateMask.NOT_PLAIN) {
        ParsePosition end = new ParsePosition(0);
        assertThat(oracle.parse(text, end)).as(text).isEqualTo(Instant.ofEpochMilli(parsed));
        assertThat(end.getIndex()).as(text).isEqualTo(text.length());
        taken++;
      }
    }
    assertThat(printed).isGreaterThan(VALUES / 2);
    assertThat(taken > VALUES / 20).isEqualTo(scans);
  }

  @ParameterizedTest
  @CsvSource({"d MMMM yyyy, ru", "MMMM, pl", "d MMMM yyyy, cs", "MMM. yyyy, de", "MMMdyyyy, ko"})
  void leavesInflectedNamesAsTheyAre(String pattern, String tag) {
    SimpleDateFormat oracle = new SimpleDateFormat(pattern, Locale.forLanguageTag(tag));
    DateMask mask = new DateMask(pattern, Locale.forLanguageTag(tag), oracle.getTimeZone(), true);
    for (long millis = 0; millis < YEAR; millis += WallClock.MILLIS_PER_DAY) {
      String text = oracle.format(millis);
      Date date = oracle.parse(text, new ParsePosition(0));
      assertThat(mask.print(millis)).isEqualTo(text);
      assertThat(mask.parse(text, new ParsePosition(0)))
          .isEqualTo(date == null ? null : date.toInstant());
    }
  }

  @Test
  void readsTimestampsAsJdbcDoes() {
    TimeZone zone = TimeZone.getDefault();
    TimestampMask mask =
        new TimestampMask("'none'", part -> new DateMask(part, Locale.US, zone, false), zone);
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < VALUES; i++) {
      Timestamp value = new Timestamp(random.nextLong(-80 * YEAR, 80 * YEAR));
      value.setNanos(random.nextInt(1_000_000_000));
      String whole = value.toString();
      String text = whole.substring(0, random.nextInt(19, whole.length() + 1));
      assertThat(mask.parse(text))
          .as(text)
          .isEqualTo(text.endsWith(".") ? null : Timestamp.valueOf(text).toInstant());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"yyyy-MM-dd HH:mm", "yyyy-MM-dd HH:mm z"})
  void agreesWhereverClocksChange(String pattern) {
    SplittableRandom random = new SplittableRandom(1);
    int taken = 0;
    for (String id : new TreeSet<>(ZoneId.getAvailableZoneIds())) {
      TimeZone zone = TimeZone.getTimeZone(id);
      SimpleDateFormat oracle = new SimpleDateFormat(pattern, Locale.US);
      oracle.setLenient(false);
      DateMask mask = new DateMask(pattern, Locale.US, zone, false);
      for (ZoneOffsetTransition change : ZoneId.of(id).getRules().getTransitions()) {
        long within = YEAR / (random.nextBoolean() ? 100 : 3000);
        long near = change.getInstant().toEpochMilli() + random.nextLong(-within, within);
        oracle.setTimeZone(zone);
        String text = oracle.format(near);
        assertThat(mask.print(near)).as(id).isEqualTo(text);
        byte[] bytes = text.getBytes(UTF_8);
        long parsed = mask.parsePlain(bytes, 0, bytes.length);
        if (parsed != DateMask.NOT_PLAIN) {
          assertThat(oracle.parse(text, new ParsePosition(0)))
              .as("%s in %s", text, id)
              .isEqualTo(Instant.ofEpochMilli(parsed));
          taken++;
        }
      }
    }
    assertThat(taken).isGreaterThan(VALUES / 4);
  }

  private static String damaged(String text, SplittableRandom random) {
    int at = random.nextInt(text.length());
    String other = String.valueOf("0123456789+-/ :aEZ".charAt(random.nextInt(18)));
    return switch (random.nextInt(6)) {
      case 0 -> text.substring(0, at) + other + text.substring(at + 1);
      case 1 -> text.substring(0, at) + other + text.substring(at);
      case 2 -> text.substring(0, at) + text.substring(at + 1);
      case 3 -> text.toUpperCase(Locale.ROOT);
      default -> text;
    };
  }

  @Test
  void namesEveryModernDayAsJavaTimeDoes() {
    for (LocalDate day = LocalDate.of(1583, 1, 2); day.getYear() < 2500; day = day.plusDays(1)) {
      int date = Days.date(day.toEpochDay());
      assertThat(LocalDate.of(Days.year(date), Days.month(date), Days.day(date))).isEqualTo(day);
      assertThat(Days.epochDay(day.getYear(), day.getMonthValue(), day.getDayOfMonth()))
          .isEqualTo(day.toEpochDay());
    }
  }
}
