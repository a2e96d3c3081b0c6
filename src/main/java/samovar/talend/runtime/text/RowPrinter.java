package samovar.talend.runtime.text;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.talend.row.Attribute;
import samovar.talend.row.Row;
import samovar.talend.row.ValueText;
import samovar.talend.runtime.JobRun;

/** One of the three ways in which tLogRow prints. */
public abstract class RowPrinter implements AutoCloseable {
  private final List<ValueText> columns;

  RowPrinter(JobRun job, List<Attribute> attributes) {
    columns = ValueText.of(attributes, job.conversions());
  }

  public abstract void print(Row row);

  /** Called after the last row, unless the subjob fails. */
  public void finish() {}

  @Override
  public void close() {}

  final List<String> names() {
    return columns.stream().map(column -> column.attribute().name()).toList();
  }

  final List<@Nullable String> textsOf(Row row) {
    List<@Nullable String> texts = new ArrayList<>(columns.size());
    for (int index = 0; index < columns.size(); index++) {
      Object value = row.get(index);
      texts.add(value == null ? null : columns.get(index).show(value));
    }
    return texts;
  }

  static String padded(@Nullable String text, int width) {
    String shown = String.valueOf(text);
    return shown + " ".repeat(Math.max(0, width - shown.length()));
  }

  /** The odd space goes to the right. */
  static String centred(String title, int width) {
    return padded(" ".repeat(Math.max(0, width - title.length()) / 2) + title, width);
  }
}
