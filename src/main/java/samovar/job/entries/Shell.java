package samovar.job.entries;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.files.FileNames;
import samovar.model.Entry;
import samovar.model.EntryContext;
import samovar.model.Log;
import samovar.model.Result;
import samovar.model.Variables;
import samovar.script.ShellScript;
import samovar.script.Subprocess;

/**
 * Runs a script with the job's variables in its environment, and logs what it prints.
 *
 * @param script its text if it is {@code inline}, and otherwise the name of its file
 * @param folder where it runs; blank for the working directory
 * @param rowAsArguments whether the fields of the row, or else of all rows, replace the arguments
 */
public record Shell(
    String script,
    boolean inline,
    String folder,
    List<String> arguments,
    boolean forEachRow,
    boolean rowAsArguments,
    @Nullable LogFile logFile)
    implements Entry {
  /** Names the variables that are not exported, with commas between them. */
  private static final String NOT_EXPORTED = "SHELL_STEP_ENVIRONMENT_VARIABLES_TO_IGNORE";

  @Override
  public Result execute(Result previous, EntryContext context) {
    return LogFile.around(logFile, log -> runAll(previous, log, context), context);
  }

  private Result runAll(Result previous, Log log, EntryContext context) {
    String resolved = context.resolve(script);
    try (ShellScript program =
        inline
            ? ShellScript.ofText(resolved, context.run().spill())
            : ShellScript.ofFile(
                FileNames.toPath(resolved, context.run()), context.run().spill())) {
      if (!forEachRow) {
        List<String> command =
            program.commandWith(argumentsFor(ResultRow.allOf(previous, context), context));
        return run(command, previous, log, context);
      }
      return ResultRow.forEach(
          previous,
          (result, row) ->
              run(program.commandWith(argumentsFor(List.of(row), context)), result, log, context),
          context);
    }
  }

  private List<String> argumentsFor(Iterable<ResultRow> rows, EntryContext context) {
    if (!rowAsArguments) {
      return arguments.stream().map(context::resolve).toList();
    }
    List<String> fields = new ArrayList<>();
    rows.forEach(row -> fields.addAll(row.texts()));
    return fields;
  }

  private Result run(List<String> command, Result previous, Log log, EntryContext context) {
    Path place = FileNames.toPath(folder.isBlank() ? "." : context.resolve(folder), context.run());
    int status;
    try {
      status =
          new Subprocess(command, place, exported(context.variables()))
              .run(
                  line -> log.basic("(stdout) " + line),
                  line -> log.write(Log.Level.ERROR, "(stderr) " + line),
                  context);
    } catch (IOException e) {
      throw Failure.cannot("start the script", e);
    }
    Result result = previous.withFigure(Result.Figure.EXIT_STATUS, status);
    if (status != 0) {
      log.error("the script ended with the exit status " + status);
      return result.failed();
    }
    return result.withSuccess(true);
  }

  private static Map<String, String> exported(Variables variables) {
    Map<String, String> exported = variables.all();
    OrderTest.items(exported.getOrDefault(NOT_EXPORTED, "")).forEach(exported::remove);
    // An environment cannot hold these.
    exported
        .entrySet()
        .removeIf(
            variable ->
                variable.getKey().contains("=")
                    || (variable.getKey() + variable.getValue()).contains("\0"));
    return exported;
  }
}
