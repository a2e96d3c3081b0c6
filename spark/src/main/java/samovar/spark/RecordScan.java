package samovar.spark;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import samovar.data.Failure;
import samovar.files.InputFile;
import samovar.files.text.ChunkReader;
import samovar.files.text.Dialect;
import samovar.files.text.Tokenizer;
import samovar.files.text.Tokens;

/** Finds where the records that start in a stretch of a file end, and counts them. */
record RecordScan(Dialect dialect) implements Work<RecordScan.Stretch, RecordScan.Scanned> {
  /** The bytes of a file from {@code from}, or from the next line if that is a guess. */
  record Stretch(String file, long size, long from, boolean isGuess, long until)
      implements Serializable {}

  /** The records that start in a stretch. */
  record Scanned(long from, long to, long lines, long rows) implements Serializable {}

  @Override
  public Iterator<Scanned> run(Task task, Iterator<Stretch> stretches) {
    Stretch stretch = stretches.next();
    InputFile file = InputFile.named(stretch.file(), task.context());
    if (file.size() != stretch.size()) {
      throw new Failure(
          file.name()
              + " is not on a worker as it is on the driver. All machines must see the same file.");
    }
    try (InputStream bytes = file.open()) {
      long from = stretch.from() - (stretch.isGuess() ? 1 : 0);
      bytes.skipNBytes(from);
      InputStream rest = new BufferedInputStream(bytes);
      from += stretch.isGuess() ? skipLine(rest) : 0;
      return List.of(scan(rest, from, stretch, task)).iterator();
    } catch (IOException e) {
      throw Failure.cannot("read " + file.name(), e);
    }
  }

  /** Skips the rest of a line and all line breaks after it, and counts the bytes. */
  private static long skipLine(InputStream bytes) throws IOException {
    boolean afterBreak = false;
    for (long skipped = 0; ; skipped++) {
      bytes.mark(1);
      int next = bytes.read();
      boolean isBreak = next == '\n' || next == '\r';
      if (next < 0 || (afterBreak && !isBreak)) {
        bytes.reset();
        return skipped;
      }
      afterBreak = isBreak;
    }
  }

  private Scanned scan(InputStream bytes, long from, Stretch stretch, Task task)
      throws IOException {
    Tokenizer tokenizer = new Tokenizer(dialect);
    Counter counter = new Counter(stretch.until(), stretch.size());
    try {
      ChunkReader.inBatches(bytes, task.run().spill().batchRows(), stretch.size())
          .startingAt(from, 0)
          .readAll(task.run().workers(), chunk -> tokenizer.split(chunk, 0), counter);
    } catch (Failure neverClosed) {
      // The part takes the rest of the file. If it was no wrong guess, its reader will say so.
    }
    return new Scanned(from, counter.end, counter.lines, counter.rows);
  }

  private static final class Counter implements ChunkReader.Receiver<Tokens> {
    private final long until;
    private long end;
    private long lines;
    private long rows;

    Counter(long until, long endOfFile) {
      this.until = until;
      end = endOfFile;
    }

    @Override
    public boolean accept(Tokens tokens, long linesBefore) {
      int own = tokens.rowsBefore(until);
      rows += own;
      if (own == tokens.size()) {
        lines = linesBefore + tokens.lines();
        return true;
      }
      lines = linesBefore + tokens.linesBefore(own);
      end = tokens.chunk().offset() + tokens.rowStart(own);
      return false;
    }
  }
}
