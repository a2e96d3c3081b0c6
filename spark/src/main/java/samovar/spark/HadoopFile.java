package samovar.spark;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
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
        .<InputFile>map(name -> new HadoopFile(system, location.suffix("/" + name)))
        .toList();
  }

  @Override
  public InputStream open() throws IOException {
    return system.open(location);
  }

  private Optional<FileStatus> status() {
    try {
      return Optional.of(system.getFileStatus(location));
    } catch (FileNotFoundException e) {
      return Optional.empty();
    } catch (IOException e) {
      throw Failure.cannot("reach " + name(), e);
    }
  }
}
