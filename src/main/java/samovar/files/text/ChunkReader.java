package samovar.files.text;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.data.Words;
import samovar.parallel.InOrder;
import samovar.parallel.Workers;

/**
 * Cuts a stream of UTF-8 into {@link Chunk}s and parses them on all cores.
 *
 * <p>Each chunk is parsed on the guess that a record starts with it. That is wrong only where a
 * quoted value spans the cut, which the chunk before it then shows: the two are joined and parsed
 * again.
 */
public final class ChunkReader {
  /** The longest line, or record of several lines, that is read. */
  public static final int LONGEST_RECORD = 64 << 20;

  private static final int BYTES_PER_ROW = 64;
  private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

  /** What was made of a chunk. */
  public interface Parsed {
    /** Where the record that the chunk leaves unfinished starts, or else the chunk's length. */
    int consumed();

    /** How many lines end before that. */
    int lines();
  }

  /** Takes the results in the order of the stream, on the thread that reads. */
  public interface Receiver<T> {
    /** Returns whether it wants more. The chunk starts on line {@code firstLine}, from 1. */
    boolean accept(T parsed, long firstLine);
  }

  private final InputStream stream;
  private final int chunkBytes;
  private int nextBytes;
  private byte[] carried = new byte[0];
  private long offset;
  private long line = 1;
  private boolean exhausted;
  private @Nullable Chunk head;

  /** Skips a byte order mark. {@code expectedBytes} only keeps the buffer of a small file small. */
  public ChunkReader(InputStream stream, int chunkBytes, long expectedBytes) {
    this.stream = stream;
    this.chunkBytes = chunkBytes;
    this.nextBytes = (int) Math.min(chunkBytes, expectedBytes + 64);
  }

  /** With chunks that hold about a batch of rows. */
  public static ChunkReader inBatches(InputStream stream, int batchRows, long expectedBytes) {
    return new ChunkReader(stream, BYTES_PER_ROW * batchRows, expectedBytes);
  }

  /** Says where in its file the stream starts, before anything is read. */
  public ChunkReader startingAt(long firstOffset, long firstLine) {
    offset = firstOffset;
    line = firstLine;
    return this;
  }

  /**
   * The start of what is unread, with at least as much as {@code enough} asks for, or all of it.
   */
  public Chunk peek(Predicate<Chunk> enough) throws IOException {
    Chunk chunk = head != null ? head : readChunk();
    while (!chunk.isLast() && !enough.test(chunk)) {
      checkLength(chunk.length());
      nextBytes = Math.max(chunkBytes, chunk.length());
      chunk = chunk.tailWith(0, List.of(readChunk()));
    }
    head = chunk;
    return chunk;
  }

  /** Drops the first bytes of what {@link #peek} gave, which must end a line. */
  public void skip(int bytes) {
    Chunk chunk = requireNonNull(head);
    line += chunk.countLines(0, bytes);
    head = chunk.tailWith(bytes, List.of());
  }

  /**
   * Reads the rest. The parser runs on any thread, must not change the chunk, and may run twice.
   */
  public <T extends Parsed> void readAll(
      Workers workers, Function<Chunk, T> parser, Receiver<T> receiver) throws IOException {
    Sequencer<T> sequencer = new Sequencer<>(parser, receiver);
    InOrder<Guess<T>> guesses = workers.inOrder(sequencer::accept);
    boolean last = false;
    while (!last && sequencer.wantsMore) {
      Chunk chunk = head != null ? head : readChunk();
      head = null;
      last = chunk.isLast();
      guesses.add(() -> new Guess<>(chunk, parser.apply(chunk)));
    }
    guesses.drain();
  }

  private Chunk readChunk() throws IOException {
    int filled = carried.length;
    byte[] bytes = carried;
    int end;
    do {
      checkLength(filled);
      int capacity = filled + Math.max(nextBytes, Math.min(filled, LONGEST_RECORD - filled));
      nextBytes = chunkBytes;
      bytes = Arrays.copyOf(bytes, capacity + 1 + Chunk.PADDING);
      filled += stream.readNBytes(bytes, filled, capacity - filled);
      exhausted = filled < capacity;
      end = exhausted ? filled : endOfLastLine(bytes, filled);
    } while (end == 0 && !exhausted);
    carried = Arrays.copyOfRange(bytes, end, filled);
    boolean marked = offset == 0 && Words.startsWith(bytes, 0, end, BYTE_ORDER_MARK);
    int start = marked ? BYTE_ORDER_MARK.length : 0;
    if (exhausted && end > start && bytes[end - 1] != '\n' && bytes[end - 1] != '\r') {
      bytes[end++] = '\n';
    }
    Chunk chunk = new Chunk(bytes, end, offset, exhausted);

    offset += end;
    return marked ? chunk.tailWith(start, List.of()) : chunk;
  }

  /** A carriage return in the last place may be half of a line break, and does not count. */
  private static int endOfLastLine(byte[] bytes, int filled) {
    int end = filled;
    while (end > 0 && bytes[end - 1] != '\n' && (bytes[end - 1] != '\r' || end == filled)) {
      end--;
    }
    return end;
  }

  private void checkLength(long bytes) {
    if (bytes > LONGEST_RECORD) {
      throw new Failure(
          "a record at or after line "
              + line
              + " is longer than "
              + (LONGEST_RECORD >> 20)
              + " MB. Look for a quote that is never closed.");
    }
  }

  private record Guess<T>(Chunk chunk, T parsed) {}

  /** Checks the guesses in order, and parses again what was guessed wrong. */
  private final class Sequencer<T extends Parsed> {
    private final Function<Chunk, T> parser;
    private final Receiver<T> receiver;
    private final List<Chunk> following = new ArrayList<>();
    private @Nullable Chunk unfinished;
    private int unfinishedFrom;
    private long followingBytes;
    private boolean wantsMore = true;

    Sequencer(Function<Chunk, T> parser, Receiver<T> receiver) {
      this.parser = parser;
      this.receiver = receiver;
    }

    void accept(Guess<T> guess) {
      if (!wantsMore) {
        return;
      }
      if (unfinished == null) {
        deliver(guess.chunk(), guess.parsed());
        return;
      }
      following.add(guess.chunk());
      followingBytes += guess.chunk().length();
      // Waiting for as much again as is pending keeps a very long value from being parsed often.
      if (guess.chunk().isLast() || followingBytes >= unfinished.length() - unfinishedFrom) {
        Chunk joined = unfinished.tailWith(unfinishedFrom, following);
        following.clear();
        followingBytes = 0;
        deliver(joined, parser.apply(joined));
      }
    }

    private void deliver(Chunk chunk, T parsed) {
      wantsMore = receiver.accept(parsed, line);
      line += parsed.lines();
      unfinished = parsed.consumed() < chunk.length() ? chunk : null;
      unfinishedFrom = parsed.consumed();
      checkLength(chunk.length() - unfinishedFrom);
    }
  }
}
