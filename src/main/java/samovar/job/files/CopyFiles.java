package samovar.job.files;

import java.nio.file.Files;
import java.nio.file.Path;
import samovar.files.FileChanges;
import samovar.files.InputFile;
import samovar.model.Entry;
import samovar.model.EntryContext;
import samovar.model.Result;
import samovar.model.Run;

/** Copies files. One that may not be overwritten is skipped, and that is no error. */
public record CopyFiles(
    Routes routes, boolean overwrites, boolean removesSources, boolean addsToResult)
    implements Entry {
  @Override
  public Result execute(Result previous, EntryContext context) {
    Tally tally = new Tally(Goal.ALL_TRIED, context);
    routes.follow(
        previous, tally, (source, target) -> copy(source, target, tally, context.run()), context);
    return tally.after(previous);
  }

  private void copy(InputFile source, Path target, Tally tally, Run run) {
    if (source.isFolder()) {
      FileChanges.createFolder(target);
    } else if (overwrites || !Files.exists(target)) {
      Places.requireDistinct(source, target);
      FileChanges.copy(source, target, true, run);
      if (removesSources) {
        FileChanges.delete(source);
      }
      if (addsToResult) {
        tally.addFile(target);
      }
    }
  }
}
