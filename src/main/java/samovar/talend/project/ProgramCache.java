package samovar.talend.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLDecoder;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import samovar.files.InputFile;
import samovar.files.text.WholeText;
import samovar.model.Log;
import samovar.model.Variables;
import samovar.talend.runtime.JobName;

/**
 * Keeps compiled jobs between runs, one file for each. A file that is missing, stale or broken is
 * no error: the job is compiled again.
 */
public final class ProgramCache {
  private static final String VARIABLE = "SAMOVAR_CACHE";

  private static final String PREFIX = "Job_";
  private static final Duration KEPT_FOR = Duration.ofDays(90);

  private final Path folder;

  public ProgramCache(Variables variables) {
    String base =
        requireNonNullElse(
            System.getenv("XDG_CACHE_HOME"), System.getProperty("user.home") + "/.cache");
    String chosen =
        variables.get(VARIABLE) != null ? variables.get(VARIABLE) : System.getenv(VARIABLE);
    folder = chosen != null ? Path.of(chosen) : Path.of(base, "samovar");
  }

  /** Changes whenever one of the sources does, or a jar, or Samovar itself. */
  public static long fingerprint(List<Path> sources, List<Path> jars) {
    List<byte[]> parts = new ArrayList<>();
    sources.forEach(source -> parts.add(WholeText.bytesOf(InputFile.of(source))));
    URL own = ProgramCache.class.getProtectionDomain().getCodeSource().getLocation();
    List<File> binaries =
        new ArrayList<>(
            List.of(new File(URLDecoder.decode(own.getPath().replace("+", "%2B"), UTF_8))));
    jars.forEach(jar -> binaries.add(jar.toFile()));
    for (File binary : binaries) {
      // A folder of classes does not show when they change, so there it holds for one process.
      long stamp = binary.isDirectory() ? ProcessHandle.current().pid() : binary.lastModified();
      parts.add((binary + " " + binary.length() + " " + stamp).getBytes(UTF_8));
    }
    return checksum(parts);
  }

  /** The name of a job's class, which no other job has. */
  public static String classNameOf(Path job) {
    return PREFIX + Long.toHexString(checksum(List.of(job.toString().getBytes(UTF_8))));
  }

  public Optional<Program> find(String className, long fingerprint) {
    Path file = folder.resolve(className + ".zip");
    Map<String, byte[]> entries = new HashMap<>();
    try (ZipInputStream zip =
        new ZipInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        entries.put(entry.getName(), zip.readAllBytes());
      }
    } catch (IOException e) {
      return Optional.empty();
    }
    if (entries.remove(Long.toHexString(fingerprint)) == null) {
      return Optional.empty();
    }
    List<String> variables = takeText(entries, "variables").lines().toList();
    List<JobName> calls =
        takeText(entries, "calls")
            .lines()
            .map(line -> line.split("\t", -1))
            .map(parts -> new JobName(parts[0], parts[1], parts[2]))
            .toList();
    return Optional.of(
        new Program(className, variables, calls, takeText(entries, "source"), entries));
  }

  public void keep(Program program, long fingerprint, Log log) {
    Map<String, byte[]> entries = new LinkedHashMap<>(program.classes());
    entries.put("variables", String.join("\n", program.variables()).getBytes(UTF_8));
    List<String> calls =
        program.calls().stream()
            .map(call -> String.join("\t", call.name(), call.id(), call.version()))
            .toList();
    entries.put("calls", String.join("\n", calls).getBytes(UTF_8));
    entries.put("source", program.source().getBytes(UTF_8));
    entries.put(Long.toHexString(fingerprint), new byte[0]); // Last, so that a cut file lacks it.
    try {
      // Only its owner can read a temporary file, and a job may hold passwords.
      Path written = Files.createTempFile(createFolder(), program.className(), ".partial");
      try (ZipOutputStream zip =
          new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(written)))) {
        for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
          zip.putNextEntry(new ZipEntry(entry.getKey()));
          zip.write(entry.getValue());
        }
      }
      Files.move(
          written, folder.resolve(program.className() + ".zip"), StandardCopyOption.ATOMIC_MOVE);
      removeOld();
    } catch (IOException e) {
      log.write(Log.Level.DETAILED, "cannot keep the compiled job in " + folder + ": " + e);
    }
  }

  /** The launcher shares the folder, and shuns one that others can write. */
  private Path createFolder() throws IOException {
    if (!folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      return Files.createDirectories(folder);
    }
    return Files.createDirectories(
        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
  }

  private static String takeText(Map<String, byte[]> entries, String name) {
    return new String(requireNonNull(entries.remove(name)), UTF_8);
  }

  /** Jobs come and go. One that is still in use is compiled again. */
  private void removeOld() throws IOException {
    long oldest = System.currentTimeMillis() - KEPT_FOR.toMillis();
    try (DirectoryStream<Path> files =
        Files.newDirectoryStream(folder, PREFIX + "*.{zip,partial}")) {
      for (Path file : files) {
        if (file.toFile().lastModified() < oldest) {
          Files.deleteIfExists(file);
        }
      }
    }
  }

  /** Two checksums, since the JDK's message digests take as long to load as a small job to run. */
  private static long checksum(List<byte[]> parts) {
    Checksum high = new CRC32();
    Checksum low = new CRC32C();
    for (byte[] part : parts) {
      high.update(part);
      low.update(part);
    }
    return (high.getValue() << Integer.SIZE) | low.getValue();
  }
}
