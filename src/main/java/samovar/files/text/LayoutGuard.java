package samovar.files.text;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Words;

/**
 * Looks at the first lines of a delimited file for evidence that it is not laid out as the step
 * says. More or fewer columns than fields is no evidence by itself: people do that on purpose.
 */
public final class LayoutGuard {
  private static final List<String> COMMON_SEPARATORS = List.of(",", ";", "\t", "|");

  private final List<String> fieldNames;
  private final Set<String> namesInAnyCase = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final boolean headerNamesColumns;

  /** Unless {@code headerNamesColumns}, a header is only skipped, and may be any text. */
  public LayoutGuard(List<String> fieldNames, boolean headerNamesColumns) {
    this.fieldNames = fieldNames;
    namesInAnyCase.addAll(fieldNames);
    this.headerNamesColumns = headerNamesColumns;
  }

  /** What is wrong, starting with the line's number; null if nothing shows. */
  public @Nullable String findDamage(Head head) {
    Chunk chunk = head.chunk();
    List<Tokenizer.Line> lines = head.lines();
    if (lines.isEmpty()) {
      return null;
    }
    long firstTwo = Words.head(chunk.bytes(), 0, 2);
    if (firstTwo == 0xFEFF || firstTwo == 0xFFFE) {
      return "line 1: the file starts with the byte order mark of UTF-16. Set the step's encoding to UTF-16.";
    }
    for (int i = 0; i < lines.size(); i++) {
      String damage = findDamage(head, i);
      if (damage != null) {
        return "line " + (1 + chunk.countLines(0, lines.get(i).start())) + ": " + damage;
      }
    }
    return null;
  }

  private @Nullable String findDamage(Head head, int index) {
    List<Tokenizer.Line> lines = head.lines();
    int headerLines = head.headerLines();
    String separator = head.tokenizer().dialect().separator();
    if (index < headerLines && swallowsRest(head, lines.get(index))) {
      return "a quote in the header is never closed.";
    }
    List<String> values = lines.get(index).values();
    boolean isHeader = headerNamesColumns && index == headerLines - 1;
    if (fieldNames.size() > 1 && values.size() == 1 && index <= headerLines) {
      String other = otherSeparator(values.get(0), separator);
      if (other != null
          && (isHeader
              || lines.stream()
                  .skip(index)
                  .allMatch(line -> hasFieldsBy(other, String.join(separator, line.values()))))) {
        return BadValue.quote(values.get(0))
            + " has no "
            + BadValue.quote(separator)
            + " but has "
            + BadValue.quote(other)
            + ". Set the step's separator to the one that the file uses.";
      }
    }
    if (headerLines > 0
        && index >= headerLines
        && namesFields(values)
        && lines.stream().limit(headerLines).noneMatch(line -> namesFields(line.values()))) {
      return "this is the header, and "
          + BadValue.quote(String.join(separator, lines.get(0).values()))
          + " above it was taken for one. Remove the lines above the header"
          + (headerNamesColumns
              ? "."
              : ", or set the number of header lines to " + (index + 1) + ".");
    }
    boolean lonelyHeader =
        isHeader && values.size() == 1 && fieldNames.size() > 1 && !namesFields(values);
    if (lonelyHeader
        && index + 1 < lines.size()
        && lines.get(index + 1).values().size() >= fieldNames.size()) {
      return BadValue.quote(values.get(0))
          + " is taken for the header, but has one column where the next line has "
          + lines.get(index + 1).values().size()
          + ". Remove it if it is a title.";
    }
    return null;
  }

  /** A common separator that would give this text a column for each field, or their names. */
  private @Nullable String otherSeparator(String text, String separator) {
    for (String other : COMMON_SEPARATORS) {
      List<String> parts = List.of(text.split(Pattern.quote(other), -1));
      if (!other.equals(separator)
          && parts.size() > 1
          && (parts.size() >= fieldNames.size() || namesFields(parts))) {
        return other;
      }
    }
    return null;
  }

  private boolean hasFieldsBy(String other, String line) {
    return line.isEmpty() || line.split(Pattern.quote(other), -1).length >= fieldNames.size();
  }

  private static boolean swallowsRest(Head head, Tokenizer.Line line) {
    Chunk chunk = head.chunk();
    return chunk.isLast()
        && line.end() == chunk.length()
        && chunk.countLines(line.start(), line.end()) > 1
        && head.tokenizer().split(chunk, 0).badQuotes().stream().anyMatch(quote -> !quote.closed());
  }

  /** Whether most of the values, or most of the fields if those are fewer, are names of fields. */
  private boolean namesFields(List<String> values) {
    Set<String> named = new HashSet<>();
    for (String value : values) {
      String bare = value.replace("\"", "").strip();
      if (namesInAnyCase.contains(bare)) {
        named.add(bare);
      }
    }
    return 2 * named.size() > Math.min(values.size(), fieldNames.size());
  }
}
