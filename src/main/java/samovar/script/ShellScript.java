package samovar.script;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import samovar.data.Failure;
import samovar.spill.Spill;

/** A script that is ready to be run, by its {@code #!} line or else by the system's shell. */
public final class ShellScript implements AutoCloseable {
  /** The most that Linux reads of a {@code #!} line. */
  private static final int FIRST_LINE_BYTES = 256;

  private final List<String> interpreter;
  private final Path file;
  private final boolean temporary;

  private ShellScript(List<String> interpreter, Path file, boolean temporary) {
    this.interpreter = interpreter;
    this.file = file;
    this.temporary = temporary;
  }

  /** Keeps the text in a file that only this user can read, until it is closed. */
  public static ShellScript ofText(String text, Spill spill) {
    return copy(text, Charset.defaultCharset(), spill);
  }

  /**
   * A file that the system would not run, for its permissions or its line ends, is copied. All its
   * other bytes stay, whatever their encoding.
   */
  public static ShellScript ofFile(Path file, Spill spill) {
    try (InputStream in = Files.newInputStream(file)) {
      if (Subprocess.ON_WINDOWS) {
        return new ShellScript(interpreterOf(""), file, false);
      }
      String head = new String(in.readNBytes(FIRST_LINE_BYTES), ISO_8859_1);
      return Files.isExecutable(file) && !head.contains("\r\n")
          ? new ShellScript(List.of(), file, false)
          : copy(Files.readString(file, ISO_8859_1), ISO_8859_1, spill);
    } catch (IOException e) {
      throw Failure.cannot("read the script " + file, e);
    }
  }

  public List<String> commandWith(List<String> arguments) {
    List<String> command = new ArrayList<>(interpreter);
    command.add(file.toString());
    command.addAll(arguments);
    return command;
  }

  @Override
  public void close() {
    try {
      if (temporary) {
        Files.deleteIfExists(file);
      }
    } catch (IOException e) {
      throw Failure.cannot("remove " + file, e);
    }
  }

  private static ShellScript copy(String text, Charset charset, Spill spill) {
    byte[] lines = text.replaceAll("\r\n?|\n", System.lineSeparator()).getBytes(charset);
    try {
      Path file = spill.temporaryFile(Subprocess.ON_WINDOWS ? ".bat" : ".sh");
      Files.write(file, lines);
      return new ShellScript(
          interpreterOf(new String(lines, Charset.defaultCharset())), file, true);
    } catch (IOException e) {
      throw Failure.cannot("write the script to a temporary file", e);
    }
  }

  /** The interpreter is named, since the temporary folder may not allow programs. */
  private static List<String> interpreterOf(String text) {
    if (Subprocess.ON_WINDOWS) {
      return List.of("cmd.exe", "/C");
    }
    String first = text.lines().findFirst().orElse("");
    return first.startsWith("#!")
        ? List.of(first.substring(2).strip().split("\\s+", 2))
        : List.of("/bin/sh");
  }
}
