package samovar.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import samovar.data.Failure;
import samovar.model.Run;

/**
 * Writes a zip archive, which replaces the old one only once it is {@linkplain #publish published}.
 */
public final class ZipWriter implements AutoCloseable {
  private final OutputFile file;
  private final Set<String> names = new HashSet<>();
  private final ZipOutputStream zip;

  /** With {@code keepsEntries}, it starts with all that the old archive holds. */
  public ZipWriter(Path path, boolean keepsEntries, boolean createsFolder, Run run) {
    this(path, keepsEntries, createsFolder, UTF_8, run);
  }

  /** The entries' names are in the given encoding. */
  public ZipWriter(
      Path path, boolean keepsEntries, boolean createsFolder, Charset encoding, Run run) {
    file = OutputFile.open(path, OutputFile.Mode.REPLACE, createsFolder, run);
    try {
      zip = new ZipOutputStream(new BufferedOutputStream(file.stream()), encoding);
      if (keepsEntries && Files.exists(path)) {
        copyEntries(path);
      }
    } catch (IOException e) {
      file.close();
      throw Failure.cannot("write " + path, e);
    }
  }

  /** How hard later entries are compressed, as in {@link java.util.zip.Deflater}. */
  public void setLevel(int level) {
    zip.setLevel(level);
  }

  /** Returns false, and adds nothing, if there is an entry of that name. */
  public boolean add(String name, InputFile source) {
    if (!names.add(name)) {
      return false;
    }
    try (InputStream content = source.open()) {
      write(name, source.modified().toEpochMilli(), content);
      return true;
    } catch (IOException e) {
      throw Failure.cannot("add " + source.name() + " to " + file.path(), e);
    }
  }

  public void publish() {
    try {
      zip.close();
    } catch (IOException e) {
      throw Failure.cannot("write " + file.path(), e);
    }
    file.publish();
  }

  @Override
  public void close() {
    file.close();
  }

  private void copyEntries(Path old) throws IOException {
    try (ZipFile archive = new ZipFile(old.toFile())) {
      for (ZipEntry entry : Collections.list(archive.entries())) {
        if (names.add(entry.getName())) {
          write(entry.getName(), entry.getTime(), archive.getInputStream(entry));
        }
      }
    }
  }

  private void write(String name, long modified, InputStream content) throws IOException {
    ZipEntry entry = new ZipEntry(name);
    entry.setTime(modified);
    zip.putNextEntry(entry);
    content.transferTo(zip);
  }
}
