package samovar.job.files;

import samovar.files.FileChanges;
import samovar.files.InputFile;
import samovar.model.Context;

/** What becomes of a file once it is zipped or unzipped. The folder may hold variables. */
public record Disposal(Action action, String folder, boolean createsFolder) {
  /** A move replaces a file of the same name. */
  public enum Action {
    KEEP,
    DELETE,
    MOVE
  }

  /** Fails before any work is done if the files would have nowhere to go. */
  void prepare(Context context) {
    if (action == Action.MOVE) {
      Places.folder(context.resolve(folder), createsFolder, context);
    }
  }

  void apply(InputFile file, String newName, Context context) {
    if (action == Action.DELETE) {
      FileChanges.delete(file);
    } else if (action == Action.MOVE) {
      FileChanges.move(
          file,
          Places.folder(context.resolve(folder), false, context).resolve(newName),
          true,
          context.run());
    }
  }
}
