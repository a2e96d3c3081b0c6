package samovar.job.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import samovar.data.Failure;
import samovar.files.Transfers;
import samovar.model.Entry;
import samovar.model.EntryContext;
import samovar.model.Result;
import samovar.net.transfer.Remote;

/**
 * Gets files by FTP, FTPS or SFTP. A file is removed or moved on the server only once it is here.
 */
public record Download(
    RemoteChoice choice,
    String targetFolder,
    boolean createsTargetFolder,
    Stamp stamp,
    IfExists ifExists,
    Disposal afterwards,
    boolean addsToResult,
    Goal goal)
    implements Entry {
  /** What is done about a local file of the same name. */
  public enum IfExists {
    REPLACE,
    SKIP,
    RENAME,
    FAIL
  }

  @Override
  public Result execute(Result previous, EntryContext context) {
    if (choice.isEmpty(previous)) {
      return previous.withSuccess(true);
    }
    Path folder = Places.folder(context.resolve(targetFolder), createsTargetFolder, context);
    Tally tally = new Tally(goal, context);
    try (Remote remote = choice.server().resolve(context).open(context)) {
      List<String> names = choice.namesOn(remote, previous, context);
      String archive =
          afterwards.action() == Disposal.Action.MOVE ? findArchive(remote, context) : "";
      tally.attemptEach(
          names,
          name ->
              targetOf(folder.resolve(name), context)
                  .ifPresent(
                      target -> {
                        Transfers.download(remote, name, target, false, context.run());
                        tally.countSuccess();
                        if (addsToResult) {
                          tally.addFile(target);
                        }
                        if (afterwards.action() == Disposal.Action.DELETE) {
                          remote.delete(name);
                        } else if (afterwards.action() == Disposal.Action.MOVE) {
                          remote.rename(name, archive + "/" + name);
                        }
                      }));
    }
    return tally.after(previous, Result.Figure.FILES_RETRIEVED);
  }

  private String findArchive(Remote remote, EntryContext context) {
    String archive = context.resolve(afterwards.folder());
    if (archive.isBlank()) {
      throw new Failure("the folder to move the files to is blank");
    }
    String here = remote.currentFolder();
    remote.enter(archive, afterwards.createsFolder());
    String found = remote.currentFolder();
    remote.enter(here, false);
    return found;
  }

  private Optional<Path> targetOf(Path plain, EntryContext context) {
    Path target = stamp.on(plain, context);
    if (!Files.exists(target)) {
      return Optional.of(target);
    }
    return switch (ifExists) {
      case REPLACE -> Optional.of(target);
      case SKIP -> Optional.empty();
      case RENAME -> Optional.of(Stamp.UNIQUE.unused(target, context));
      case FAIL -> throw new Failure(target + " exists already");
    };
  }
}
