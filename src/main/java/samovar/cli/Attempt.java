package samovar.cli;

import java.util.function.Function;
import java.util.function.Supplier;
import samovar.launch.ExitCode;
import samovar.launch.Host;
import samovar.launch.Launch;
import samovar.launch.Request;
import samovar.launch.UsageError;
import samovar.model.Errors;
import samovar.model.Log;

/** Gives a command a {@link Launch}, and turns whatever goes wrong into a log line and a code. */
final class Attempt {
  private Attempt() {}

  /** With a plain log on standard error. */
  static ExitCode of(Host host, CommandWords words, Function<Launch, ExitCode> work) {
    Log log =
        new Log(host.err()::println, RunOptions.levelOf(words, Log.Level.MINIMAL), host.timeZone());
    return of(host, RunOptions.requestOf(words), log, work);
  }

  /** A failure means that something could not be loaded. */
  static ExitCode of(Host host, Request request, Log log, Function<Launch, ExitCode> work) {
    try (Launch launch = new Launch(host, request, log)) {
      return work.apply(launch);
    } catch (RuntimeException | Error problem) {
      return reported(problem, ExitCode.NOT_LOADED, log, request.debug());
    }
  }

  /** A part of the work, in which a failure has another code. */
  static ExitCode part(ExitCode ofFailure, Launch launch, Supplier<ExitCode> work) {
    try {
      return work.get();
    } catch (RuntimeException | Error problem) {
      return reported(problem, ofFailure, launch.run().log(), launch.run().settings().debug());
    }
  }

  private static ExitCode reported(Throwable problem, ExitCode ofFailure, Log log, boolean debug) {
    if (problem instanceof UsageError usage) {
      throw usage;
    }
    log.error(Errors.describe(problem, debug));
    return Launch.codeFor(problem, ofFailure);
  }
}
