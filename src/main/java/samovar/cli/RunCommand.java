package samovar.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.files.FileNames;
import samovar.launch.ExitCode;
import samovar.launch.Host;
import samovar.launch.Launch;
import samovar.launch.LogFormat;
import samovar.launch.UsageError;
import samovar.model.Definition;
import samovar.model.Errors;
import samovar.model.Loader;
import samovar.model.Log;
import samovar.model.Observer;
import samovar.report.RunReport;

/** {@code samovar run}: loads a file, runs it, and says how that went. */
final class RunCommand {
  private final Host host;
  private final RunOptions options;
  private final boolean onlyExplains;
  private final List<String> expected;
  private final List<String> reportFiles;
  private final @Nullable RunReport report;
  private final Screen screen;
  private final LogFormat format;
  private final Log log;

  RunCommand(Host host, List<String> given) {
    CommandWords words =
        CommandWords.parse(
            given,
            new Options()
                .addOption(Option.builder().longOpt("rows").numberOfArgs(2).get())
                .addOption(null, "expect", true, "")
                .addOption(null, "report", true, "")
                .addOption(null, "level", true, "")
                .addOption(null, "log-format", true, "")
                .addOption(null, "timeout", true, "")
                .addOption(null, "resume", false, "")
                .addOption(null, "engine", true, "")
                .addOption(null, "master", true, "")
                .addOption(null, "partitions", true, "")
                .addOption(null, "explain", false, "")
                .addOption(null, "as-kettle", false, ""));
    if (words.operands().size() != 1) {
      throw new UsageError(
          words.operands().isEmpty()
              ? "run needs a file."
              : "run takes one file; arguments for it go after --.");
    }
    this.host = host;
    options = RunOptions.of(words, Log.Level.BASIC);
    onlyExplains = words.has("explain");
    expected = words.values("expect");
    screen = new Screen(host.err());
    reportFiles = words.values("report");
    report = reportFiles.isEmpty() ? null : new RunReport();
    format = LogFormat.of(words.value("log-format"), host);
    Log shown =
        Log.ofLines(line -> screen.println(format.print(line)), options.level(), host.timeZone());
    log = report == null ? shown : shown.alsoTo(report::addError, Log.Level.ERROR);
  }

  ExitCode execute() {
    try (Launch launch = new Launch(host, options.request(), log)) {
      Loader loader = launch.loader(null);
      Path file = FileNames.toPath(options.file(), launch.run());
      if (onlyExplains) {
        new Explanation(launch, loader, host.out()).print(loader.load(file));
        return ExitCode.SUCCESS;
      }
      ExitCode code = loadAndExecute(file, launch, loader);
      return writeReports(file, code, launch, loader);
    } catch (RuntimeException | Error problem) {
      return reported(problem, ExitCode.NOT_LOADED);
    }
  }

  private ExitCode loadAndExecute(Path file, Launch launch, Loader loader) {
    ExitCode ofFailure = ExitCode.NOT_LOADED;
    try {
      Definition definition = loader.load(file);
      ofFailure = ExitCode.FAILED;
      return execute(definition, launch, loader);
    } catch (RuntimeException | Error problem) {
      return reported(problem, ofFailure);
    }
  }

  private ExitCode reported(Throwable problem, ExitCode ofFailure) {
    if (problem instanceof UsageError usage) {
      throw usage;
    }
    log.error(Errors.describe(problem, options.request().debug()));
    return Launch.codeFor(problem, ofFailure);
  }

  private ExitCode writeReports(Path root, ExitCode code, Launch launch, Loader loader) {
    try {
      for (String name : reportFiles) {
        requireNonNull(report)
            .write(FileNames.toPath(name, launch.run()), root, code.number(), loader);
      }
      return code;
    } catch (Failure problem) {
      return reported(problem, code.isSuccess() ? ExitCode.FAILED : code);
    }
  }

  private ExitCode execute(Definition definition, Launch launch, Loader loader) {
    long start = System.nanoTime();
    ExitCode code;
    try (RowTaps taps = new RowTaps(options.rowFiles(), expected, definition, launch.run());
        Monitor monitor =
            new Monitor(definition, screen, host.isTerminal() && format == LogFormat.TEXT, log)) {
      Observer observer = monitor.and(taps.observer()).and(report == null ? Observer.NONE : report);
      code = launch.executeResumably(definition, loader, observer).code();
      if (code.isSuccess() && !taps.metExpectations()) {
        code = ExitCode.FAILED;
      }
    }
    String end =
        host.cancellation().isCancelled() ? "Stopped" : code.isSuccess() ? "Finished" : "Failed";
    log.write(
        Log.Level.MINIMAL, end + " after " + StepTable.seconds(System.nanoTime() - start) + " s");
    return code;
  }
}
