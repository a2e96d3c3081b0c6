package samovar.files.text;

import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.data.TextColumn;

/** The records of a {@link Chunk}, split into columns. An empty or missing value is null. */
public final class Tokens implements ChunkReader.Parsed {
  /** A quoted value that is not well formed. The row holds what Kettle makes of it. */
  public record BadQuote(int row, boolean closed) {
    public Failure toFailure() {
      return new Failure(
          closed
              ? "text follows the closing quote of a value. A quote is probably missing, or not doubled."
              : "a quote is opened and never closed.");
    }
  }

  private final Chunk chunk;
  private final TextColumn[] columns;
  private final int[] rowStarts;
  private final int size;
  private final int consumed;
  private final int lines;
  private final List<BadQuote> badQuotes;
  private int @Nullable [] linesBefore;

  Tokens(
      Chunk chunk,
      TextColumn[] columns,
      int[] rowStarts,
      int size,
      int consumed,
      int lines,
      List<BadQuote> badQuotes) {
    this.chunk = chunk;
    this.columns = columns;
    this.rowStarts = rowStarts;
    this.size = size;
    this.consumed = consumed;
    this.lines = lines;
    this.badQuotes = badQuotes;
  }

  public Chunk chunk() {
    return chunk;
  }

  public int size() {
    return size;
  }

  /** Its bytes have not been checked to be UTF-8. */
  public TextColumn column(int index) {
    return columns[index];
  }

  /** Whether a record ends before this column, as opposed to having an empty value in it. */
  public boolean isMissing(int row, int column) {
    // Only the first value of a chunk starts at 0, and the scanner sets no start for a missing one.
    return column > 0 && columns[column].start(row) == 0;
  }

  /** Where a record starts in the chunk. */
  public int rowStart(int row) {
    return rowStarts[row];
  }

  /** Where a record ends, before its line break. */
  int rowEnd(int row) {
    byte[] bytes = chunk.bytes();
    int end = row + 1 < size ? rowStarts[row + 1] : consumed;
    while (end > rowStarts[row] && (bytes[end - 1] == '\n' || bytes[end - 1] == '\r')) {
      end--;
    }
    return end;
  }

  /** How many records start before an offset in the stream. */
  public int rowsBefore(long offset) {
    long place = offset - chunk.offset();
    if (place >= consumed) {
      return size;
    }
    int rows = 0;
    while (rows < size && rowStarts[rows] < place) {
      rows++;
    }
    return rows;
  }

  /** How many lines of the chunk lie before a record. For one thread at a time. */
  public int linesBefore(int row) {
    if (lines == size) {
      return row;
    }
    if (linesBefore == null) {
      linesBefore = new int[size];
      for (int i = 0, count = 0; i < size; i++) {
        count += chunk.countLines(i == 0 ? 0 : rowStarts[i - 1], rowStarts[i]);
        linesBefore[i] = count;
      }
    }
    return linesBefore[row];
  }

  Tokens withColumns(TextColumn[] others) {
    return new Tokens(chunk, others, rowStarts, size, consumed, lines, badQuotes);
  }

  /** In row order. */
  public List<BadQuote> badQuotes() {
    return badQuotes;
  }

  @Override
  public int consumed() {
    return consumed;
  }

  @Override
  public int lines() {
    return lines;
  }
}
