package samovar.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipEntry;

/**
 * A file or folder in a zip archive.
 *
 * @param entry without a slash at either end; empty for the whole archive
 */
record ZipMember(Path path, String entry, ZipDirectory directory) implements InputFile {
  static ZipMember in(Path archive, String entry) {
    return new ZipMember(archive, entry, new ZipDirectory(archive));
  }

  @Override
  public String name() {
    return rootUri() + entry;
  }

  @Override
  public String rootUri() {
    return "zip:" + InputFile.of(path).uri() + "!/";
  }

  @Override
  public boolean exists() {
    return directory.file(entry) != null || isFolder();
  }

  @Override
  public boolean isFolder() {
    return entry.isEmpty()
        ? Files.exists(path)
        : directory.file(entry) == null && !below().isEmpty();
  }

  @Override
  public long size() {
    ZipEntry found = directory.file(entry);
    return found == null ? 0 : Math.max(0, found.getSize());
  }

  @Override
  public Instant modified() {
    ZipEntry found = directory.file(entry);
    return found == null ? InputFile.super.modified() : Instant.ofEpochMilli(found.getTime());
  }

  /** An archive need not have entries for its folders, so they are taken from the files' names. */
  @Override
  public List<InputFile> children() {
    int from = prefix().length();
    return below().stream()
        .map(
            name -> name.indexOf('/', from) < 0 ? name : name.substring(0, name.indexOf('/', from)))
        .filter(name -> name.length() > from)
        .distinct()
        .<InputFile>map(name -> new ZipMember(path, name, directory))
        .toList();
  }

  @Override
  public InputStream open() throws IOException {
    ZipEntry found = directory.file(entry);
    if (found == null) {
      throw isFolder()
          ? new IOException("it is a folder. Name a file in it, or give a mask.")
          : new NoSuchFileException(name());
    }
    return directory.open(found);
  }

  private String prefix() {
    return entry.isEmpty() ? "" : entry + "/";
  }

  private Set<String> below() {
    return directory.below(prefix());
  }
}
