package samovar.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileLock;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.model.Run;
import samovar.model.StepContext;
import samovar.spill.Leftovers;

/**
 * A file that is being written. Unless it is written in place, the bytes go to a hidden partial
 * file beside it, and the real name never holds half a file. Closing it unpublished gives it up.
 */
public final class OutputFile implements WrittenFile {
  /** How the bytes reach the file. Devices and pipes are always written in place. */
  public enum Mode {
    REPLACE,
    /** For a file that somebody needs before it is complete, or even after a failure. */
    IN_PLACE,
    APPEND;

    public static Mode of(boolean append, StepContext context) {
      return append ? APPEND : context.mustWriteInPlace() ? IN_PLACE : REPLACE;
    }
  }

  /** Means that of the run, which in a server is the reply. */
  public static final Path STANDARD_OUTPUT = Path.of("/dev/stdout");

  private static final String PARTIAL = ".partial";
  private static final int LONGEST_NAME = 60;
  private static final int MOST_LINKS = 40;

  private final Path path;
  private final Path target;
  private final Path written;
  private @Nullable OutputStream stream;
  private boolean staysOpen;
  private boolean published;

  private OutputFile(Path path, Path target, Path written) {
    this.path = path;
    this.target = target;
    this.written = written;
  }

  public static OutputFile open(Path path, Mode mode, boolean createFolder, Run run) {
    if (path.equals(STANDARD_OUTPUT)) {
      OutputFile file = new OutputFile(path, path, path);
      file.stream = new StandardOutput(run);
      file.staysOpen = true;
      return file;
    }
    return open(path, mode, createFolder, run.spill().leftovers());
  }

  static OutputFile open(Path path, Mode mode, boolean createFolder, Leftovers leftovers) {
    try {
      requireFolder(path, createFolder);
      boolean special = isDescriptor(path) || (Files.exists(path) && !Files.isRegularFile(path));
      if (mode != Mode.REPLACE || special) {
        OutputFile file = new OutputFile(path, path, path);
        file.stream = new FileOutputStream(path.toFile(), special || mode == Mode.APPEND);
        return file;
      }
      return openPartial(path, leftovers);
    } catch (IOException e) {
      throw Failure.cannot("write " + path, e);
    }
  }

  /** Makes sure that the folder of a file exists. */
  static void requireFolder(Path path, boolean createFolder) throws IOException {
    Path folder = requireNonNullElse(path.getParent(), path);
    if (createFolder && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    } else if (!Files.isDirectory(folder)) {
      throw new Failure(
          "cannot write "
              + path
              + ": its folder does not exist. Create it, or have the step do so.");
    }
  }

  /** Whether a file is the unfinished form of another, which wildcards must skip. */
  public static boolean isPartial(Path file) {
    String name = String.valueOf(file.getFileName());
    return name.startsWith(".") && name.endsWith(PARTIAL);
  }

  public Path path() {
    return path;
  }

  @Override
  public OutputStream stream() throws IOException {
    if (stream == null) {
      stream =
          written.equals(target) ? new FileOutputStream(written.toFile(), true) : lockPartial();
    }
    return stream;
  }

  @Override
  public void suspend() throws IOException {
    OutputStream open = stream;
    if (open != null && !staysOpen) {
      stream = null;
      open.close();
    }
  }

  @Override
  public void publish() {
    try {
      suspend();
      if (!published && !written.equals(target)) {
        Files.move(written, target, StandardCopyOption.ATOMIC_MOVE);
      }
      published = true;
    } catch (IOException e) {
      throw Failure.cannot("write " + path, e);
    }
  }

  @Override
  public void close() {
    try {
      if (!published && !written.equals(target)) {
        Files.deleteIfExists(written);
      }
      suspend();
    } catch (IOException e) {
      throw Failure.cannot("remove " + written, e);
    }
  }

  /** It may lead to a regular file that the shell has opened, and that others write to as well. */
  private static boolean isDescriptor(Path path) {
    return path.startsWith("/dev/stdout")
        || path.startsWith("/dev/stderr")
        || path.startsWith("/dev/fd")
        || path.startsWith("/proc");
  }

  private static OutputFile openPartial(Path path, Leftovers leftovers) throws IOException {
    Path target = path;
    for (int links = 0; Files.isSymbolicLink(target) && links < MOST_LINKS; links++) {
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    boolean exists = Files.exists(target);
    if (exists && !Files.isWritable(target)) {
      throw new AccessDeniedException(target.toString());
    }
    Path partial =
        leftovers.partialFile(
            requireNonNull(target.toAbsolutePath().getParent()),
            shortened(String.valueOf(target.getFileName())));
    try {
      Files.createFile(partial);
    } catch (FileAlreadyExistsException e) {
      throw new IOException(
          "another part of this run is writing it too. Give each a file of its own.", e);
    }
    OutputFile file = new OutputFile(path, target, partial);
    try {
      file.stream = file.lockPartial();
      PosixFileAttributeView old =
          exists ? Files.getFileAttributeView(target, PosixFileAttributeView.class) : null;
      if (old != null) {
        Files.setPosixFilePermissions(partial, old.readAttributes().permissions());
      }
      return file;
    } catch (IOException e) {
      file.close();
      throw e;
    }
  }

  /** The lock tells runs on other machines that the file is no {@linkplain Leftovers leftover}. */
  private OutputStream lockPartial() throws IOException {
    if (!Files.exists(written)) {
      throw new IOException("its unfinished form, " + written.getFileName() + ", has been deleted");
    }
    FileOutputStream opened = new FileOutputStream(written.toFile(), true);
    try {
      FileLock unused = opened.getChannel().tryLock();
    } catch (IOException e) {
      // Where there are no locks, nothing is cleared either.
    }
    return opened;
  }

  /** The longest legal name leaves no room for the additions. */
  private static String shortened(String name) {
    return name.length() <= LONGEST_NAME
        ? name
        : name.substring(0, LONGEST_NAME / 2).replaceAll("\\P{ASCII}", "_")
            + "-"
            + UUID.nameUUIDFromBytes(name.getBytes(UTF_8));
  }
}
