package samovar.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.jspecify.annotations.Nullable;
import samovar.files.FileNames;
import samovar.launch.ExitCode;
import samovar.launch.Host;
import samovar.launch.Launch;
import samovar.launch.LogFormat;
import samovar.launch.UsageError;
import samovar.model.Definition;
import samovar.model.Loader;
import samovar.model.Log;
import samovar.model.Observer;
import samovar.report.RunReport;

/** {@code samovar run}: loads a file, runs it, and says how that went. */
final class RunCommand {
  private final Host host;
  private final CommandWords words;
  private final Map<String, String> rowFiles;
  private final @Nullable RunReport report;
  private final Screen screen;
  private final LogFormat format;
  private final Log log;

  RunCommand(Host host, List<String> given) {
    words =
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
    rowFiles = RunOptions.rowFilesOf(words);
    screen = new Screen(host.err());
    report = words.has("report") ? new RunReport() : null;
    format = LogFormat.of(words.value("log-format"), host);
    Log shown =
        Log.ofLines(
            line -> screen.println(format.print(line)),
            RunOptions.levelOf(words, Log.Level.BASIC),
            host.timeZone());
    log = report == null ? shown : shown.alsoTo(report::addError, Log.Level.ERROR);
  }

  ExitCode execute() {
    return Attempt.of(host, RunOptions.requestOf(words), log, this::execute);
  }

  private ExitCode execute(Launch launch) {
    Loader loader = launch.loader(null);
    Path file = FileNames.toPath(words.operands().get(0), launch.run());
    if (words.has("explain")) {
      new Explanation(launch, loader, host.out()).print(loader.load(file));
      return ExitCode.SUCCESS;
    }
    ExitCode code =
        Attempt.part(ExitCode.NOT_LOADED, launch, () -> loadAndExecute(file, launch, loader));
    return report == null
        ? code
        : Attempt.part(
            code.isSuccess() ? ExitCode.FAILED : code,
            launch,
            () -> writeReports(file, code, launch, loader));
  }

  private ExitCode loadAndExecute(Path file, Launch launch, Loader loader) {
    Definition definition = loader.load(file);
    return Attempt.part(ExitCode.FAILED, launch, () -> execute(definition, launch, loader));
  }

  private ExitCode writeReports(Path root, ExitCode code, Launch launch, Loader loader) {
    for (String name : words.values("report")) {
      requireNonNull(report)
          .write(FileNames.toPath(name, launch.run()), root, code.number(), loader);
    }
    return code;
  }

  private ExitCode execute(Definition definition, Launch launch, Loader loader) {
    long start = System.nanoTime();
    ExitCode code;
    try (RowTaps taps = new RowTaps(rowFiles, words.values("expect"), definition, launch.run());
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
