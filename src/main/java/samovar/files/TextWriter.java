package samovar.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.model.Resources;
import samovar.model.Run;
import samovar.model.StepContext;

/**
 * Writes whole lines of UTF-8 to a file, in the file's own encoding and compression. Steps of one
 * transformation that name the same file share one writer, so that neither loses its lines.
 */
public final class TextWriter {
  /**
   * How a file is written.
   *
   * @param entryName the name inside a zip archive
   */
  public record Options(
      Charset charset,
      Compression compression,
      String entryName,
      OutputFile.Mode mode,
      boolean createFolder) {}

  /** The files that one execution has open. Closing it gives up those that are not finished. */
  public static final class Registry implements AutoCloseable {
    private final Map<String, TextWriter> open = new HashMap<>();
    private final Run run;

    public Registry(Run run) {
      this.run = run;
    }

    /** The one that the steps of an execution share. */
    public static Registry of(StepContext context) {
      return context.shared(Registry.class, () -> new Registry(context.run()));
    }

    public TextWriter open(Path path, Options options) {
      return open(
          path.toString(),
          InputFile.of(path),
          options,
          () -> OutputFile.open(path, options.mode(), options.createFolder(), run));
    }

    public TextWriter open(FileStore store, String name, Options options) {
      return open(
          name,
          store.file(name),
          options,
          () -> store.create(name, options.mode(), options.createFolder()));
    }

    private synchronized TextWriter open(
        String name, InputFile old, Options options, Supplier<WrittenFile> file) {
      TextWriter writer =
          open.computeIfAbsent(name, unused -> new TextWriter(name, old, options, file));
      writer.setUsers(writer.users + 1);
      return writer;
    }

    /** The last user to finish publishes the file. */
    public void finish(TextWriter writer) {
      synchronized (this) {
        writer.setUsers(writer.users - 1);
        if (writer.users > 0) {
          return;
        }
      }
      writer.publish();
      synchronized (this) {
        open.remove(writer.name);
      }
    }

    @Override
    public synchronized void close() {
      try (Resources all = new Resources()) {
        open.values().forEach(writer -> all.own(writer::abandon));
      }
    }
  }

  private static final int BUFFER_BYTES = 1 << 14;

  private final String name;
  private final WrittenFile file;
  private final Options options;
  private volatile int users;
  private boolean empty;
  private boolean started;
  private @Nullable OutputStream bytes;
  private @Nullable Writer transcoder;

  private TextWriter(String name, InputFile old, Options options, Supplier<WrittenFile> opener) {
    this.name = name;
    this.options = options;
    empty = options.mode() != OutputFile.Mode.APPEND || old.size() == 0;
    if (!empty && options.compression() == Compression.ZIP) {
      throw new Failure(
          "cannot append to the zip archive " + name + ". Use GZip, or a new file name.");
    }
    file = opener.get();
  }

  /** Writes a header only at the very start of a file; returns whether it did. */
  public synchronized boolean writeHeader(byte[] line) {
    boolean wanted = empty;
    if (wanted) {
      write(line, 0, line.length);
    }
    return wanted;
  }

  public synchronized void write(byte[] lines, int from, int length) {
    try {
      OutputStream stream = stream();
      empty = false;
      if (transcoder == null) {
        stream.write(lines, from, length);
      } else {
        transcoder.write(new String(lines, from, length, UTF_8));
      }
      if (options.mode() != OutputFile.Mode.REPLACE && options.compression() == Compression.NONE) {
        flush(stream);
      }
    } catch (IOException e) {
      throw Failure.cannot("write " + name, e);
    }
  }

  /**
   * Gives back the buffer and the file descriptor until the next write, where the format allows.
   */
  public synchronized void suspend() {
    if (options.compression() != Compression.ZIP) {
      closeStreams();
    }
  }

  /** Says that this user writes no more, although it does not publish the file yet. */
  public synchronized void endWriting() {
    if (!started) {
      write(new byte[0], 0, 0); // Even no text makes a valid archive.
    }
    if (users <= 1) {
      closeStreams();
    }
  }

  /** Only the registry counts, under its lock. */
  private void setUsers(int count) {
    users = count;
  }

  private void publish() {
    endWriting();
    file.publish();
  }

  /** What was written in place stays, so its archive is completed. */
  private void abandon() {
    try (file) {
      if (options.mode() != OutputFile.Mode.REPLACE && options.compression() != Compression.NONE) {
        closeStreams();
      }
    }
  }

  private OutputStream stream() throws IOException {
    if (bytes == null) {
      bytes = new BufferedOutputStream(compressing(file.stream()), BUFFER_BYTES);
      // UTF-16 starts each stream with a byte order mark, which belongs at the file's start only.
      boolean marked = !empty && options.charset().equals(StandardCharsets.UTF_16);
      Charset charset = marked ? StandardCharsets.UTF_16BE : options.charset();
      transcoder = charset.equals(UTF_8) ? null : new OutputStreamWriter(bytes, charset);
      started = true;
    }
    return bytes;
  }

  private OutputStream compressing(OutputStream stream) throws IOException {
    return switch (options.compression()) {
      case NONE -> stream;
      case GZIP -> new GZIPOutputStream(stream, BUFFER_BYTES);
      case ZIP -> {
        ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(stream, BUFFER_BYTES));
        zip.putNextEntry(new ZipEntry(options.entryName()));
        yield zip;
      }
    };
  }

  private void flush(OutputStream stream) throws IOException {
    if (transcoder != null) {
      transcoder.flush();
    }
    stream.flush();
  }

  private void closeStreams() {
    try {
      Closeable outermost = transcoder != null ? transcoder : bytes;
      transcoder = null;
      bytes = null;
      if (outermost != null) {
        outermost.close();
      }
      file.suspend();
    } catch (IOException e) {
      throw Failure.cannot("write " + name, e);
    }
  }
}
