package samovar.files.excel;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import samovar.data.ByteSink;
import samovar.data.TextColumn;

/** Some adjacent cells of a row, which a {@link Book} fills again for each row. */
public final class SheetRow {
  /** What a cell holds. A formula holds its last result, and an error nothing. */
  public enum Kind {
    EMPTY,
    TEXT,
    NUMBER,
    DATE,
    BOOLEAN
  }

  private final int firstColumn;
  private final Kind[] kinds;
  private final double[] numbers;
  private final @Nullable String[] formats;
  private final BitSet computed = new BitSet();
  private final int[] starts;
  private final int[] ends;
  private final ByteSink text = new ByteSink(0);
  private boolean hasContent;
  private int filledWidth;

  public SheetRow(int firstColumn, int width) {
    this.firstColumn = firstColumn;
    kinds = new Kind[width];
    numbers = new double[width];
    formats = new String[width];
    starts = new int[width];
    ends = new int[width];
    filledWidth = width;
    clear();
  }

  /** Whether all cells of the row are empty, also those that are not kept. */
  public boolean isEmpty() {
    return !hasContent;
  }

  /** How many of the kept cells there are up to the last that was filled. */
  public int filledWidth() {
    return filledWidth;
  }

  /** A {@code cell} counts from the first that is kept. */
  public Kind kind(int cell) {
    return kinds[cell];
  }

  public double number(int cell) {
    return numbers[cell];
  }

  /** Whether a formula gave the value. */
  public boolean isComputed(int cell) {
    return computed.get(cell);
  }

  /** A number, or a date as the days that a workbook which counts from 1900 has for it. */
  public double serial(int cell) {
    return kinds[cell] == Kind.DATE ? Serials.FROM_1900.toSerial(wallTime(cell)) : numbers[cell];
  }

  /** The format of a number or date, if the workbook is one of Excel's. */
  public @Nullable String format(int cell) {
    return formats[cell];
  }

  /** A date as the time on a wall clock, in milliseconds since 1970. */
  public long wallTime(int cell) {
    return (long) numbers[cell];
  }

  public boolean truth(int cell) {
    return numbers[cell] != 0;
  }

  public String text(int cell) {
    return new String(text.array(), starts[cell], ends[cell] - starts[cell], UTF_8);
  }

  public void copyText(int cell, TextColumn.Builder target) {
    target.addBytes(text.array(), starts[cell], ends[cell] - starts[cell]);
  }

  /** The letters that a spreadsheet shows above a cell. */
  public String columnName(int cell) {
    StringBuilder name = new StringBuilder();
    for (int rest = firstColumn + cell; rest >= 0; rest = rest / 26 - 1) {
      name.append((char) ('A' + rest % 26));
    }
    return name.reverse().toString();
  }

  void clear() {
    Arrays.fill(kinds, 0, filledWidth, Kind.EMPTY);
    filledWidth = 0;
    computed.clear();
    text.setSize(0);
    hasContent = false;
  }

  /** Sets any kind but text. A {@code column} counts from the sheet's first. */
  void set(int column, Kind kind, double value) {
    hasContent = true;
    if (keeps(column)) {
      setKind(column - firstColumn, kind);
      numbers[column - firstColumn] = value;
    }
  }

  void setFormat(int column, @Nullable String format) {
    if (keeps(column)) {
      formats[column - firstColumn] = format;
    }
  }

  void setComputed(int column) {
    if (keeps(column)) {
      computed.set(column - firstColumn);
    }
  }

  void setText(int column, String value) {
    int start = text.size();
    text.put(value);
    endText(column, start);
  }

  void setText(int column, SharedStrings strings, int index) {
    int start = text.size();
    strings.copy(index, text);
    endText(column, start);
  }

  private void endText(int column, int start) {
    hasContent |= text.size() > start;
    if (keeps(column)) {
      setKind(column - firstColumn, Kind.TEXT);
      starts[column - firstColumn] = start;
      ends[column - firstColumn] = text.size();
    } else {
      text.setSize(start);
    }
  }

  private void setKind(int cell, Kind kind) {
    kinds[cell] = kind;
    filledWidth = Math.max(filledWidth, cell + 1);
  }

  private boolean keeps(int column) {
    return column >= firstColumn && column - firstColumn < kinds.length;
  }
}
