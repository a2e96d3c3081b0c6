package samovar.spark;

import java.io.Serializable;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.hadoop.fs.Path;
import samovar.files.FileStore;
import samovar.files.OutputFile;
import samovar.files.WrittenFile;
import samovar.model.Run;

/**
 * The files that one attempt of a task writes. They lie in a hidden folder until the driver commits
 * them.
 */
final class Drafts {
  /** A complete file, and the name that it is to get. */
  record Draft(String location, String name) implements Serializable {}

  private final List<Draft> finished = new CopyOnWriteArrayList<>();

  static Drafts of(Run run) {
    return run.resources().instance(Drafts.class, Drafts::new);
  }

  List<Draft> finished() {
    return List.copyOf(finished);
  }

  /** From now on, all text files of the run go to the folder. */
  void divertTo(String folder, Run run) {
    HadoopStore hadoop = new HadoopStore();
    FileStore.mount(
        new FileStore() {
          @Override
          public boolean has(String name) {
            return true;
          }

          @Override
          public HadoopFile file(String name) {
            return hadoop.anyFile(name, run);
          }

          @Override
          public WrittenFile create(String name, OutputFile.Mode mode, boolean createFolder) {
            HadoopFile target = file(name);
            target.requireFolder(createFolder);
            HadoopFile draft = new HadoopFile(target.system(), new Path(folder)).newDraft();
            return HadoopOutput.aside(
                draft, target, () -> finished.add(new Draft(draft.name(), name)));
          }
        },
        run);
  }
}
