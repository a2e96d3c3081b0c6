package samovar.model;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.function.LongSupplier;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Refuses an archive that expands far beyond what data does, before it fills the disk or the
 * memory. One limit counts all that is unpacked from its archive. For one thread.
 */
public final class ArchiveLimit {
  private static final long ALWAYS_ALLOWED = 1L << 30;

  /** Text expands about 10 times, and a run of one byte about 1,000 times. */
  private static final int MOST_TIMES = 500;

  /** Opens the content of a packed stream. */
  public interface Codec {
    InputStream unpack(InputStream packed) throws IOException;
  }

  private final LongSupplier packedBytes;
  private long unpackedBytes;

  private ArchiveLimit(LongSupplier packedBytes) {
    this.packedBytes = packedBytes;
  }

  public static ArchiveLimit of(Path archive) {
    return of(archive.toFile().length());
  }

  public static ArchiveLimit of(long archiveBytes) {
    return new ArchiveLimit(() -> archiveBytes);
  }

  /** The size of a stream is not known, so its content is measured against what has been read. */
  public static InputStream unpack(InputStream packed, Codec codec) throws IOException {
    long[] read = {0};
    InputStream counted = new Counted(packed, count -> read[0] += count);
    return new ArchiveLimit(() -> read[0]).watch(codec.unpack(counted));
  }

  /** An entry that is too large by its own account is refused before it is read. */
  public InputStream open(ZipFile zip, ZipEntry entry) throws IOException {
    check(unpackedBytes + entry.getSize());
    return watch(zip.getInputStream(entry));
  }

  private void check(long bytes) throws IOException {
    if (bytes > ALWAYS_ALLOWED && bytes / MOST_TIMES > packedBytes.getAsLong()) {
      throw new IOException(
          "it expands to more than %d GB and more than %d times its size, which is the limit for an archive. If that is right, unpack it with another tool."
              .formatted(ALWAYS_ALLOWED >> 30, MOST_TIMES));
    }
  }

  /** The same content, which fails once it is too much. */
  public InputStream watch(InputStream unpacked) {
    return new Counted(
        unpacked,
        count -> {
          unpackedBytes += count;
          check(unpackedBytes);
        });
  }

  private interface Tally {
    void add(long bytes) throws IOException;
  }

  private static final class Counted extends FilterInputStream {
    private final Tally tally;

    Counted(InputStream stream, Tally tally) {
      super(stream);
      this.tally = tally;
    }

    @Override
    public int read() throws IOException {
      int next = in.read();
      tally.add(next < 0 ? 0 : 1);
      return next;
    }

    @Override
    public int read(byte[] target, int at, int length) throws IOException {
      int count = in.read(target, at, length);
      tally.add(Math.max(0, count));
      return count;
    }
  }
}
