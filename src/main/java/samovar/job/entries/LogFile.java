package samovar.job.entries;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.files.FileNames;
import samovar.files.OutputFile;
import samovar.model.EntryContext;
import samovar.model.Log;
import samovar.model.Result;

/**
 * A file that takes a copy of the log of what an entry calls. Its texts may hold variables.
 *
 * @param stampMask a date mask whose result follows the name; or empty
 */
public record LogFile(
    String name,
    String stampMask,
    String extension,
    Log.Level level,
    boolean appends,
    boolean createsFolder) {

  /** Does some work that also logs to a file, if there is one, and adds that to its result. */
  static Result around(@Nullable LogFile file, Function<Log, Result> work, EntryContext context) {
    return file == null ? work.apply(context.log()) : file.around(work, context);
  }

  /** The file whose name ends in a number of four digits. */
  LogFile numbered(int number) {
    String mask = String.format(Locale.ROOT, "%s_%04d", stampMask, number);
    return new LogFile(name, mask, extension, level, appends, createsFolder);
  }

  private Result around(Function<Log, Result> work, EntryContext context) {
    Path path = path(context);
    OutputFile.Mode mode = appends ? OutputFile.Mode.APPEND : OutputFile.Mode.IN_PLACE;
    try (OutputFile file = OutputFile.open(path, mode, createsFolder, context.run())) {
      PrintStream lines = new PrintStream(file.stream(), false, UTF_8);
      Result result = work.apply(context.log().alsoTo(lines::println, level));
      if (lines.checkError()) {
        throw new Failure("cannot write the log file " + path);
      }
      return result.plusFiles(
          List.of(
              new Result.ResultFile(
                  path, Result.FileKind.LOG, context.job().name(), context.entryName())));
    } catch (IOException e) {
      throw Failure.cannot("write the log file " + path, e);
    }
  }

  private Path path(EntryContext context) {
    String stamp =
        stampMask.isEmpty()
            ? ""
            : context.conversions().dateMask(stampMask).print(System.currentTimeMillis());
    String suffix = extension.isEmpty() ? "" : "." + extension;
    return FileNames.toPath(context.resolve(name + stamp + suffix), context.run());
  }
}
