package samovar.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.data.Format;
import samovar.data.Guard;
import samovar.data.convert.Conversions;
import samovar.data.convert.DateMask;
import samovar.launch.ExitCode;
import samovar.launch.Host;
import samovar.launch.LogFormat;
import samovar.model.Counters;
import samovar.model.Definition;
import samovar.model.Log;
import samovar.model.Observer;
import samovar.model.Transformation;

/**
 * The log as Pan and Kitchen write it: errors to standard error, the rest to standard output, all
 * to a file.
 */
final class KettleLog implements Observer, AutoCloseable {
  private static final Pattern ERROR_MARK = Pattern.compile("\\A([^\n]*? - )ERROR: ");

  private final Host host;
  private final @Nullable PrintStream file;
  private final LogFormat format;
  private final Log log;
  private final boolean showsMetrics;
  private final long startMillis = System.currentTimeMillis();
  private @Nullable Definition root;
  private List<? extends CopyStatus> rootCopies = List.of();

  KettleLog(KettleTool tool, KettleArguments arguments, Host host) {
    this.host = host;
    format = LogFormat.of("", host);
    String name = arguments.value(arguments.value("logfile").isEmpty() ? "log" : "logfile");
    // Those two are the console again, where Kettle would print every line twice.
    file =
        List.of("", "/dev/stdout", "/dev/stderr").contains(name)
            ? null
            : open(host.workingDirectory().resolve(name));
    log = Log.ofLines(this::println, arguments.level(), host.timeZone()).about(tool.title);
    log.hide(arguments.value("pass").equals("None") ? "" : arguments.value("pass"));
    showsMetrics = arguments.isOn("metrics");
  }

  Log log() {
    return log;
  }

  void begin(Definition definition) {
    root = definition;
    log.write(Log.Level.MINIMAL, "Start of run.");
  }

  @Override
  public void ended(Transformation transformation, List<? extends CopyStatus> copies) {
    if (transformation == root) {
      rootCopies = copies;
    }
  }

  void end(ExitCode code) {
    long stopMillis = System.currentTimeMillis();
    long seconds = (stopMillis - startMillis) / 1000;
    DateMask clock =
        new Conversions(Locale.US, host.timeZone(), Guard.STRICT, Map.of())
            .dateMask(Format.DATE_MASK);
    log.write(Log.Level.MINIMAL, "Finished!");
    log.write(
        Log.Level.MINIMAL,
        "Start=" + clock.print(startMillis) + ", Stop=" + clock.print(stopMillis));
    log.write(Log.Level.MINIMAL, "Processing ended after " + elapsed(seconds));
    if (root instanceof Transformation && code.isSuccess()) {
      Log about = log.about(root.name());
      rootCopies.forEach(copy -> about.basic(summaryOf(copy, seconds)));
      if (showsMetrics) {
        about.basic(String.join("\n", StepTable.closing(rootCopies)));
      }
    }
  }

  @Override
  public void close() {
    if (file != null) {
      file.close();
    }
  }

  private void println(Log.Line line) {
    Matcher error = ERROR_MARK.matcher(line.text());
    boolean isError = line.severity() == Log.Severity.ERROR && error.find();
    String shown =
        isError && format == LogFormat.TEXT
            ? error.replaceFirst(
                "$1ERROR (version 9.4.0.0, build "
                    + Cli.version().replace("$", "")
                    + " from source by samovar) : ")
            : format.print(line);
    (isError ? host.err() : host.out()).println(shown);
    if (file != null) {
      file.println(shown);
    }
  }

  private static PrintStream open(Path path) {
    try {
      return new PrintStream(new FileOutputStream(path.toFile(), true), true, UTF_8);
    } catch (IOException e) {
      throw Failure.cannot("write the log file", e);
    }
  }

  private static String summaryOf(CopyStatus copy, long seconds) {
    long lines =
        Math.max(
            copy.counters().get(Counters.Kind.READ), copy.counters().get(Counters.Kind.WRITTEN));
    return "Step "
        + copy.stepName()
        + "."
        + copy.copy()
        + " ended successfully, processed "
        + lines
        + " lines. ( "
        + (seconds == 0 ? "-" : Long.toString(lines / seconds))
        + " lines/s)";
  }

  private static String elapsed(long seconds) {
    if (seconds <= 60) {
      return seconds + " seconds.";
    }
    String hours = seconds <= 3600 ? "" : seconds / 3600 + " hours, ";
    long minutes = hours.isEmpty() ? seconds / 60 : seconds / 60 % 60;
    return hours
        + minutes
        + " minutes and "
        + seconds % 60
        + " seconds ("
        + seconds
        + " seconds total).";
  }
}
