package samovar.files;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.model.ArchiveLimit;

/** The entries of a zip archive, which are listed only if a name alone does not find one. */
final class ZipDirectory {
  /** The encoding of the names that an archive does not mark as UTF-8. */
  static final Charset NAME_ENCODING = Charset.forName("IBM437");

  private static final int MANY_ENTRIES = 200;
  private static final long LINGER_MILLIS = 200;

  private final Path archive;
  private volatile @Nullable NavigableMap<String, ZipEntry> listed;

  ZipDirectory(Path archive) {
    this.archive = archive;
  }

  @Nullable ZipEntry file(String name) {
    ZipEntry named = listed == null ? read(zip -> zip.getEntry(name)) : null;
    return named != null && !named.isDirectory() ? named : list().get(name);
  }

  /** The names that start with a prefix. */
  Set<String> below(String prefix) {
    return list().subMap(prefix, prefix + Character.MAX_VALUE).keySet();
  }

  InputStream open(ZipEntry entry) throws IOException {
    ZipFile zip = new ZipFile(archive.toFile(), NAME_ENCODING);
    try {
      int entries = zip.size();
      return new FilterInputStream(ArchiveLimit.of(archive).open(zip, entry)) {
        @Override
        public void close() throws IOException {
          super.close();
          release(zip, entries);
        }
      };
    } catch (IOException e) {
      zip.close();
      throw e;
    }
  }

  private NavigableMap<String, ZipEntry> list() {
    NavigableMap<String, ZipEntry> known = listed;
    if (known != null) {
      return known;
    }
    NavigableMap<String, ZipEntry> all = new TreeMap<>();
    List<? extends ZipEntry> entries = read(zip -> zip.stream().toList());
    if (entries != null) {
      entries.forEach(entry -> all.put(entry.getName().replace('\\', '/'), entry));
    }
    listed = all;
    return all;
  }

  /** Null if there is no archive. */
  private <T> @Nullable T read(Function<ZipFile, @Nullable T> question) {
    if (!Files.exists(archive)) {
      return null;
    }
    try {
      ZipFile zip = new ZipFile(archive.toFile(), NAME_ENCODING);
      try {
        return question.apply(zip);
      } finally {
        release(zip, zip.size());
      }
    } catch (IOException e) {
      throw Failure.cannot("read the zip archive " + archive, e);
    }
  }

  /**
   * The JDK reads an archive's directory once for all who have it open. So a large archive stays
   * open a moment for its next member, or reading them all would take quadratic time.
   */
  private static void release(ZipFile zip, int entries) throws IOException {
    if (entries < MANY_ENTRIES) {
      zip.close();
      return;
    }
    Executor later = CompletableFuture.delayedExecutor(LINGER_MILLIS, MILLISECONDS, Runnable::run);
    later.execute(
        () -> {
          try {
            zip.close();
          } catch (IOException e) {
            // It was only read.
          }
        });
  }
}
