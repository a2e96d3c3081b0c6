package samovar.files;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import samovar.data.Failure;
import samovar.model.ArchiveLimit;

/**
 * A file or folder in a zip archive.
 *
 * @param entry without a slash at either end; empty for the whole archive
 * @param directory all entries of the archive, by name
 */
record ZipMember(Path path, String entry, NavigableMap<String, ZipEntry> directory)
    implements InputFile {
  /** The encoding of the names that an archive does not mark as UTF-8. */
  static final Charset NAME_ENCODING = Charset.forName("IBM437");

  static ZipMember in(Path archive, String entry) {
    NavigableMap<String, ZipEntry> directory = new TreeMap<>();
    if (Files.exists(archive)) {
      try (ZipFile zip = new ZipFile(archive.toFile(), NAME_ENCODING)) {
        zip.stream().forEach(found -> directory.put(found.getName().replace('\\', '/'), found));
      } catch (IOException e) {
        throw Failure.cannot("read the zip archive " + archive, e);
      }
    }
    return new ZipMember(archive, entry, directory);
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
    return directory.containsKey(entry) || isFolder();
  }

  @Override
  public boolean isFolder() {
    return entry.isEmpty() ? Files.exists(path) : !below().isEmpty();
  }

  @Override
  public long size() {
    ZipEntry found = directory.get(entry);
    return found == null ? 0 : Math.max(0, found.getSize());
  }

  @Override
  public Instant modified() {
    ZipEntry found = directory.get(entry);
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
    ZipEntry found = directory.get(entry);
    if (found == null) {
      throw isFolder()
          ? new IOException("it is a folder. Name a file in it, or give a mask.")
          : new NoSuchFileException(name());
    }
    ZipFile zip = new ZipFile(path.toFile(), NAME_ENCODING);
    try {
      return new FilterInputStream(ArchiveLimit.of(path).open(zip, found)) {
        @Override
        public void close() throws IOException {
          zip.close();
        }
      };
    } catch (IOException e) {
      zip.close();
      throw e;
    }
  }

  private String prefix() {
    return entry.isEmpty() ? "" : entry + "/";
  }

  private Set<String> below() {
    return directory.subMap(prefix(), prefix() + Character.MAX_VALUE).keySet();
  }
}
