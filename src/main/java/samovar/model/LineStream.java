package samovar.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.function.Consumer;

/** Hands on what is written to it as lines of text, for a log. */
public final class LineStream extends OutputStream {
  private static final int LONGEST_LINE = 1 << 20;

  private final Consumer<String> lines;
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();

  public LineStream(Consumer<String> lines) {
    this.lines = lines;
  }

  @Override
  public void write(int next) {
    if (next != '\n') {
      line.write(next);
    }
    if (next == '\n' || line.size() == LONGEST_LINE) {
      lines.accept(line.toString(UTF_8));
      line.reset();
    }
  }

  @Override
  public void write(byte[] bytes, int from, int length) {
    for (int at = from; at < from + length; at++) {
      write(bytes[at]);
    }
  }

  /** Hands on a last line that has no end. */
  @Override
  public void close() {
    if (line.size() > 0) {
      write('\n');
    }
  }
}
