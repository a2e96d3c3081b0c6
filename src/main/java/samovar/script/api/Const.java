package samovar.script.api;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import samovar.data.Trim;
import samovar.data.function.Rounding;
import samovar.data.function.Texts;
import samovar.script.Subprocess;

/** The helpers for text and numbers of Kettle's class of this name. Null text stays null. */
public final class Const {
  public static final String CR = System.lineSeparator();
  public static final String FILE_SEPARATOR = File.separator;
  public static final String PATH_SEPARATOR = File.pathSeparator;
  public static final String EMPTY_STRING = "";

  private Const() {}

  public static @Nullable String NVL(@Nullable String text, @Nullable String whenEmpty) {
    return isEmpty(text) ? whenEmpty : text;
  }

  public static String nullToEmpty(@Nullable String text) {
    return requireNonNullElse(text, "");
  }

  public static boolean isEmpty(@Nullable String text) {
    return Utils.isEmpty(text);
  }

  public static int toInt(@Nullable String text, int otherwise) {
    return parsed(text, Integer::valueOf, otherwise);
  }

  public static long toLong(@Nullable String text, long otherwise) {
    return parsed(text, Long::valueOf, otherwise);
  }

  public static double toDouble(@Nullable String text, double otherwise) {
    return parsed(text, Double::valueOf, otherwise);
  }

  public static double round(double value, int places) {
    return Rounding.HALF_EVEN.round(value, places);
  }

  public static double round(double value, int places, int mode) {
    return Rounding.ofCode(mode).round(value, places);
  }

  public static @Nullable String trim(@Nullable String text) {
    return map(text, Trim.BOTH::apply);
  }

  public static @Nullable String ltrim(@Nullable String text) {
    return map(text, Trim.LEFT::apply);
  }

  public static @Nullable String rtrim(@Nullable String text) {
    return map(text, Trim.RIGHT::apply);
  }

  /** Cuts a text that is too long. */
  public static String rightPad(@Nullable String text, int length) {
    return Texts.padRight(nullToEmpty(text), " ", length).substring(0, length);
  }

  public static @Nullable String Lpad(@Nullable String text, String filler, int length) {
    return map(text, value -> Texts.padLeft(value, filler, length));
  }

  public static @Nullable String Rpad(@Nullable String text, String filler, int length) {
    return map(text, value -> Texts.padRight(value, filler, length));
  }

  public static @Nullable String initCap(@Nullable String text) {
    return Texts.initCap(nullToEmpty(text));
  }

  public static @Nullable String getDigitsOnly(@Nullable String text) {
    return map(NVL(text, null), Texts::digits);
  }

  public static @Nullable String removeDigits(@Nullable String text) {
    return map(NVL(text, null), Texts::withoutDigits);
  }

  public static @Nullable String replace(
      @Nullable String text, @Nullable String old, @Nullable String fresh) {
    return text == null || old == null || fresh == null ? null : text.replace(old, fresh);
  }

  /** The separator's case is ignored, and an empty last part is left out. */
  public static String[] splitString(@Nullable String text, String separator) {
    String[] parts =
        Pattern.compile(separator, Pattern.LITERAL | Pattern.CASE_INSENSITIVE)
            .split(nullToEmpty(text), -1);
    return parts[parts.length - 1].isEmpty() ? Arrays.copyOf(parts, parts.length - 1) : parts;
  }

  /** Case is ignored. -1 if it is not there. */
  public static int indexOfString(String sought, String[] texts) {
    return indexOfString(sought, Arrays.asList(texts));
  }

  public static int indexOfString(String sought, List<String> texts) {
    return IntStream.range(0, texts.size())
        .filter(i -> texts.get(i).equalsIgnoreCase(sought))
        .findFirst()
        .orElse(-1);
  }

  public static boolean isWindows() {
    return Subprocess.ON_WINDOWS;
  }

  public static String getStackTracker(Throwable problem) {
    StringWriter trace = new StringWriter();
    problem.printStackTrace(new PrintWriter(trace));
    return trace.toString();
  }

  private static @Nullable String map(@Nullable String text, UnaryOperator<String> function) {
    return text == null ? null : function.apply(text);
  }

  private static <T> T parsed(@Nullable String text, Function<String, T> parse, T otherwise) {
    try {
      return text == null ? otherwise : parse.apply(text);
    } catch (NumberFormatException e) {
      return otherwise;
    }
  }
}
