package samovar.talend.runtime.file;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.data.convert.Conversions;
import samovar.files.FileChanges;
import samovar.files.FileList;
import samovar.files.InputFile;
import samovar.files.OutputFile;
import samovar.files.text.WholeText;
import samovar.talend.runtime.JobRun;
import samovar.talend.runtime.RowInput;
import samovar.talend.runtime.text.TextSource;

/** Deletes, copies, reads and writes whole files. */
public final class FileActions {
  private static final String RANDOM_PART = "XXXX";

  private FileActions() {}

  /**
   * Returns Talend's words for what has happened. A file that is not there fails only if it must
   * be.
   */
  public static String delete(Path path, boolean takesFile, boolean takesFolder, boolean required) {
    String kind = takesFile && takesFolder ? "File or path" : takesFolder ? "Path" : "File";
    if (takesFolder && Files.isDirectory(path)) {
      FileChanges.deleteFolder(path);
      return "Path deleted.";
    }
    if (takesFile && Files.isRegularFile(path)) {
      FileChanges.delete(InputFile.of(path));
      return "File deleted.";
    }
    if (required) {
      throw new Failure(kind + " " + path + " does not exist or is invalid.");
    }
    return kind + " does not exist or is invalid.";
  }

  /** A target that exists and may not be replaced stays, and so does the source. */
  public static void copy(
      JobRun job,
      Path source,
      Path target,
      boolean moves,
      boolean replaces,
      boolean createsFolder) {
    if (!Files.isRegularFile(source)) {
      throw new Failure("The source File \"" + source + "\" does not exist or is not a file.");
    }
    if (source.equals(target) || (Files.exists(target) && !replaces)) {
      return;
    }
    if (moves) {
      FileChanges.move(InputFile.of(source), target, createsFolder, job.context().run());
    } else {
      FileChanges.copy(InputFile.of(source), target, createsFolder, job.context().run());
    }
  }

  /** Creates an empty file, or sets the time of one that exists. */
  public static void touch(JobRun job, Path path, boolean createsFolder) {
    try (OutputFile file =
        OutputFile.open(path, OutputFile.Mode.APPEND, createsFolder, job.context().run())) {
      file.publish();
      Files.setLastModifiedTime(path, FileTime.from(Instant.now()));
    } catch (IOException e) {
      throw Failure.cannot("touch " + path, e);
    }
  }

  /**
   * Creates a file that did not exist.
   *
   * @param folder null for the system's
   * @param template the name, in which random characters replace XXXX, or else follow
   * @param removed whether it goes when the session ends
   */
  public static Path createTemporary(
      JobRun job, @Nullable Path folder, String template, String suffix, boolean removed) {
    Path parent = folder != null ? folder : job.context().run().spill().folder();
    FileChanges.createFolder(parent);
    int mark = template.indexOf(RANDOM_PART);
    String start = mark < 0 ? template : template.substring(0, mark);
    String rest = mark < 0 ? "" : template.substring(mark + RANDOM_PART.length());
    String extension = suffix.isEmpty() ? "" : "." + suffix.replaceFirst("^\\.", "");
    try {
      Path file = Files.createTempFile(parent, start, rest + extension);
      if (removed) {
        job.session().resources().own(() -> Files.deleteIfExists(file));
      }
      return file;
    } catch (IOException e) {
      throw Failure.cannot("create a file in " + parent, e);
    }
  }

  /** Copies what a folder holds into another. */
  public static void copyFolder(JobRun job, Path source, Path target) {
    FileChanges.createFolder(target);
    for (InputFile file :
        FileList.search(InputFile.of(source), true, found -> !found.path().startsWith(target))) {
      Path copy = target.resolve(source.relativize(file.path()));
      if (file.isFolder()) {
        FileChanges.createFolder(copy);
      } else {
        FileChanges.copy(file, copy, true, job.context().run());
      }
    }
  }

  /**
   * The one row of tFileInputRaw. The {@code form} is AS_STRING, AS_BYTEARRAY or AS_INPUTSTREAM.
   */
  public static RowInput readRaw(JobRun job, Path path, String encoding, String form) {
    InputFile file = TextSource.readable(path);
    Object content =
        switch (form) {
          case "AS_STRING" ->
              WholeText.of(file, Conversions.charset(encoding), job.context().guard());
          case "AS_BYTEARRAY" -> WholeText.bytesOf(file);
          default -> new ByteArrayInputStream(WholeText.bytesOf(file));
        };
    return RowInput.once(row -> row.set(0, content));
  }

  /** Replaces a file by bytes, a stream or the text of any other value. */
  public static void writeRaw(JobRun job, Path path, @Nullable Object content, String encoding) {
    if (content == null) {
      return;
    }
    try (OutputFile file =
        OutputFile.open(path, OutputFile.Mode.REPLACE, true, job.context().run())) {
      if (content instanceof InputStream stream) {
        stream.transferTo(file.stream());
      } else {
        file.stream()
            .write(
                content instanceof byte[] bytes
                    ? bytes
                    : content.toString().getBytes(Conversions.charset(encoding)));
      }
      file.publish();
    } catch (IOException e) {
      throw Failure.cannot("write " + path, e);
    }
  }
}
