package samovar.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import samovar.model.Context;
import samovar.model.Run;
import samovar.model.StepContext;
import samovar.net.http.Url;

/** A file or folder that may be read, on disk, in an archive or on a server. It need not exist. */
public interface InputFile {
  /** As {@link #named(String, Run)}, for a file that is only read: it may also be on a server. */
  static InputFile named(String name, Context context) {
    if (SftpFile.isName(name)) {
      return SftpFile.named(name, context);
    }
    FileStore store = FileStore.of(name, context.run());
    if (store != null) {
      return store.file(name);
    }
    return Url.isWeb(name) ? new WebFile(Url.of(name), context) : named(name, context.run());
  }

  /**
   * The file for a name whose variables are already replaced: whatever {@link FileNames#toPath}
   * takes, {@code zip:ARCHIVE!/ENTRY} or {@code gz:FILE}.
   */
  static InputFile named(String name, Run run) {
    int colon = name.indexOf(':');
    String scheme = name.substring(0, Math.max(0, colon)).toLowerCase(Locale.ROOT);
    if (!Set.of("zip", "jar", "gz").contains(scheme)) {
      return of(FileNames.toPath(name, run));
    }
    int bang = name.lastIndexOf('!');
    String outer = name.substring(colon + 1, bang < 0 ? name.length() : bang);
    String inner = bang < 0 ? "" : name.substring(bang + 1).replace('\\', '/');
    Path archive = FileNames.toPath(outer, run);
    String entry = inner.replaceAll("^/+|/+$", "");
    return scheme.equals("gz") ? new GzipMember(archive, entry) : ZipMember.in(archive, entry);
  }

  static InputFile of(Path path) {
    return new DiskFile(path);
  }

  /** Where it lies on disk, or where its archive does. A remote file throws. */
  Path path();

  default boolean isRemote() {
    return false;
  }

  /** Makes it a result file, unless it is remote. */
  default void addToResult(StepContext context) {
    if (!isRemote()) {
      context.result().addFile(path(), context.stepName());
    }
  }

  /** Whether {@link #path} is the file itself, and no archive. */
  default boolean isOnDisk() {
    return false;
  }

  /** The full name as Kettle gives it in a field. {@link #named} takes it back. */
  String name();

  /** The name without its folder. */
  default String shortName() {
    return name().substring(name().lastIndexOf('/') + 1);
  }

  /** What follows the last dot, unless the name starts with that; or nothing. */
  default String extension() {
    int dot = shortName().lastIndexOf('.');
    return dot < 1 ? "" : shortName().substring(dot + 1);
  }

  /** The full name of the folder. */
  default String folder() {
    String parent = name().substring(0, name().lastIndexOf('/') + 1);
    return parent.equals(rootUri()) ? parent : parent.substring(0, parent.length() - 1);
  }

  default String uri() {
    return name();
  }

  String rootUri();

  boolean exists();

  boolean isFolder();

  default boolean isHidden() {
    return false;
  }

  default boolean isReadable() {
    return exists() && Files.isReadable(path());
  }

  /** In bytes; 0 where that is not known. */
  long size();

  default Instant modified() {
    return Instant.ofEpochMilli(path().toFile().lastModified());
  }

  /** What a folder holds, in any order, without the files that are still being written. */
  List<InputFile> children() throws IOException;

  /** The content. Not buffered. */
  InputStream open() throws IOException;
}
