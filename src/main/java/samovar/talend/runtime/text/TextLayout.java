package samovar.talend.runtime.text;

import java.util.Set;
import samovar.files.text.Dialect;

/**
 * Which records of a text count, and how they are split.
 *
 * @param fieldSeparator empty where a record is one value
 * @param enclosure empty without the CSV option
 * @param limit negative for none
 * @param checksFieldCount whether a record with more or fewer values than columns is bad
 */
public record TextLayout(
    String rowSeparator,
    String fieldSeparator,
    String enclosure,
    String escape,
    int header,
    int footer,
    long limit,
    boolean skipsEmptyRows,
    boolean checksFieldCount) {
  public TextLayout {
    header = Math.max(0, header);
    footer = Math.max(0, footer);
  }

  boolean isCsv() {
    return !enclosure.isEmpty();
  }

  boolean hasLines() {
    return Set.of("\n", "\r\n", "\r").contains(rowSeparator);
  }

  Dialect dialect(boolean keepsEmptyLines) {
    return new Dialect(
        fieldSeparator, enclosure, isCsv() ? escape : "", true, false, false, keepsEmptyLines);
  }
}
