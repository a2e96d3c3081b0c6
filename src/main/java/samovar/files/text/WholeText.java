package samovar.files.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import samovar.data.Failure;
import samovar.data.Guard;
import samovar.files.InputFile;

/** Decodes a small file at once, with the same guard as for delimited text. */
public final class WholeText {
  private static final int LARGEST = 1 << 30;

  private WholeText() {}

  public static byte[] bytesOf(InputFile file) {
    if (file.size() > LARGEST) {
      throw tooLarge(file);
    }
    try (InputStream stream = file.open()) {
      byte[] bytes = stream.readNBytes(LARGEST); // A pipe or a packed file has no size.
      if (stream.read() >= 0) {
        throw tooLarge(file);
      }
      return bytes;
    } catch (IOException e) {
      throw Failure.cannot("read " + file.name(), e);
    }
  }

  public static String of(InputFile file, Charset charset, Guard guard) {
    ByteBuffer bytes = ByteBuffer.wrap(bytesOf(file));
    try {
      return charset.newDecoder().decode(bytes).toString();
    } catch (CharacterCodingException e) {
      long line =
          1
              + new String(bytes.array(), 0, bytes.position(), charset)
                  .chars()
                  .filter(next -> next == '\n')
                  .count();
      guard.trip(
          new Failure(
              file.name()
                  + ", line "
                  + line
                  + ": there are bytes that are not "
                  + charset
                  + ". Set the step's encoding to the file's."));
      return new String(bytes.array(), charset);
    }
  }

  private static Failure tooLarge(InputFile file) {
    return new Failure(file.name() + " is larger than 1 GB, and this step reads a file at once");
  }

  /** For formats in which a byte order mark is no content. */
  public static String withoutMark(String text) {
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }
}
