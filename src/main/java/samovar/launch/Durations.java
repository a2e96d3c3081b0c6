package samovar.launch;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lengths of time as people type and read them: {@code 90s}, {@code 10m}, {@code 1h30m}. */
public final class Durations {
  private static final Pattern PARTS =
      Pattern.compile(
          "(?:(\\d{1,4})d)?(?:(\\d{1,6})h)?(?:(\\d{1,7})m)?(?:(\\d{1,9}(?:\\.\\d{1,3})?)s?)?");

  private Durations() {}

  /** A bare number counts seconds. The {@code setting} names the text in an error. */
  public static Duration parse(String setting, String text) {
    Matcher parts = PARTS.matcher(text.strip().toLowerCase(Locale.ROOT));
    Duration length =
        parts.matches()
            ? Duration.parse(
                "P"
                    + part(parts, 1)
                    + "DT"
                    + part(parts, 2)
                    + "H"
                    + part(parts, 3)
                    + "M"
                    + part(parts, 4)
                    + "S")
            : Duration.ZERO;
    if (length.isZero()) {
      throw new UsageError(setting + " takes a length of time, such as 90s, 10m, 1h30m or 7d.");
    }
    return length;
  }

  public static String print(Duration length) {
    return length.toString().substring("PT".length()).toLowerCase(Locale.ROOT);
  }

  private static String part(Matcher parts, int group) {
    return requireNonNullElse(parts.group(group), "0");
  }
}
