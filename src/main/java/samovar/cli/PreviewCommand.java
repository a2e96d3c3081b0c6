package samovar.cli;

import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.cli.Options;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.inspect.Effects;
import samovar.inspect.RowCondition;
import samovar.inspect.Slice;
import samovar.launch.ExitCode;
import samovar.launch.Host;
import samovar.launch.Launch;
import samovar.launch.UsageError;
import samovar.model.Loader;
import samovar.model.Observer;
import samovar.model.StepContext;
import samovar.model.Transformation;

/** {@code samovar preview}: runs what feeds a step, and shows the step's rows. */
final class PreviewCommand {
  private static final int PAGE_ROWS = 20;

  private final Host host;
  private final CommandWords words;
  private final Pager.Paging paging;

  PreviewCommand(Host host, List<String> given) {
    this.host = host;
    words =
        CommandWords.parse(
            given,
            new Options()
                .addOption("n", "limit", true, "")
                .addOption(null, "skip", true, "")
                .addOption(null, "until", true, "")
                .addOption(null, "allow-writes", false, "")
                .addOption(null, "level", true, "")
                .addOption(null, "as-kettle", false, ""));
    paging =
        new Pager.Paging(words.number("limit", 1, PAGE_ROWS), words.number("skip", 0, 0), until());
  }

  ExitCode execute() {
    return StepCommand.execute("preview", words, host, this::preview);
  }

  private @Nullable RowCondition until() {
    try {
      return words.has("until") ? new RowCondition(words.value("until"), host.timeZone()) : null;
    } catch (Failure problem) {
      throw UsageError.in("--until", problem);
    }
  }

  private ExitCode preview(Transformation whole, String step, Launch launch, Loader loader) {
    Transformation cut = Slice.of(whole, step);
    boolean writes = words.has("allow-writes");
    Transformation slice =
        writes ? cut : Effects.withoutWrites(cut, launch.invocation(loader), launch.run());
    Pager pager = new Pager(paging, host, launch.run());
    Observer observer =
        new Observer() {
          @Override
          public @Nullable Consumer<Batch> tap(StepContext copy) {
            if (!copy.stepName().equals(step)
                || !copy.transformation().file().equals(slice.file())) {
              return null;
            }
            return batch -> {
              // Steps that write run to their end, so as to leave nothing half done.
              if (!pager.show(batch) && !writes) {
                copy.stop(StepContext.Stop.NOW);
              }
            };
          }
        };
    ExitCode code = launch.execute(slice, loader, observer).code();
    pager.finish(code.isSuccess());
    return code;
  }
}
