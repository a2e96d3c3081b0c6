package samovar.cli;

import java.util.function.Function;
import samovar.launch.ExitCode;
import samovar.launch.Host;
import samovar.launch.Launch;
import samovar.launch.Request;
import samovar.launch.UsageError;
import samovar.model.Errors;
import samovar.model.Log;

/** Gives a command that runs no file itself a {@link Launch}, and logs whatever goes wrong. */
final class Attempt {
  private Attempt() {}

  static ExitCode of(Host host, CommandWords words, Function<Launch, ExitCode> work) {
    Request request = RunOptions.requestOf(words);
    Log log = new Log(host.err()::println, Log.Level.MINIMAL, host.timeZone());
    try (Launch launch = new Launch(host, request, log)) {
      return work.apply(launch);
    } catch (UsageError problem) {
      throw problem;
    } catch (RuntimeException | Error problem) {
      log.error(Errors.describe(problem, request.debug()));
      return Launch.codeFor(problem, ExitCode.NOT_LOADED);
    }
  }
}
