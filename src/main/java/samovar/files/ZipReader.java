package samovar.files;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import samovar.data.BadValue;
import samovar.data.Failure;
import samovar.model.ArchiveLimit;
import samovar.model.Run;

/** Extracts the entries of a zip archive. */
public final class ZipReader implements AutoCloseable {
  private final Path path;
  private final Run run;
  private final ZipFile zip;
  private final ArchiveLimit limit;

  public ZipReader(Path path, Run run) {
    this.path = path;
    this.run = run;
    limit = ArchiveLimit.of(path);
    try {
      zip = new ZipFile(path.toFile(), ZipDirectory.NAME_ENCODING);
    } catch (IOException e) {
      throw Failure.cannot("read the zip archive " + path, e);
    }
  }

  public List<? extends ZipEntry> entries() {
    return zip.stream().toList();
  }

  /** With forward slashes, and none at the start. */
  public static String nameOf(ZipEntry entry) {
    return entry.getName().replace('\\', '/').replaceFirst("^/+", "");
  }

  public Path placeIn(Path folder, String name) {
    return placeIn(folder, name, path);
  }

  /** Where a name from an archive leads in a folder. Neither dots nor links may lead it outside. */
  public static Path placeIn(Path folder, String name, Path archive) {
    try {
      Path place = folder.resolve(name).normalize();
      Path existing = place;
      while (!Files.exists(existing, LinkOption.NOFOLLOW_LINKS)) {
        existing = requireNonNull(existing.getParent());
      }
      if (!place.startsWith(folder) || !existing.toRealPath().startsWith(folder.toRealPath())) {
        throw new Failure(
            BadValue.quote(name)
                + " in "
                + archive
                + " would land outside "
                + folder
                + ", so it is not extracted");
      }
      return place;
    } catch (InvalidPathException e) {
      throw new Failure(BadValue.quote(name) + " in " + archive + " is not a file name", e);
    } catch (IOException e) {
      throw Failure.cannot("extract " + name + " from " + archive, e);
    }
  }

  /** The target appears only if the entry's checksum is right. */
  public void extract(ZipEntry entry, Path target) {
    try (CheckedInputStream content = new CheckedInputStream(limit.open(zip, entry), new CRC32());
        OutputFile file = OutputFile.open(target, OutputFile.Mode.REPLACE, true, run)) {
      content.transferTo(file.stream());
      if (content.getChecksum().getValue() != entry.getCrc()) {
        throw new IOException("the archive is damaged");
      }
      file.publish();
    } catch (IOException e) {
      throw Failure.cannot("extract " + entry.getName() + " from " + path, e);
    }
  }

  @Override
  public void close() {
    try {
      zip.close();
    } catch (IOException e) {
      throw Failure.cannot("close " + path, e);
    }
  }
}
