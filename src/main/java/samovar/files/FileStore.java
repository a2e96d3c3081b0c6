package samovar.files;

import org.jspecify.annotations.Nullable;
import samovar.model.Run;

/** File systems that a run may have beside the local one, such as Hadoop's. */
public interface FileStore {
  /** Whether a name, whose variables are already replaced, belongs here. */
  boolean has(String name);

  InputFile file(String name);

  WrittenFile create(String name, OutputFile.Mode mode, boolean createFolder);

  static void mount(FileStore store, Run run) {
    Mounted.in(run).store = store;
  }

  /** Null for a name that no store has. */
  static @Nullable FileStore of(String name, Run run) {
    FileStore store = Mounted.in(run).store;
    return store != null && store.has(name) ? store : null;
  }

  /** Where a run keeps its store. */
  final class Mounted {
    private volatile @Nullable FileStore store;

    private static Mounted in(Run run) {
      return run.resources().instance(Mounted.class, Mounted::new);
    }
  }
}
