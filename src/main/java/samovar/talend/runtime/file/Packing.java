package samovar.talend.runtime.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.data.convert.Conversions;
import samovar.files.InputFile;
import samovar.files.OutputFile;
import samovar.files.ZipWriter;
import samovar.model.Run;
import samovar.parallel.Cancellation;
import samovar.talend.runtime.JobRun;
import samovar.talend.runtime.text.TextSource;

/**
 * The archive that tFileArchive writes.
 *
 * @param format zip, gzip or tar.gz
 * @param encoding of the names in a zip archive that is not encrypted
 * @param password for a zip archive; null for none
 */
public record Packing(
    Path archive,
    String format,
    int level,
    String encoding,
    boolean createsFolder,
    boolean replaces,
    @Nullable ZipPassword password) {

  private interface Content {
    void writeTo(OutputStream stream) throws IOException;
  }

  /** Packs a file, or those of a folder that match a mask. */
  public void pack(JobRun job, Path source, boolean subfolders, List<String> masks) {
    if (!replaces && Files.exists(archive)) {
      throw new Failure(archive + " exists already, and may not be overwritten");
    }
    if (source.equals(archive)) {
      throw new Failure(archive + " cannot be packed into itself");
    }
    boolean isFolder = Files.isDirectory(source) && !format.equals("gzip");
    List<InputFile> files =
        isFolder
            ? new Listing("FILES", subfolders, masks, "", true, true)
                .find(source, Listing.Order.PATH, false)
            : List.of(TextSource.readable(source));
    Map<String, InputFile> byName = new LinkedHashMap<>();
    for (InputFile file : files) {
      if (!file.path().equals(archive)) {
        String name = isFolder ? source.relativize(file.path()).toString() : file.shortName();
        byName.put(name.replace(source.getFileSystem().getSeparator(), "/"), file);
      }
    }
    Cancellation cancellation = job.context().cancellation();
    Run run = job.context().run();
    if (password != null) {
      write(stream -> password.write(byName, level, stream, cancellation), run);
    } else if (format.equals("zip")) {
      zip(byName, cancellation, run);
    } else {
      write(stream -> gzip(byName, stream, cancellation), run);
    }
  }

  private void zip(Map<String, InputFile> files, Cancellation cancellation, Run run) {
    Charset wanted = Conversions.charset(encoding);
    boolean fits = files.keySet().stream().allMatch(wanted.newEncoder()::canEncode);
    try (ZipWriter zip = new ZipWriter(archive, false, createsFolder, fits ? wanted : UTF_8, run)) {
      zip.setLevel(level);
      files.forEach(
          (name, file) -> {
            cancellation.check();
            zip.add(name, file);
          });
      zip.publish();
    }
  }

  /** The content closes its stream. */
  private void write(Content content, Run run) {
    try (OutputFile file = OutputFile.open(archive, OutputFile.Mode.REPLACE, createsFolder, run)) {
      content.writeTo(new BufferedOutputStream(file.stream()));
      file.publish();
    } catch (IOException e) {
      throw Failure.cannot("write " + archive, e);
    }
  }

  private void gzip(Map<String, InputFile> files, OutputStream target, Cancellation cancellation)
      throws IOException {
    GzipParameters parameters = new GzipParameters();
    parameters.setCompressionLevel(level);
    try (OutputStream packed = new GzipCompressorOutputStream(target, parameters)) {
      if (format.equals("gzip")) {
        Files.copy(files.values().iterator().next().path(), packed);
      } else {
        tar(files, packed, cancellation);
      }
    }
  }

  private static void tar(
      Map<String, InputFile> files, OutputStream target, Cancellation cancellation)
      throws IOException {
    TarArchiveOutputStream tar = new TarArchiveOutputStream(target, UTF_8.name());
    tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
    tar.setBigNumberMode(TarArchiveOutputStream.BIGNUMBER_POSIX);
    for (Map.Entry<String, InputFile> file : files.entrySet()) {
      cancellation.check();
      tar.putArchiveEntry(new TarArchiveEntry(file.getValue().path(), file.getKey()));
      Files.copy(file.getValue().path(), tar);
      tar.closeArchiveEntry();
    }
    tar.finish();
  }
}
