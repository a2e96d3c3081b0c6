package samovar.faults;

import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages the text of a file in one place. The text has a character for each byte. */
final class Mutator {
  /** What is damaged: the first group of its pattern. */
  enum Kind {
    SETTING("(?:>|=\")([^<>\"\\s][^<>\"]*)(?:</|\")"),
    STRUCTURE("(?s)(?=(<(\\w+)[^<>]*/>|<(\\w+)[^<>]*>.*?</\\3>| \\w+=\"[^\"]*\"))"),
    MASK("(?:<(?:format|\\w*_format|conversion_mask)>(?=[#0yMdH])| pattern=\"&quot;)([^<&]+)"),
    FORMULA("<formula_string>([^<]+)"),
    /** Of any file. */
    BYTES("");

    final Pattern place;

    Kind(String place) {
      this.place = Pattern.compile(place);
    }
  }

  /** Puts {@code inserted} in place of a range. */
  record Edit(int start, int end, String inserted) {
    String applyTo(String text) {
      return text.substring(0, start) + inserted + text.substring(end);
    }

    String describe(String text) {
      return "at %d, after «%s», «%.80s» became «%.80s»"
          .formatted(
              start,
              text.substring(Math.max(0, start - 40), start),
              text.substring(start, end),
              inserted)
          .replaceAll("\\s+", " ");
    }
  }

  private static final List<String> ODD_VALUES =
      List.of(
          "",
          " ",
          "0",
          "1",
          "-1",
          "-7",
          "2",
          "1.5",
          "1e400",
          "70000",
          "2147483647",
          "-2147483648",
          "99999999999999999999",
          "Y",
          "N",
          "true",
          "false",
          "null",
          "x",
          "${nothing}",
          "${",
          "%",
          "[",
          "(",
          "*",
          "'",
          "&quot;",
          "$9",
          "&#9;",
          "&#10;",
          "&#x1F600;",
          "String",
          "Integer",
          "Number",
          "BigNumber",
          "Date",
          "Timestamp",
          "Boolean",
          "Binary",
          "None");
  private static final List<String> MASK_PARTS =
      List.of(
          "#",
          "0",
          ",",
          ".",
          ";",
          "'",
          "E",
          "%",
          "-",
          "&#164;",
          " ",
          "y",
          "M",
          "d",
          "H",
          "S",
          "SSSSSSSSSS",
          "Z",
          "XXXX",
          "q");
  private static final List<String> FORMULA_PARTS =
      List.of(
          "(",
          ")",
          ";",
          "[",
          "]",
          "{",
          "}",
          "&quot;",
          "-",
          "^",
          "%",
          "&amp;",
          "/0",
          "0",
          "-1",
          "1e308",
          "99999999999",
          ".5",
          ";0",
          "NA()",
          "TRUE()",
          "&quot;&quot;");
  private static final List<String> BYTE_PARTS =
      List.of("\"", ",", ";", "\n", "\r", "\0", "\377", "\303", "-", "9", "e", "<", "&", "{", "[");

  private final Random random;

  Mutator(Random random) {
    this.random = random;
  }

  /** The text must have a place of that kind. */
  Edit edit(String text, Kind kind) {
    return switch (kind) {
      case SETTING -> replace(text, kind, old -> otherSetting(text));
      case STRUCTURE -> replace(text, kind, old -> random.nextInt(3) == 0 ? old + old : "");
      case MASK -> replace(text, kind, old -> garble(old, MASK_PARTS).applyTo(old));
      case FORMULA -> replace(text, kind, old -> garble(old, FORMULA_PARTS).applyTo(old));
      case BYTES -> garble(text, BYTE_PARTS);
    };
  }

  <T> T oneOf(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private Edit replace(String text, Kind kind, UnaryOperator<String> change) {
    MatchResult chosen = oneOf(kind.place.matcher(text).results().toList());
    return new Edit(chosen.start(1), chosen.end(1), change.apply(chosen.group(1)));
  }

  private String otherSetting(String text) {
    return random.nextInt(4) == 0
        ? oneOf(Kind.SETTING.place.matcher(text).results().toList()).group(1)
        : oneOf(ODD_VALUES);
  }

  private Edit garble(String text, List<String> parts) {
    int start = random.nextInt(text.length() + 1);
    int end = Math.min(text.length(), start + random.nextInt(4));
    return switch (random.nextInt(8)) {
      case 0 -> new Edit(start, text.length(), "");
      case 1 -> new Edit(start, end, "");
      case 2 -> new Edit(start, start, oneOf(parts).repeat(1 + random.nextInt(400)));
      case 3, 4 -> new Edit(start, end, oneOf(parts));
      default -> new Edit(start, start, oneOf(parts));
    };
  }
}
