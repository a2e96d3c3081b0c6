package samovar.talend.graph;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import samovar.data.BadValue;
import samovar.data.Failure;
import samovar.talend.runtime.JavaText;
import samovar.talend.runtime.Places;

/** Pieces of Java source. */
public final class Java {
  private static final Pattern COMMENTS = Pattern.compile("//.*|/\\*(?s:.*?)\\*/");

  private static final Pattern TOKEN =
      Pattern.compile(COMMENTS + "|'\\\\?.'|(?:\"(?:[^\"\\\\]++|\\\\(?s:.))*+\")");

  /** A class file has no constant longer than 65,535 bytes. */
  private static final int LONGEST_LITERAL = 16_000;

  private Java() {}

  /** Whether there is nothing but comments and space. */
  public static boolean isBlank(String code) {
    return COMMENTS.matcher(code).replaceAll("").isBlank();
  }

  /** An expression of the user's. The label says where it is from, as in "tMap_1, out1.total". */
  public static String expression(String label, String code) {
    return "(" + statements(label, code.strip()) + ")";
  }

  public static String statements(String label, String code) {
    return Places.mark(label, JavaText.redirect(code.replace("\r\n", "\n").replace('\r', '\n')));
  }

  static String withoutBreaksInLiterals(String code) {
    return TOKEN
        .matcher(code)
        .replaceAll(
            token ->
                Matcher.quoteReplacement(
                    token.group().startsWith("\"")
                        ? token.group().replaceAll("\r\n?|\n", "\\\\n")
                        : token.group()));
  }

  /** An expression whose value is the text. */
  public static String quote(String text) {
    if (text.length() > LONGEST_LITERAL) {
      return quote(text.substring(0, text.length() / 2))
          + ".concat("
          + quote(text.substring(text.length() / 2))
          + ")";
    }
    StringBuilder literal = new StringBuilder("\"");
    for (int at = 0; at < text.length(); at++) {
      char next = text.charAt(at);
      switch (next) {
        case '"', '\\' -> literal.append('\\').append(next);
        case '\n' -> literal.append("\\n");
        case '\r' -> literal.append("\\r");
        default -> literal.append(next);
      }
    }
    return literal.append('"').toString();
  }

  /** A name from the file that becomes one in Java. Studio allows no other. */
  public static String identifier(String what, String name) {
    if (name.isEmpty()
        || !Character.isJavaIdentifierStart(name.codePointAt(0))
        || !name.codePoints().allMatch(Character::isJavaIdentifierPart)) {
      throw new Failure(
          BadValue.quote(name) + " cannot be the name of a " + what + ", since it is none in Java");
    }
    return name;
  }

  public static List<String> quoteAll(List<String> texts) {
    return texts.stream().map(Java::quote).toList();
  }

  /** Fills in each {@code %s}: a class or constant by its full name, and a list with commas. */
  @SuppressWarnings("AnnotateFormatMethod") // The values are not those that are formatted.
  public static String of(String template, Object... values) {
    return template.formatted(Arrays.stream(values).map(Java::render).toArray());
  }

  /** A call of a constructor. */
  public static String create(Class<?> type, Object... arguments) {
    return of("new %s(%s)", type, List.of(arguments));
  }

  /** A call of a static method. */
  public static String call(Class<?> type, String method, Object... arguments) {
    return of("%s.%s(%s)", type, method, List.of(arguments));
  }

  public static String list(List<?> elements) {
    return call(List.class, "of", elements.toArray());
  }

  private static String render(Object value) {
    if (value instanceof Class<?> type) {
      return type.getCanonicalName();
    }
    if (value instanceof Enum<?> constant) {
      return constant.getDeclaringClass().getCanonicalName() + "." + constant.name();
    }
    if (value instanceof List<?> all) {
      return all.stream().map(Java::render).collect(Collectors.joining(", "));
    }
    return value.toString();
  }
}
