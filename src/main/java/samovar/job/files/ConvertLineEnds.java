package samovar.job.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import samovar.data.Failure;
import samovar.files.InputFile;
import samovar.files.OutputFile;
import samovar.model.Context;
import samovar.model.Entry;
import samovar.model.EntryContext;
import samovar.model.Result;

/**
 * Rewrites files with other line ends. The third cell of a line is {@code dostounix} or {@code
 * unixtodos}; any other text means the ends that a file does not have.
 */
public record ConvertLineEnds(Sweep sweep) implements Entry {
  private static final int BLOCK_BYTES = 1 << 16;

  @Override
  public Result execute(Result previous, EntryContext context) {
    return sweep.apply(previous, (file, line) -> convert(file, line.get(2), context), context);
  }

  private static void convert(InputFile file, String direction, Context context) {
    if (!file.isOnDisk()) {
      throw new Failure(file.name() + " is inside an archive, where it cannot be changed");
    }
    try (InputStream in = file.open();
        OutputFile converted =
            OutputFile.open(file.path(), OutputFile.Mode.REPLACE, false, context.run())) {
      boolean toUnix =
          direction.equalsIgnoreCase("dostounix")
              || (!direction.equalsIgnoreCase("unixtodos") && isDos(file));
      for (String block = nextBlock(in); !block.isEmpty(); block = nextBlock(in)) {
        context.cancellation().check();
        String unix = block.replace("\r\n", "\n");
        converted.stream().write((toUnix ? unix : unix.replace("\n", "\r\n")).getBytes(ISO_8859_1));
      }
      converted.publish();
    } catch (IOException e) {
      throw Failure.cannot("convert " + file.name(), e);
    }
  }

  /** Whether CR and LF come only in pairs. */
  private static boolean isDos(InputFile file) throws IOException {
    try (InputStream in = file.open()) {
      for (String block = nextBlock(in); !block.isEmpty(); block = nextBlock(in)) {
        String rest = block.replace("\r\n", "");
        if (rest.contains("\r") || rest.contains("\n")) {
          return false;
        }
      }
      return true;
    }
  }

  /** Bytes as characters, never cut after a CR. */
  private static String nextBlock(InputStream in) throws IOException {
    StringBuilder block = new StringBuilder(new String(in.readNBytes(BLOCK_BYTES), ISO_8859_1));
    int next;
    while (!block.isEmpty()
        && block.charAt(block.length() - 1) == '\r'
        && (next = in.read()) >= 0) {
      block.append((char) next);
    }
    return block.toString();
  }
}
