package samovar.job.files;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import samovar.files.InputFile;
import samovar.job.entries.Polling;
import samovar.model.Entry;
import samovar.model.EntryContext;
import samovar.model.Result;

/**
 * Waits until a file or folder exists. Times are seconds, and may hold variables.
 *
 * @param timeout 0 for none
 * @param awaitsFinalSize whether it then waits until the size stays the same for one interval
 */
public record WaitForFile(
    String name,
    String timeout,
    String interval,
    boolean succeedsOnTimeout,
    boolean awaitsFinalSize,
    boolean addsToResult)
    implements Entry {
  @Override
  public Result execute(Result previous, EntryContext context) {
    String resolved = context.resolve(name);
    Supplier<InputFile> file = () -> InputFile.named(resolved, context);
    Polling polling = Polling.of(interval, timeout, context);
    context.log().basic("Waiting for " + file.get().name());
    if (polling.await(() -> Optional.of(file.get()).filter(InputFile::exists), context).isEmpty()) {
      context.log().basic(file.get().name() + " did not appear in time");
      return previous.withSuccess(succeedsOnTimeout);
    }
    long size = -1;
    while (awaitsFinalSize && size != file.get().size()) {
      size = file.get().size();
      context.cancellation().sleep(polling.pauseMillis());
    }
    boolean adds = addsToResult && !file.get().isFolder();
    return previous
        .plusFiles(adds ? List.of(context.resultFile(file.get().path())) : List.of())
        .withSuccess(true);
  }
}
