package samovar.files.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import samovar.data.TextColumn;
import samovar.data.Words;

/** Tuned code: one pass of a {@link Tokenizer} over one chunk. */
final class ChunkScanner {
  private static final int UNFINISHED = -1;

  private final Marks marks;
  private final boolean escapes;
  private final boolean keepsEmptyLines;
  private final byte[] separator;
  private final byte[] enclosure;
  private final Stops stops;
  private final int enclosureStart;
  private final Chunk chunk;
  private final byte[] bytes;
  private final int[][] starts;
  private final int[][] lengths;
  private final List<Tokens.BadQuote> badQuotes = new ArrayList<>();
  private int[] rowStarts;
  private int rows;
  private int lines;

  /** What the values point into: the chunk, or a copy of it once a value has to be rewritten. */
  private byte[] text;

  /** The value that {@link #scanMarked} found. */
  private int valueStart;

  private int valueLength;

  ChunkScanner(Marks marks, Chunk chunk, int width, int capacity) {
    this.marks = marks;
    this.escapes = marks.escape.length > 0;
    this.keepsEmptyLines = marks.dialect.keepsEmptyLines();
    this.separator = marks.separator;
    this.enclosure = marks.enclosure;
    this.stops = new Stops(chunk, separator.length == 0 ? (byte) '\n' : separator[0]);
    this.enclosureStart = enclosure.length == 0 ? Integer.MAX_VALUE : enclosure[0];
    this.chunk = chunk;
    this.bytes = chunk.bytes();
    this.text = bytes;
    this.starts = new int[width][capacity];
    this.lengths = new int[width][capacity];
    this.rowStarts = new int[capacity];
  }

  Tokens scan() {
    int at = firstRecord();
    while (at < chunk.length()) {
      int linesBefore = lines;
      int end = scanRecord(at);
      if (end == UNFINISHED) {
        lines = linesBefore;
        badQuotes.removeIf(bad -> bad.row() == rows);
        break;
      }
      rows++;
      at = nextRecord(end);
    }
    TextColumn[] columns = new TextColumn[starts.length];
    Arrays.setAll(columns, i -> new TextColumn(text, starts[i], lengths[i], rows));
    return new Tokens(chunk, columns, rowStarts, rows, at, lines, badQuotes);
  }

  List<Tokenizer.Line> scanLines(int count) {
    List<Tokenizer.Line> found = new ArrayList<>();
    int at = firstRecord();
    while (at < chunk.length() && found.size() < count) {
      List<String> values = new ArrayList<>();
      int end = at - separator.length;
      do {
        end = scanMarked(end + separator.length);
        if (end == UNFINISHED) {
          return found;
        }
        values.add(new String(text, valueStart, valueLength, UTF_8));
      } while (!isBreak(bytes[end]));
      found.add(new Tokenizer.Line(values, at, afterBreak(end)));
      at = nextRecord(end);
    }
    return found;
  }

  /** Returns the place of the record's line break. */
  private int scanRecord(int from) {
    int row = rows;
    if (row == rowStarts.length) {
      grow();
    }
    rowStarts[row] = from;
    int at = from;
    int column = 0;
    while (true) {
      int start = at;
      int length;
      if (escapes || isEnclosureAt(at)) {
        at = scanMarked(at);
        if (at == UNFINISHED) {
          return UNFINISHED;
        }
        start = valueStart;
        length = valueLength;
      } else {
        at = endOfValue(at);
        length = at - start;
      }
      if (column < starts.length) {
        starts[column][row] = start;
        lengths[column++][row] = length | (length - 1) >> 31; // Empty becomes null.
      }
      if (isBreak(bytes[at])) {
        break;
      }
      at += separator.length;
    }
    for (; column < starts.length; column++) {
      lengths[column][row] = TextColumn.NULL;
    }
    return at;
  }

  /** The next separator or line break. The chunk ends with one, so no bound is needed. */
  private int endOfValue(int from) {
    int at = stops.next(from);
    while (!isSeparatorAt(at) && !isBreak(bytes[at])) {
      at = stops.next(at + 1);
    }
    return at;
  }

  /** Takes any value. Returns the place of the separator or line break after it. */
  private int scanMarked(int from) {
    if (isEnclosureAt(from)) {
      return scanEnclosed(from);
    }
    int end = endOfValue(from);
    for (int part = from;
        !isBreak(bytes[end]) && marks.isEscaped(bytes, part, end);
        end = endOfValue(part)) {
      part = end + separator.length;
    }
    valueStart = from;
    valueLength = end - from;
    if (marks.hasEscape(bytes, from, end)) {
      unmark(false);
    }
    return end;
  }

  private int scanEnclosed(int from) {
    valueStart = from + enclosure.length;
    boolean doubled = false;
    int close = Words.indexOf(bytes, valueStart, chunk.length(), enclosure);
    while (close >= 0) {
      int next = close + enclosure.length;
      if (!(escapes && marks.isEscaped(bytes, valueStart, close))) {
        if (!isEnclosureAt(next)) {
          break;
        }
        doubled = true;
        next += enclosure.length;
      }
      close = Words.indexOf(bytes, next, chunk.length(), enclosure);
    }
    if (close < 0) {
      return scanUnclosed(from);
    }
    int breaks = hasControl(valueStart, close) ? chunk.countLines(valueStart, close) : 0;
    lines += breaks;
    int after = close + enclosure.length;
    int end = marks.separatesEnclosed(bytes, after, chunk.length()) ? after : endOfValue(after);
    valueLength = (end == after ? close : closeDespiteText(close, end, breaks)) - valueStart;
    if (doubled
        || valueStart + valueLength > close
        || (breaks > 0 && marks.dialect.unifiesBreaks())
        || (escapes && marks.hasEscape(bytes, valueStart, close))) {
      unmark(true);
    }
    return end;
  }

  private int scanUnclosed(int from) {
    if (!chunk.isLast()) {
      return UNFINISHED;
    }
    badQuotes.add(new Tokens.BadQuote(rows, false));
    int end = chunk.length() - 1;
    end -= bytes[end] == '\n' && bytes[end - 1] == '\r' ? 1 : 0;
    valueStart = from;
    valueLength = end - from;
    return end;
  }

  /**
   * Where a value ends that goes on after its closing quote. Kettle drops its last character, which
   * is right for {@code "a "b" c"} and damage for anything else.
   */
  private int closeDespiteText(int close, int end, int breaks) {
    int after = close + enclosure.length;
    if (new String(bytes, after, end - after, UTF_8).isBlank()) {
      return close;
    }
    int cut = end - enclosure.length;
    if (breaks > 0 || !isEnclosureAt(cut)) {
      badQuotes.add(new Tokens.BadQuote(rows, true));
    }
    while ((bytes[cut] & 0xC0) == 0x80) {
      cut--;
    }
    return cut;
  }

  private void unmark(boolean enclosed) {
    if (text == bytes) {
      text = bytes.clone();
    }
    valueLength = marks.unmark(bytes, valueStart, valueStart + valueLength, enclosed, text);
  }

  private boolean hasControl(int from, int to) {
    long found = 0;
    for (int at = from; at < to; at += Long.BYTES) {
      found |= Words.below(Words.get(bytes, at), Stops.CONTROL);
    }
    return found != 0;
  }

  private int firstRecord() {
    return keepsEmptyLines ? 0 : skipEmptyLines(0);
  }

  private int nextRecord(int lineBreak) {
    lines++;
    return keepsEmptyLines ? afterBreak(lineBreak) : skipEmptyLines(afterBreak(lineBreak));
  }

  /** Moves past all line breaks at this place, and counts them. */
  private int skipEmptyLines(int from) {
    int at = from;
    while (at < chunk.length() && isBreak(bytes[at])) {
      at = afterBreak(at);
      lines++;
    }
    return at;
  }

  private int afterBreak(int at) {
    return at + (bytes[at] == '\r' && bytes[at + 1] == '\n' ? 2 : 1);
  }

  private boolean isSeparatorAt(int at) {
    return separator.length == 1
        ? bytes[at] == separator[0]
        : separator.length > 1 && Words.startsWith(bytes, at, chunk.length(), separator);
  }

  private boolean isEnclosureAt(int at) {
    return bytes[at] == enclosureStart && Words.startsWith(bytes, at, chunk.length(), enclosure);
  }

  private static boolean isBreak(byte next) {
    return next == '\n' || next == '\r';
  }

  private void grow() {
    int capacity = 2 * rowStarts.length;
    rowStarts = Arrays.copyOf(rowStarts, capacity);
    for (int column = 0; column < starts.length; column++) {
      starts[column] = Arrays.copyOf(starts[column], capacity);
      lengths[column] = Arrays.copyOf(lengths[column], capacity);
    }
  }
}
