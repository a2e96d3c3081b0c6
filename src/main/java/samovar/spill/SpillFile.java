package samovar.spill;

import static java.util.Objects.requireNonNull;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;

/**
 * A temporary file of blocks. It is unlinked as it is opened, so that no kind of exit leaves it.
 */
final class SpillFile implements AutoCloseable {
  /** Where a block lies. */
  record Extent(long position, int length) {}

  /** A channel copies through a native buffer of the size of each call, and keeps that buffer. */
  private static final int LARGEST_TRANSFER = 1 << 18;

  private final Spill spill;
  private @Nullable FileChannel channel;
  private long size;

  /** Creates nothing before the first block. */
  SpillFile(Spill spill) {
    this.spill = spill;
  }

  Extent append(byte[] bytes, int length) {
    try {
      if (channel == null) {
        channel = spill.openNameless();
      }
      for (int done = 0; done < length; ) {
        done += channel.write(window(bytes, done, length), size + done);
      }
    } catch (IOException e) {
      throw spill.cannotWrite(e);
    }
    size += length;
    return new Extent(size - length, length);
  }

  byte[] read(Extent extent) {
    byte[] bytes = new byte[extent.length()];
    try {
      for (int done = 0; done < bytes.length; ) {
        int count =
            requireNonNull(channel)
                .read(window(bytes, done, bytes.length), extent.position() + done);
        if (count < 0) {
          throw new EOFException("the file is shorter than what was written to it");
        }
        done += count;
      }
    } catch (IOException e) {
      throw Failure.cannot("read spilled rows back from " + spill.folder(), e);
    }
    return bytes;
  }

  /** Adds zeros, and maps them. Writing them first makes a full disk an error and not a signal. */
  ByteBuffer map(int length) {
    long start = size;
    byte[] zeros = new byte[Math.min(length, LARGEST_TRANSFER)];
    while (size < start + length) {
      append(zeros, zeros.length);
    }
    try {
      return requireNonNull(channel).map(FileChannel.MapMode.READ_WRITE, start, length);
    } catch (IOException e) {
      throw spill.cannotWrite(e);
    }
  }

  /** Drops all blocks. The file can be used again. */
  @Override
  public void close() {
    try {
      if (channel != null) {
        channel.close();
      }
    } catch (IOException e) {
      throw Failure.cannot("remove spilled rows from " + spill.folder(), e);
    } finally {
      channel = null;
      size = 0;
    }
  }

  private static ByteBuffer window(byte[] bytes, int from, int to) {
    return ByteBuffer.wrap(bytes, from, Math.min(LARGEST_TRANSFER, to - from));
  }
}
