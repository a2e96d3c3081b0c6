package samovar.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import samovar.data.Failure;
import samovar.model.Run;
import samovar.spill.Leftovers;

/** Copies, moves and deletes files. A target appears whole or not at all. */
public final class FileChanges {
  private FileChanges() {}

  /** The file, which must exist and be no folder. */
  public static InputFile existingFile(String name, Run run) {
    return existing(InputFile.named(name, run));
  }

  public static InputFile existing(InputFile file) {
    if (!file.exists() || file.isFolder()) {
      throw new Failure(
          file.name() + (file.exists() ? " is a folder, not a file" : " does not exist"));
    }
    return file;
  }

  public static void copy(InputFile source, Path target, boolean createsFolder, Run run) {
    try (InputStream content = source.open();
        OutputFile copy = OutputFile.open(target, OutputFile.Mode.REPLACE, createsFolder, run)) {
      content.transferTo(copy.stream());
      copy.publish();
    } catch (IOException e) {
      throw Failure.cannot("copy " + source.name() + " to " + target, e);
    }
  }

  public static void move(InputFile source, Path target, boolean createsFolder, Run run) {
    Path path = onDisk(source);
    try {
      OutputFile.requireFolder(target, createsFolder);
      Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (AtomicMoveNotSupportedException e) {
      copy(source, target, createsFolder, run); // The target is on another disk.
      delete(source);
    } catch (IOException e) {
      throw Failure.cannot("move " + path + " to " + target, e);
    }
  }

  /** Replaces a file by a text in UTF-8, and makes its folder. */
  public static void write(Path target, String text) {
    try (OutputFile file =
        OutputFile.open(target, OutputFile.Mode.REPLACE, true, new Leftovers())) {
      file.stream().write(text.getBytes(UTF_8));
      file.publish();
    } catch (IOException e) {
      throw Failure.cannot("write " + target, e);
    }
  }

  public static void delete(InputFile file) {
    try {
      Files.delete(onDisk(file));
    } catch (DirectoryNotEmptyException e) {
      throw new Failure("cannot delete " + file.name() + ": it is a folder, and is not empty", e);
    } catch (IOException e) {
      throw Failure.cannot("delete " + file.name(), e);
    }
  }

  /** With the folders above it. One that exists is left as it is. */
  public static void createFolder(Path folder) {
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
    } catch (FileAlreadyExistsException e) {
      throw new Failure(
          "cannot create the folder " + folder + ": " + e.getFile() + " is a file", e);
    } catch (IOException e) {
      throw Failure.cannot("create the folder " + folder, e);
    }
  }

  /** A folder that only its owner can enter, where the system has such a thing. */
  public static void createPrivateFolder(Path folder) {
    createFolder(folder);
    try {
      if (Files.getFileAttributeView(folder, PosixFileAttributeView.class) != null) {
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
      }
    } catch (IOException e) {
      throw Failure.cannot("keep others out of " + folder, e);
    }
  }

  /** With all that it holds. Links are deleted, and not followed. */
  public static void deleteFolder(Path folder) {
    if (folder.getParent() == null) {
      throw new Failure(folder + " is the root folder, so it is not deleted. Is a variable empty?");
    }
    if (Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
      childrenOf(folder).forEach(FileChanges::deleteFolder);
    }
    delete(InputFile.of(folder));
  }

  public static void deleteIfEmpty(Path folder) {
    if (childrenOf(folder).isEmpty()) {
      delete(InputFile.of(folder));
    }
  }

  /** Whether a file cannot be renamed, as on Windows while a program has it open. */
  public static boolean isLocked(InputFile file) {
    return file.exists() && !file.path().toFile().renameTo(file.path().toFile());
  }

  private static List<Path> childrenOf(Path folder) {
    try (Stream<Path> children = Files.list(folder)) {
      return children.toList();
    } catch (IOException e) {
      throw Failure.cannot("list " + folder, e);
    }
  }

  private static Path onDisk(InputFile file) {
    if (!file.isOnDisk()) {
      String place = file.isRemote() ? "on a server" : "inside an archive";
      throw new Failure(file.name() + " is " + place + ", where it cannot be moved or deleted");
    }
    return file.path();
  }
}
