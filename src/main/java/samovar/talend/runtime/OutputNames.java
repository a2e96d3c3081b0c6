package samovar.talend.runtime;

import java.nio.file.Path;

/** The names that a component derives from the one in its settings. */
public final class OutputNames {
  private OutputNames() {}

  /** One of the files of an output that is split: the number comes before the extension. */
  public static Path numbered(Path path, long number) {
    return withExtension(path, number + "$0");
  }

  public static Path zipped(Path path) {
    return withExtension(path, ".zip");
  }

  private static Path withExtension(Path path, String replacement) {
    return path.resolveSibling(path.toFile().getName().replaceFirst("(\\.[^.]*)?$", replacement));
  }
}
