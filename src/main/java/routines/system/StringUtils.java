package routines.system;

import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import samovar.talend.runtime.Session;

/** Replacing, with tReplace's rules for null. */
public final class StringUtils {
  private StringUtils() {}

  /** A null pattern matches null. A null replacement needs the whole text to match. */
  public static @Nullable String replaceAll(
      @Nullable String text, @Nullable String regex, @Nullable String replacement) {
    if (text == null || regex == null) {
      return text == null && regex == null ? replacement : text;
    }
    Matcher matcher = Session.current().pattern(regex).matcher(text);
    if (replacement == null) {
      return matcher.matches() ? null : text;
    }
    return matcher.replaceAll(replacement);
  }

  /** As {@link #replaceAll}, but both texts are literal. */
  public static @Nullable String replaceAllStrictly(
      @Nullable String text,
      @Nullable String search,
      @Nullable String replacement,
      boolean whole,
      boolean byCase) {
    if (text == null || search == null) {
      return replaceAll(text, search, replacement);
    }
    if (whole || replacement == null) {
      return (byCase ? text.equals(search) : text.equalsIgnoreCase(search)) ? replacement : text;
    }
    return byCase ? text.replace(search, replacement) : replaceInAnyCase(text, search, replacement);
  }

  private static String replaceInAnyCase(String text, String search, String replacement) {
    int found = indexInAnyCase(text, search, 0);
    if (found < 0 || search.isEmpty()) {
      return search.isEmpty() ? text.replace(search, replacement) : text;
    }
    StringBuilder replaced = new StringBuilder();
    int done = 0;
    for (; found >= 0; found = indexInAnyCase(text, search, done)) {
      replaced.append(text, done, found).append(replacement);
      done = found + search.length();
    }
    return replaced.append(text, done, text.length()).toString();
  }

  private static int indexInAnyCase(String text, String search, int from) {
    for (int at = from; at <= text.length() - search.length(); at++) {
      int equal = 0;
      while (equal < search.length()
          && fold(text.charAt(at + equal)) == fold(search.charAt(equal))) {
        equal++;
      }
      if (equal == search.length()) {
        return at;
      }
    }
    return -1;
  }

  /** Talend uses a regular expression, which knows the cases of ASCII letters only. */
  private static int fold(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter;
  }
}
