package samovar.talend.runtime.file;

import java.nio.file.Files;
import java.nio.file.Path;
import samovar.files.FileChanges;
import samovar.files.InputFile;
import samovar.files.OutputFile;
import samovar.model.Run;

/** A file that is written whole, and appears when it is complete. */
public record FileTarget(Path path, boolean createsFolder, boolean removedIfEmpty, Run run) {
  public OutputFile open() {
    return OutputFile.open(path, OutputFile.Mode.REPLACE, createsFolder, run);
  }

  /** Ends a file that has had no row. */
  public void finishEmpty(OutputFile file) {
    if (!removedIfEmpty) {
      file.publish();
    } else if (Files.isRegularFile(path)) {
      FileChanges.delete(InputFile.of(path));
    }
  }

  /** One of the files of an output that is split: the number comes before the extension. */
  public FileTarget numbered(long number) {
    String name = path.toFile().getName().replaceFirst("(\\.[^.]*)?$", number + "$0");
    return new FileTarget(path.resolveSibling(name), createsFolder, removedIfEmpty, run);
  }
}
