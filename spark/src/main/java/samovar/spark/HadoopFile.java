package samovar.spark;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import samovar.data.Failure;
import samovar.files.InputFile;
import samovar.files.OutputFile;

/** A file or folder in one of Hadoop's file systems. */
record HadoopFile(FileSystem system, Path location) implements InputFile {
  @Override
  public java.nio.file.Path path() {
    throw new Failure(name() + " is no local file, and this needs one");
  }

  @Override
  public boolean isRemote() {
    return true;
  }

  @Override
  public String name() {
    return location.toString();
  }

  @Override
  public String rootUri() {
    return new Path(location, "/").toString();
  }

  @Override
  public boolean exists() {
    return status().isPresent();
  }

  @Override
  public boolean isFolder() {
    return status().filter(FileStatus::isDirectory).isPresent();
  }

  @Override
  public boolean isReadable() {
    return exists();
  }

  @Override
  public long size() {
    return status().map(FileStatus::getLen).orElse(0L);
  }

  @Override
  public Instant modified() {
    return Instant.ofEpochMilli(status().map(FileStatus::getModificationTime).orElse(0L));
  }

  @Override
  public List<InputFile> children() throws IOException {
    return Stream.of(system.listStatus(location))
        .map(child -> child.getPath().getName())
        .filter(name -> !OutputFile.isPartial(java.nio.file.Path.of(name)))
        .<InputFile>map(this::child)
        .toList();
  }

  @Override
  public InputStream open() throws IOException {
    return system.open(location);
  }

  HadoopFile parent() {
    return new HadoopFile(system, location.getParent());
  }

  /** A name in this folder that nobody else has, and that wildcards skip. */
  HadoopFile newDraft() {
    return child("." + UUID.randomUUID() + ".partial");
  }

  /** Hadoop would make a missing folder unasked. */
  void requireFolder(boolean mayBeMade) {
    if (isFolder()) {
      throw new Failure("cannot write " + name() + ": it is a folder");
    } else if (!mayBeMade && !parent().isFolder()) {
      throw new Failure(
          "cannot write "
              + name()
              + ": its folder does not exist. Create it, or have the step do so.");
    }
  }

  /** Gives this file the name of another. Some systems rename only to a name that is free. */
  void replace(HadoopFile target) {
    try {
      system.mkdirs(target.location.getParent());
      if (!(system instanceof RawLocalFileSystem)) {
        system.delete(target.location, false);
      }
      if (!system.rename(location, target.location)) {
        throw new IOException(name() + " cannot be renamed");
      }
    } catch (IOException e) {
      throw Failure.cannot("write " + target.name(), e);
    }
  }

  void deleteAll() {
    try {
      system.delete(location, true);
    } catch (IOException e) {
      throw Failure.cannot("remove " + name(), e);
    }
  }

  /** The name may hold a colon, which Hadoop would take for the end of a scheme. */
  private HadoopFile child(String name) {
    return new HadoopFile(system, new Path(location, new Path(null, null, name)));
  }

  Optional<FileStatus> status() {
    try {
      return Optional.of(system.getFileStatus(location));
    } catch (FileNotFoundException e) {
      return Optional.empty();
    } catch (IOException e) {
      throw Failure.cannot("reach " + name(), e);
    }
  }
}
