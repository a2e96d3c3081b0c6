package samovar.files.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import samovar.data.Batch;
import samovar.data.ByteSink;
import samovar.data.Failure;
import samovar.data.TextColumn;
import samovar.data.Words;

/** Reads records of a fixed number of bytes, which need no line breaks between them. */
public final class FixedRecords {
  private static final int BUFFER_BYTES = 1 << 16;

  private final InputStream stream;
  private final Charset charset;
  private final boolean keepsAscii;
  private final int[] widths;
  private final boolean hasBreaks;
  private final Consumer<String> damage;
  private final byte[] record;
  private final int lineWidth;
  private int length;
  private long count;
  private boolean sawBreak;

  /**
   * Reads the columns of the given {@code widths}.
   *
   * @param lineWidth the length of a record without its line break, which may exceed its columns
   * @param damage told of a record that has another length, starting with its line number
   */
  public FixedRecords(
      InputStream stream,
      Charset charset,
      int[] widths,
      int lineWidth,
      boolean hasBreaks,
      Consumer<String> damage) {
    this.stream = new BufferedInputStream(stream, BUFFER_BYTES);
    this.charset = charset;
    this.keepsAscii = new String(new byte[] {'a'}, charset).equals("a");
    this.widths = widths;
    this.hasBreaks = hasBreaks;
    this.damage = damage;
    long total = Arrays.stream(widths).asLongStream().sum();
    if (total > ChunkReader.LONGEST_RECORD) {
      throw new Failure(
          "its widths make a record longer than " + (ChunkReader.LONGEST_RECORD >> 20) + " MB");
    }
    if (total < 0) {
      throw new Failure("its fields have no widths");
    }
    this.record = new byte[(int) total];
    this.lineWidth = lineWidth;
  }

  /** How many records have been read or skipped. */
  public long count() {
    return count;
  }

  /** Moves on by one record; false at the end. */
  public boolean next() throws IOException {
    length = stream.readNBytes(record, 0, record.length);
    while (length < record.length && length > 0 && isPadding(record[length - 1])) {
      length--;
    }
    if (length == 0) {
      return false;
    }
    count++;
    if (hasBreaks && length == record.length) {
      endLine();
    }
    return true;
  }

  /** Up to {@code most} further records; none at the end. */
  public Tokens read(int most) throws IOException {
    int capacity = Math.max(1, Math.min(most, Batch.TARGET_BYTES / record.length));
    ByteSink text = new ByteSink(capacity * (record.length + widths.length + 1));
    int[] rowStarts = new int[capacity];
    int[][] starts = new int[widths.length][capacity];
    int[][] lengths = new int[widths.length][capacity];
    int rows = 0;
    for (; rows < capacity && next(); rows++) {
      rowStarts[rows] = text.size();
      for (int column = 0, at = 0; column < widths.length; at += widths[column++]) {
        int width = Math.min(widths[column], length - at);
        starts[column][rows] = text.size();
        if (width > 0) {
          decode(at, width, text);
        }
        lengths[column][rows] = width > 0 ? text.size() - starts[column][rows] : TextColumn.NULL;
        text.put(' '); // Half a character must not find its other half in the next column.
      }
      text.put('\n');
    }
    TextColumn[] columns = new TextColumn[widths.length];
    for (int i = 0; i < columns.length; i++) {
      columns[i] = new TextColumn(text.array(), starts[i], lengths[i], rows);
    }
    Chunk chunk = new Chunk(text.array(), text.size(), 0, true);
    return new Tokens(chunk, columns, rowStarts, rows, text.size(), rows, List.of());
  }

  private void decode(int from, int width, ByteSink text) {
    if (charset.equals(UTF_8) || (keepsAscii && Words.isAscii(record, from, width))) {
      text.put(record, from, width);
      return;
    }
    String[] parts = new String(record, from, width, charset).split("\uFFFD", -1);
    text.put(parts[0]);
    for (int i = 1; i < parts.length; i++) {
      text.put(Utf8Stream.NEVER_IN_UTF8);
      text.put(parts[i]);
    }
  }

  /** The widths may include the line break, and a file may have none at all. */
  private void endLine() throws IOException {
    int unread = Math.max(0, lineWidth - record.length);
    boolean ended = skipBreak() || isBreak(record[length - 1]);
    if (!ended) {
      stream.readNBytes(unread);
      ended = skipBreak();
    }
    if (!ended && (sawBreak || Words.indexOf(record, 0, length, (byte) '\n') >= 0)) {
      damage.accept(
          "line "
              + count
              + ": there is no line break after "
              + (record.length + unread)
              + " bytes. Check the widths, which count bytes and not characters.");
    }
    sawBreak |= ended;
  }

  /** Whether a line break, or the end of the file, was next. */
  private boolean skipBreak() throws IOException {
    boolean found = false;
    for (int i = 0; i < 2; i++) {
      stream.mark(1);
      int next = stream.read();
      if (!isBreak(next) && next != -1) {
        stream.reset();
        break;
      }
      found = true;
    }
    return found;
  }

  /** What editors and old systems leave after the last record. */
  private static boolean isPadding(byte last) {
    return isBreak(last) || last == 0x1A;
  }

  private static boolean isBreak(int next) {
    return next == '\n' || next == '\r';
  }
}
