package samovar.files.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import org.apache.commons.io.input.BoundedInputStream;
import samovar.files.InputFile;
import samovar.model.StepContext;

/**
 * A file, or the records in its bytes {@code [from, to)}, which lie after its header.
 *
 * @param isFirst whether this is the part that counts the file and its header
 */
public record TextPart(
    String file, boolean isFirst, long from, long to, long firstLine, long rowsBefore) {

  public static TextPart whole(String file) {
    return new TextPart(file, true, 0, Long.MAX_VALUE, 1, 0);
  }

  /** Reads this part, in place of a reader that stands after the header of the file. */
  public ChunkReader narrow(ChunkReader all, InputFile opened, Charset charset, StepContext context)
      throws IOException {
    if (to == Long.MAX_VALUE) {
      return all;
    }
    InputStream rest = context.own(opened.open());
    rest.skipNBytes(from);
    InputStream bytes =
        BoundedInputStream.builder().setInputStream(rest).setMaxCount(to - from).get();
    return ChunkReader.inBatches(Utf8Stream.of(bytes, charset), context.batchRows(), to - from)
        .startingAt(from, firstLine);
  }
}
