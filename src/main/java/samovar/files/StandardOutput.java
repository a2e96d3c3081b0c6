package samovar.files;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import samovar.model.Run;

/** The standard output of a run as a file's stream: it reports a failure, and stays open. */
final class StandardOutput extends OutputStream {
  private final PrintStream out;

  StandardOutput(Run run) {
    out = run.settings().out();
  }

  @Override
  public void write(int next) throws IOException {
    write(new byte[] {(byte) next}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int from, int length) throws IOException {
    out.write(bytes, from, length);
    if (out.checkError()) {
      throw new IOException("its reader has gone, or its disk is full");
    }
  }
}
