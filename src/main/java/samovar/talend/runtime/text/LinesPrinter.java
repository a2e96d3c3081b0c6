package samovar.talend.runtime.text;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.talend.row.Attribute;
import samovar.talend.row.Row;
import samovar.talend.runtime.Console;
import samovar.talend.runtime.JobRun;
import samovar.talend.runtime.Required;

/** tLogRow's basic mode: a line for each row. */
public final class LinesPrinter extends RowPrinter {
  private final String prefix;
  private final String separator;
  private final List<String> labels;
  private final List<Integer> widths;

  /** With {@code widths}, each value is padded on the left or cut. */
  public LinesPrinter(
      JobRun job,
      List<Attribute> attributes,
      String prefix,
      String separator,
      boolean namesEachValue,
      List<Integer> widths) {
    super(job, attributes);
    this.prefix = prefix;
    this.separator = separator;
    this.widths = widths.stream().map(width -> Required.size("LENGTH", 0, width)).toList();
    labels = names().stream().map(name -> namesEachValue ? name + ": " : "").toList();
  }

  public void printHeader() {
    Console.out().println(String.join(separator, names()));
  }

  @Override
  public void print(Row row) {
    StringBuilder line = new StringBuilder(128).append(prefix);
    List<@Nullable String> texts = textsOf(row);
    for (int index = 0; index < texts.size(); index++) {
      String text = requireNonNullElse(texts.get(index), "");
      line.append(index == 0 ? "" : separator)
          .append(labels.get(index))
          .append(index < widths.size() ? fitted(text, widths.get(index)) : text);
    }
    Console.out().println(line);
  }

  private static String fitted(String text, int width) {
    if (text.length() <= width) {
      return " ".repeat(width - text.length()) + text;
    }
    return width > 3 ? text.substring(0, width - 3) + "..." : text.substring(0, width);
  }
}
