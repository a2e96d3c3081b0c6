package routines;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** More functions of text. */
public final class TalendString {
  private static final String LETTERS_AND_DIGITS =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

  /** The letters that Unicode does not take apart. */
  private static final Map<Character, String> PLAIN_FORMS =
      Map.of(
          'Æ', "AE", 'æ', "ae", 'Ð', "D", 'ð', "d", 'Ø', "O", 'ø', "o", 'ß', "ss", 'Œ', "OE", 'œ',
          "oe");

  private TalendString() {}

  public static String getAsciiRandomString(int length) {
    char[] text = new char[length];
    for (int at = 0; at < length; at++) {
      text[at] =
          LETTERS_AND_DIGITS.charAt(
              ThreadLocalRandom.current().nextInt(LETTERS_AND_DIGITS.length()));
    }
    return new String(text);
  }

  public static String replaceSpecialCharForXML(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("'", "&apos;")
        .replace("\"", "&quot;");
  }

  /** Leaves a CDATA section as it is. */
  public static String checkCDATAForXML(String text) {
    return text.startsWith("<![CDATA[") && text.endsWith("]]>")
        ? text
        : replaceSpecialCharForXML(text);
  }

  /** Takes padding from a text that is aligned left (-1), right (1) or in the centre (0). */
  public static @Nullable String talendTrim(@Nullable String text, char padding, int alignment) {
    if (text == null) {
      return null;
    }
    String characters = String.valueOf(padding);
    String rest = alignment >= 0 ? withoutLeading(text, characters) : text;
    return alignment <= 0 ? withoutTrailing(rest, characters) : rest;
  }

  public static String removeAccents(String text) {
    StringBuilder plain = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); at++) {
      char next = text.charAt(at);
      if (next < 'À' || next > 'ſ') {
        plain.append(next);
      } else if (PLAIN_FORMS.containsKey(next)) {
        plain.append(PLAIN_FORMS.get(next));
      } else {
        plain.append(Normalizer.normalize(String.valueOf(next), Normalizer.Form.NFD).charAt(0));
      }
    }
    return plain.toString();
  }

  /** Puts the escape character before each character that is no letter, digit or underscore. */
  public static String addEscapeChars(String text, char escape) {
    return text.replaceAll("\\W", Matcher.quoteReplacement(String.valueOf(escape)) + "$0");
  }

  /** Joins those that are not null. */
  public static @Nullable String unionString(String separator, @Nullable Object... values) {
    List<String> texts =
        Arrays.stream(values).filter(Objects::nonNull).map(String::valueOf).toList();
    return texts.isEmpty() ? null : String.join(separator, texts);
  }

  static String withoutLeading(String text, String characters) {
    int from = 0;
    while (from < text.length() && characters.indexOf(text.charAt(from)) >= 0) {
      from++;
    }
    return text.substring(from);
  }

  static String withoutTrailing(String text, String characters) {
    int to = text.length();
    while (to > 0 && characters.indexOf(text.charAt(to - 1)) >= 0) {
      to--;
    }
    return text.substring(0, to);
  }
}
