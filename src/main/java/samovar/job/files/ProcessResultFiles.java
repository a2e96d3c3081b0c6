package samovar.job.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import samovar.data.Failure;
import samovar.files.FileChanges;
import samovar.files.FileMask;
import samovar.files.InputFile;
import samovar.model.Entry;
import samovar.model.EntryContext;
import samovar.model.Result;
import samovar.model.Run;

/**
 * Copies, moves or deletes the result files that match.
 *
 * @param forgetsSources whether what is copied or moved leaves the result, as what is deleted does
 */
public record ProcessResultFiles(
    Action action,
    String mask,
    String exclusion,
    String folder,
    boolean createsFolder,
    Stamp stamp,
    boolean overwrites,
    boolean forgetsSources,
    boolean addsTargets,
    Goal goal)
    implements Entry {
  /** What is done to each file. */
  public enum Action {
    COPY,
    MOVE,
    DELETE
  }

  @Override
  public Result execute(Result previous, EntryContext context) {
    Path destination =
        action == Action.DELETE
            ? null
            : Places.folder(context.resolve(folder), createsFolder, context);
    FileMask wanted = new FileMask(context.resolve(mask), context.resolve(exclusion));
    Tally tally = new Tally(goal, context);
    Set<Path> forgotten = new HashSet<>();
    tally.attemptEach(
        previous.files(),
        listed -> {
          InputFile file = InputFile.of(listed.path());
          if (!file.exists()) {
            throw new Failure("the result file " + file.name() + " does not exist");
          }
          if (wanted.test(file)) {
            if (destination == null) {
              FileChanges.delete(file);
              forgotten.add(file.path());
            } else if (transfer(
                    file,
                    stamp.on(destination.resolve(file.shortName()), context),
                    tally,
                    context.run())
                && forgetsSources) {
              forgotten.add(file.path());
            }
            tally.countSuccess();
          }
        });
    List<Result.ResultFile> kept =
        previous.files().stream().filter(file -> !forgotten.contains(file.path())).toList();
    return tally.after(previous.withFiles(kept), Result.Figure.LINES_WRITTEN);
  }

  /** Returns false if the target is in the way. */
  private boolean transfer(InputFile file, Path target, Tally tally, Run run) {
    if (Files.exists(target) && !overwrites) {
      return false;
    }
    if (action == Action.COPY) {
      FileChanges.copy(file, target, true, run);
    } else {
      FileChanges.move(file, target, true, run);
    }
    if (addsTargets) {
      tally.addFile(target);
    }
    return true;
  }
}
