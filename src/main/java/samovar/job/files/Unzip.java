package samovar.job.files;

import java.nio.file.Path;
import java.util.List;
import samovar.data.Failure;
import samovar.files.FileChanges;
import samovar.files.FileMask;
import samovar.files.InputFile;
import samovar.files.ZipReader;
import samovar.model.Context;
import samovar.model.Entry;
import samovar.model.EntryContext;
import samovar.model.Result;

/**
 * Extracts archives. Each line is an archive, or a folder and a mask for the full names in it.
 *
 * @param mask with {@code exclusion}, for the URL of each entry
 * @param folderForEach whether each archive gets a subfolder of its own name
 */
public record Unzip(
    WorkList workList,
    String folder,
    boolean createsFolder,
    boolean folderForEach,
    String mask,
    String exclusion,
    Extraction extraction,
    Disposal disposal,
    Goal goal)
    implements Entry {
  @Override
  public Result execute(Result previous, EntryContext context) {
    List<WorkList.Line> lines = workList.lines(previous, context);
    if (lines.isEmpty()) {
      throw new Failure("there is no result row to name an archive");
    }
    Path target = Places.folder(context.resolve(folder), createsFolder, context);
    disposal.prepare(context);
    Tally tally = new Tally(goal, context);
    tally.attemptEach(
        lines,
        line -> {
          FileMask archives = new FileMask(line.get(1));
          tally.attemptEach(
              Places.filesAt(
                  Places.existing(line.get(0), context),
                  false,
                  file -> archives.admits(file.name())),
              archive -> unzip(archive, target, tally, context));
        });
    return tally.after(previous, Result.Figure.LINES_WRITTEN);
  }

  private void unzip(InputFile archive, Path target, Tally tally, Context context) {
    FileMask wanted = new FileMask(context.resolve(mask), context.resolve(exclusion));
    long errorsBefore = tally.errors();
    try (ZipReader zip = new ZipReader(archive.path(), context.run())) {
      Path root =
          Places.folder(
              folderForEach ? target.resolve(Stamp.stemOf(archive.shortName())) : target, true);
      tally.attemptEach(
          zip.entries(),
          entry -> {
            String name = ZipReader.nameOf(entry);
            FileChanges.createFolder(
                zip.placeIn(root, name.substring(0, name.lastIndexOf('/') + 1)));
            if (!name.isEmpty()
                && !name.endsWith("/")
                && wanted.admits("zip:" + archive.uri() + "!/" + name)) {
              extraction.extract(zip, entry, root, tally, context);
            }
          });
    }
    // An archive that is not wholly extracted stays where it is.
    if (tally.errors() == errorsBefore) {
      disposal.apply(archive, archive.shortName(), context);
      tally.countSuccess();
    }
  }
}
