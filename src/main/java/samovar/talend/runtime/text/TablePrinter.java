package samovar.talend.runtime.text;

import static java.util.Objects.requireNonNullElse;

import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import samovar.talend.row.Row;
import samovar.talend.row.RowTable;
import samovar.talend.runtime.Console;
import samovar.talend.runtime.JobRun;

/**
 * tLogRow's table, which is printed at the end. A null does not count for the width of its column.
 */
public final class TablePrinter extends RowPrinter {
  private static final int CHARACTERS_AT_ONCE = 8192;

  private final String title;
  private final RowTable rows;
  private final Row scratch;
  private final int[] widths;

  /** The rows are read back into {@code scratch}. */
  public TablePrinter(JobRun job, Row scratch, String title) {
    super(job, scratch.attributes());
    this.title = title;
    this.scratch = scratch;
    rows = new RowTable(job.context().run().spill(), RowTable.Keep.ALL);
    widths = names().stream().mapToInt(String::length).toArray();
  }

  @Override
  public void print(Row row) {
    List<@Nullable String> texts = textsOf(row);
    for (int index = 0; index < widths.length; index++) {
      widths[index] = Math.max(widths[index], requireNonNullElse(texts.get(index), "").length());
    }
    rows.add(row);
  }

  @Override
  public void finish() {
    StringJoiner dashes = new StringJoiner("+");
    Arrays.stream(widths).forEach(width -> dashes.add("-".repeat(width)));
    String rule = dashes.toString();
    String heavyRule = "|" + rule.replaceAll("^-|-$", "=") + "|";
    PrintStream out = Console.out();
    out.println("." + rule + ".");
    out.println("|" + centred(title, rule.length()) + "|");
    out.println(heavyRule);
    out.println(lineOf(names()));
    out.println(heavyRule);
    StringBuilder lines = new StringBuilder();
    for (long at = rows.find(); at != RowTable.NONE; ) {
      at = rows.read(at, scratch);
      lines.append(lineOf(textsOf(scratch))).append(System.lineSeparator());
      if (lines.length() > CHARACTERS_AT_ONCE || at == RowTable.NONE) {
        out.print(lines);
        lines.setLength(0);
      }
    }
    out.println("'" + rule + "'");
    out.println();
  }

  @Override
  public void close() {
    rows.close();
  }

  private String lineOf(List<? extends @Nullable String> texts) {
    StringBuilder line = new StringBuilder("|");
    for (int index = 0; index < widths.length; index++) {
      int end = line.length() + widths[index];
      line.append(texts.get(index));
      while (line.length() < end) {
        line.append(' ');
      }
      line.append('|');
    }
    return widths.length == 0 ? "||" : line.toString();
  }
}
