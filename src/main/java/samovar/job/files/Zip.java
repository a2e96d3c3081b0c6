package samovar.job.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import samovar.data.Failure;
import samovar.files.FileChanges;
import samovar.files.FileMask;
import samovar.files.FileNames;
import samovar.files.InputFile;
import samovar.files.ZipWriter;
import samovar.model.Context;
import samovar.model.Entry;
import samovar.model.EntryContext;
import samovar.model.Result;
import samovar.steps.Settings;

/**
 * Puts files in archives. Each line is a file or folder, a mask, an exclusion and an archive.
 *
 * @param level that of {@link java.util.zip.Deflater}
 * @param depth how many parts of a single file's path its name in the archive keeps; 0 for all
 */
public record Zip(
    WorkList workList,
    boolean subfolders,
    Stamp stamp,
    IfPresent ifPresent,
    int level,
    String depth,
    boolean createsFolder,
    Disposal disposal,
    boolean addsToResult)
    implements Entry {

  /** What is done if the archive exists. */
  public enum IfPresent {
    UNIQUE_NAME,
    APPEND,
    DO_NOTHING,
    FAIL,
    OVERWRITE
  }

  @Override
  public Result execute(Result previous, EntryContext context) {
    disposal.prepare(context);
    Tally tally = new Tally(Goal.NO_ERRORS, context);
    tally.attemptEach(
        workList.lines(previous, context),
        line -> {
          Path archive = zip(line, context);
          if (addsToResult) {
            tally.addFile(archive);
          }
        });
    return tally.after(previous);
  }

  private Path zip(WorkList.Line line, Context context) {
    InputFile source = Places.existing(line.get(0), context);
    Path named = stamp.on(FileNames.toPath(line.get(3), context.run()), context);
    IfPresent rule = Files.exists(named) ? ifPresent : IfPresent.OVERWRITE;
    if (rule == IfPresent.FAIL) {
      throw new Failure(named + " exists already");
    }
    Path archive = rule == IfPresent.UNIQUE_NAME ? Stamp.UNIQUE.unused(named, context) : named;
    if (rule != IfPresent.DO_NOTHING) {
      List<InputFile> files = choose(source, line, archive);
      write(files, source, archive, context);
      files.forEach(file -> dispose(file, source, context));
    }
    return archive;
  }

  private List<InputFile> choose(InputFile source, WorkList.Line line, Path archive) {
    Predicate<InputFile> wanted = new FileMask(line.get(1), line.get(2));
    if (subfolders) {
      // Here the exclusion is tried on the full name too, so it can name a subfolder.
      FileMask byPath = new FileMask("", line.get(2));
      wanted = wanted.and(file -> byPath.admits(file.name()));
    }
    List<InputFile> files =
        Places.filesAt(source, subfolders, wanted).stream()
            .filter(file -> !file.path().equals(archive))
            .toList();
    // As in Kettle, masks that leave nothing of a single folder give an empty archive.
    if (files.isEmpty() && (subfolders || Places.filesAt(source, false, file -> true).isEmpty())) {
      throw new Failure("there is no file to zip in " + source.name());
    }
    return files;
  }

  private void write(List<InputFile> files, InputFile source, Path archive, Context context) {
    try (ZipWriter zip =
        new ZipWriter(archive, ifPresent == IfPresent.APPEND, createsFolder, context.run())) {
      zip.setLevel(level);
      for (InputFile file : files) {
        context.cancellation().check();
        String name =
            source.isFolder() ? Places.nameWithin(source, file) : endOfPath(file, context);
        if (!zip.add(name, file)) {
          throw new Failure(archive + " holds " + name + " already, so it is left as it was");
        }
      }
      zip.publish();
    }
  }

  private String endOfPath(InputFile file, Context context) {
    int kept =
        Settings.numberOr(
            1,
            depth,
            text -> Integer.valueOf(text.split("[ :]", 2)[0]),
            "the depth of the stored path",
            context);
    List<String> parts = List.of(file.uri().substring(file.rootUri().length()).split("/"));
    return String.join(
        "/", parts.subList(kept <= 0 ? 0 : Math.max(0, parts.size() - kept), parts.size()));
  }

  private void dispose(InputFile file, InputFile source, Context context) {
    disposal.apply(
        file, source.isFolder() ? Places.nameWithin(source, file) : file.shortName(), context);
    if (disposal.action() == Disposal.Action.MOVE
        && source.isFolder()
        && !file.folder().equals(source.name())) {
      FileChanges.deleteIfEmpty(Path.of(file.folder()));
    }
  }
}
