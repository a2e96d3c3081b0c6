package samovar.job.files;

import java.nio.file.Files;
import java.nio.file.Path;
import samovar.data.Failure;
import samovar.files.FileChanges;
import samovar.files.InputFile;
import samovar.model.Context;
import samovar.model.Entry;
import samovar.model.EntryContext;
import samovar.model.Log;
import samovar.model.Result;
import samovar.model.Run;

/**
 * Moves files.
 *
 * @param simulates whether it only counts, and leaves the files where they are
 */
public record MoveFiles(
    Routes routes,
    Stamp stamp,
    IfPresent ifPresent,
    Aside aside,
    boolean simulates,
    boolean addsToResult,
    Goal goal)
    implements Entry {
  private static final String UNIQUE_MASK = "ddMMyyyy_HHmmssSSS";

  /** What becomes of a source whose target exists. */
  public enum IfPresent {
    DO_NOTHING,
    OVERWRITE_FILE,
    UNIQUE_NAME,
    DELETE_FILE,
    /** It goes {@linkplain Aside aside}. */
    MOVE_FILE,
    FAIL
  }

  /** A second folder, with rules of its own. */
  public record Aside(String folder, boolean createsFolder, Stamp stamp, IfPresent ifPresent) {
    Path locate(Context context) {
      return Places.folder(context.resolve(folder), createsFolder, context);
    }
  }

  @Override
  public Result execute(Result previous, EntryContext context) {
    if (ifPresent == IfPresent.MOVE_FILE) {
      aside.locate(context);
    }
    Tally tally = new Tally(goal, context);
    routes.follow(
        previous,
        tally,
        (source, target) -> {
          if (source.isFolder()) {
            moveEmptyFolder(source, target, tally);
          } else {
            place(source, stamp.on(target, context), ifPresent, tally, context);
          }
        },
        context);
    return tally.after(previous, Result.Figure.LINES_WRITTEN);
  }

  private void moveEmptyFolder(InputFile source, Path target, Tally tally) {
    if (!simulates && !Files.exists(target)) {
      FileChanges.createFolder(target);
      FileChanges.deleteIfEmpty(source.path());
      tally.countSuccess();
    }
  }

  private void place(InputFile source, Path target, IfPresent rule, Tally tally, Context context) {
    if (!Files.exists(target)) {
      move(source, target, tally, context.run());
      return;
    }
    switch (rule) {
      case DO_NOTHING ->
          context
              .log()
              .write(
                  Log.Level.DETAILED, "Skipped " + source.name() + ", since " + target + " exists");
      case OVERWRITE_FILE -> move(source, target, tally, context.run());
      case UNIQUE_NAME ->
          move(
              source,
              new Stamp(UNIQUE_MASK, aside.stamp().beforeExtension()).unused(target, context),
              tally,
              context.run());
      case DELETE_FILE -> {
        Places.requireDistinct(source, target);
        if (!simulates) {
          FileChanges.delete(source);
        }
        tally.countSuccess();
      }
      case MOVE_FILE -> {
        Path other = aside.locate(context).resolve(String.valueOf(target.getFileName()));
        place(source, aside.stamp().on(other, context), aside.ifPresent(), tally, context);
      }
      case FAIL ->
          throw new Failure("cannot move " + source.name() + ": " + target + " exists already");
    }
  }

  private void move(InputFile source, Path target, Tally tally, Run run) {
    if (!simulates) {
      FileChanges.move(source, target, true, run);
    }
    if (addsToResult) {
      tally.addFile(target);
    }
    tally.countSuccess();
  }
}
