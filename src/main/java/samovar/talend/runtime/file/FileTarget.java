package samovar.talend.runtime.file;

import java.nio.file.Files;
import java.nio.file.Path;
import samovar.files.FileChanges;
import samovar.files.InputFile;
import samovar.files.OutputFile;
import samovar.model.Run;
import samovar.talend.runtime.OutputNames;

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

  public FileTarget numbered(long number) {
    return new FileTarget(OutputNames.numbered(path, number), createsFolder, removedIfEmpty, run);
  }
}
