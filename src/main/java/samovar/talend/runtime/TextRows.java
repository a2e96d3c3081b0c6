package samovar.talend.runtime;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.talend.row.Row;
import samovar.talend.row.RowParser;
import samovar.talend.row.ValueText;

/** Rows that travel as text, by position: those of tBufferOutput. */
public final class TextRows implements RowInput {
  private final List<List<@Nullable String>> rows;
  private final int count;
  private final RowParser parser;
  private int read;
  private @Nullable String problem;

  /** Rows that are added to the list later are not read. */
  public TextRows(List<List<@Nullable String>> rows, RowParser parser) {
    this.rows = rows;
    count = rows.size();
    this.parser = parser;
  }

  public static List<@Nullable String> textsOf(Row row, List<ValueText> columns) {
    List<@Nullable String> texts = new ArrayList<>(columns.size());
    for (int index = 0; index < columns.size(); index++) {
      Object value = row.get(index);
      texts.add(value == null ? null : columns.get(index).print(value));
    }
    return texts;
  }

  @Override
  public boolean next(Row row) {
    boolean found = read < count;
    if (found) {
      problem = parser.parseInto(row, rows.get(read++));
    }
    return found;
  }

  @Override
  public @Nullable String problem() {
    return problem;
  }
}
