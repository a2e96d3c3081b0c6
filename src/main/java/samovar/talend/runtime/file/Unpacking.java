package samovar.talend.runtime.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.files.Compression;
import samovar.files.FileChanges;
import samovar.files.OutputFile;
import samovar.files.ZipReader;
import samovar.model.ArchiveLimit;
import samovar.talend.runtime.JobRun;
import samovar.talend.runtime.text.TextSource;

/** Extracts a zip, tar, tar.gz or gz file. Nothing lands outside the target folder. */
public final class Unpacking {
  private final JobRun job;
  private final Path archive;
  private final Path folder;
  private final boolean keepsPaths;
  private final ArchiveLimit limit;
  private final List<Path> extracted = new ArrayList<>();

  /** With {@code underItsName}, all goes into a subfolder that is named as the archive is. */
  public Unpacking(
      JobRun job, Path archive, Path target, boolean underItsName, boolean keepsPaths) {
    this.job = job;
    this.archive = archive;
    this.keepsPaths = keepsPaths;
    limit = ArchiveLimit.of(archive);
    FileChanges.createFolder(target);
    String stem = archive.toFile().getName().replaceFirst("(?i)(\\.tar)?\\.[^.]*$", "");
    folder = underItsName ? ZipReader.placeIn(target, stem, archive) : target;
  }

  /** Returns the files that it has written. The password is for a zip archive. */
  public List<Path> extract(@Nullable ZipPassword password) {
    String name = TextSource.readable(archive).shortName();
    FileChanges.createFolder(folder);
    try {
      if (name.matches("(?is).*\\.(tar|tar\\.gz|tgz)")) {
        untar(!name.matches("(?is).*\\.tar"));
      } else if (name.matches("(?is).+\\.gz")) {
        try (InputStream content = open(true)) {
          write(content, placeOf(name.substring(0, name.lastIndexOf('.'))));
        }
      } else if (password != null) {
        password.read(archive, (entry, content) -> take(entry.replace('\\', '/'), content));
      } else {
        unzip();
      }
    } catch (IOException e) {
      throw Failure.cannot("extract " + archive, e);
    }
    return extracted;
  }

  private void unzip() {
    try (ZipReader zip = new ZipReader(archive, job.context().run())) {
      for (ZipEntry entry : zip.entries()) {
        String name = ZipReader.nameOf(entry);
        if (name.endsWith("/")) {
          createFolder(name);
        } else {
          Path target = placeOf(name);
          zip.extract(entry, target);
          extracted.add(target);
        }
      }
    }
  }

  private void untar(boolean compressed) throws IOException {
    try (TarArchiveInputStream tar = new TarArchiveInputStream(open(compressed), UTF_8.name())) {
      for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        String name = entry.getName();
        if (entry.isSymbolicLink() || entry.isLink()) {
          job.log().warn(name + " in " + archive + " is a link, and is not extracted");
        } else {
          take(entry.isDirectory() ? name + "/" : name, tar);
        }
      }
    }
  }

  private void take(String entry, InputStream content) throws IOException {
    String name = entry.replaceFirst("^/+", "");
    if (entry.endsWith("/")) {
      createFolder(name);
    } else {
      write(content, placeOf(name));
    }
  }

  private InputStream open(boolean compressed) throws IOException {
    InputStream stream = new BufferedInputStream(Files.newInputStream(archive));
    return compressed ? Compression.GZIP.unpack(stream) : stream;
  }

  private void createFolder(String name) {
    if (keepsPaths) {
      FileChanges.createFolder(placeOf(name));
    }
  }

  private Path placeOf(String name) {
    job.context().cancellation().check();
    return ZipReader.placeIn(
        folder, keepsPaths ? name : name.substring(name.lastIndexOf('/') + 1), archive);
  }

  private void write(InputStream content, Path target) throws IOException {
    try (OutputFile file =
        OutputFile.open(target, OutputFile.Mode.REPLACE, true, job.context().run())) {
      limit.watch(content).transferTo(file.stream());
      file.publish();
    }
    extracted.add(target);
  }
}
