package samovar.talend.runtime.text;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import samovar.data.function.TextMatcher;
import samovar.talend.row.Row;
import samovar.talend.row.RowParser;
import samovar.talend.runtime.Session;

/** Splits a text into values. */
public final class Fields {
  private Fields() {}

  /** Cuts at each separator, which is plain text, and keeps empty values. */
  public static Function<String, List<String>> splitter(String separator) {
    if (separator.isEmpty()) {
      return List::of;
    }
    return text -> {
      List<String> values = new ArrayList<>();
      int from = 0;
      for (int to = text.indexOf(separator); to >= 0; to = text.indexOf(separator, from)) {
        values.add(text.substring(from, to));
        from = to + separator.length();
      }
      values.add(text.substring(from));
      return values;
    };
  }

  /** Gives the groups of the first match of a regular expression; none if there is none. */
  public static Function<String, List<String>> groups(String regex) {
    Pattern pattern = TextMatcher.compile(regex, 0);
    return text -> {
      Matcher match = pattern.matcher(text);
      String[] groups = new String[match.find() ? match.groupCount() : 0];
      for (int group = 0; group < groups.length; group++) {
        groups[group] = requireNonNullElse(match.group(group + 1), "");
      }
      return Arrays.asList(groups);
    };
  }

  /** Parses the pieces of a text into a row, and returns what is wrong, or null. */
  public static @Nullable String extract(
      @Nullable Object text,
      Function<String, List<String>> splitter,
      RowParser parser,
      boolean checksCount,
      Row row) {
    List<String> pieces = text == null ? List.of() : splitter.apply(text.toString());
    String problem = parser.parseInto(row, text == null ? pieces : padded(pieces, parser.size()));
    String wrongCount = checksCount ? countProblem(pieces.size(), parser.size()) : null;
    return wrongCount != null ? wrongCount : problem;
  }

  /** Cuts at each match of a regular expression. Null is one item. */
  public static List<@Nullable String> items(
      @Nullable String text, String regex, boolean dropsTrailing, boolean trims) {
    if (text == null) {
      return Collections.singletonList(null);
    }
    if (text.isEmpty()) {
      return dropsTrailing ? List.of() : List.of("");
    }
    String[] items = Session.current().pattern(regex).split(text, dropsTrailing ? 0 : -1);
    if (trims) {
      Arrays.setAll(items, index -> items[index].trim());
    }
    return Arrays.asList(items);
  }

  /** Missing values are empty ones. */
  private static List<String> padded(List<String> values, int count) {
    if (values.size() >= count) {
      return values;
    }
    List<String> all = new ArrayList<>(values);
    all.addAll(Collections.nCopies(count - values.size(), ""));
    return all;
  }

  /** Talend's words for a wrong number of values, or null. */
  static @Nullable String countProblem(int found, int expected) {
    if (found == expected) {
      return null;
    }
    return found < expected ? "Column(s) missing" : "Too many columns";
  }
}
