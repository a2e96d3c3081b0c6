package samovar.cli;

import java.nio.file.Path;
import samovar.files.FileNames;
import samovar.launch.ExitCode;
import samovar.launch.Host;
import samovar.launch.Launch;
import samovar.launch.StepTaps;
import samovar.launch.UsageError;
import samovar.model.Definition;
import samovar.model.Loader;
import samovar.model.Transformation;
import samovar.model.Unsupported;

/** What the commands that take a file and one of its steps have in common. */
final class StepCommand {
  /** The work of a command. The step has the name as the file spells it. */
  interface Work {
    ExitCode on(Transformation transformation, String step, Launch launch, Loader loader);
  }

  private StepCommand() {}

  static ExitCode execute(String command, CommandWords words, Host host, Work work) {
    if (words.operands().size() != 2) {
      throw new UsageError(command + " takes a file and the name of a step.");
    }
    return Attempt.of(
        host,
        words,
        launch -> {
          Loader loader = launch.loader(null);
          Path file = FileNames.toPath(words.operands().get(0), launch.run());
          if (!(loadWhatCanBe(file, loader) instanceof Transformation transformation)) {
            throw new UsageError(command + " takes a transformation, and this is a job.");
          }
          String step = StepTaps.stepNamed(words.operands().get(1), transformation, command);
          return Attempt.part(
              ExitCode.FAILED, launch, () -> work.on(transformation, step, launch, loader));
        });
  }

  /** An unsupported step matters only if it feeds the one that is asked for. */
  private static Definition loadWhatCanBe(Path file, Loader loader) {
    try {
      return loader.load(file);
    } catch (Unsupported refusal) {
      if (refusal.rest() == null) {
        throw refusal;
      }
      return refusal.rest();
    }
  }
}
