package samovar.server;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import samovar.model.Result;
import samovar.report.Markup;

/** The replies of Carte. */
final class CarteXml {
  private static final String DECLARATION = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
  private static final DateTimeFormatter DATE =
      DateTimeFormatter.ofPattern("uuuu/MM/dd HH:mm:ss.SSS", Locale.ROOT)
          .withZone(ZoneId.systemDefault());

  private final StringBuilder xml = new StringBuilder(DECLARATION);

  private CarteXml() {}

  static String result(String verdict, String message, String id) {
    return new CarteXml()
        .open("webresult")
        .add("result", verdict)
        .add("message", message)
        .add("id", id)
        .close("webresult")
        .toString();
  }

  /** The {@code kind} is the one that was asked for. */
  static String run(Kind kind, RunRecord run, RunLog.Excerpt log) {
    return new CarteXml().addRun(kind, run, log).toString();
  }

  static String server(List<RunRecord> runs) {
    Runtime runtime = Runtime.getRuntime();
    CarteXml xml =
        new CarteXml()
            .open("serverstatus")
            .add("statusdesc", "Online")
            .add("memory_free", runtime.freeMemory())
            .add("memory_total", runtime.totalMemory())
            .add("cpu_cores", runtime.availableProcessors())
            .add(
                "cpu_process_time",
                ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO).toNanos())
            .add("uptime", ManagementFactory.getRuntimeMXBean().getUptime())
            .add("thread_count", ManagementFactory.getThreadMXBean().getThreadCount())
            .add("load_avg", ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage())
            .add("os_name", System.getProperty("os.name"))
            .add("os_version", System.getProperty("os.version"))
            .add("os_arch", System.getProperty("os.arch"));
    for (Kind kind : Kind.values()) {
      xml.open(kind.prefix + "statuslist");
      runs.stream()
          .filter(run -> run.kind() == kind)
          .forEach(run -> xml.addRun(kind, run, RunLog.Excerpt.EMPTY));
      xml.close(kind.prefix + "statuslist");
    }
    return xml.close("serverstatus").toString();
  }

  @Override
  public String toString() {
    return xml.toString();
  }

  private CarteXml addRun(Kind kind, RunRecord run, RunLog.Excerpt log) {
    open(kind.prefix + "status")
        .add(kind.prefix + "name", run.name())
        .add("id", run.id())
        .add("status_desc", run.status().label)
        .add("error_desc", run.error())
        .add("log_date", DATE.format(run.submitted()));
    if (kind == Kind.TRANS) {
      addFlag("paused", run.status() == Status.PAUSED).open("stepstatuslist");
      run.figures().steps().forEach(step -> addStep(step, run.status()));
      close("stepstatuslist");
    }
    // Carte escapes the marks of the section too, and clients take them off themselves.
    return add(
            "logging_string",
            "<![CDATA[" + Base64.getEncoder().encodeToString(Gzip.pack(log.text())) + "]]>")
        .add("first_log_line_nr", log.first())
        .add("last_log_line_nr", log.end())
        .addResult(run)
        .close(kind.prefix + "status");
  }

  private void addStep(RunRecord.StepFigures step, Status ofRun) {
    long rows =
        Math.max(Math.max(step.input(), step.read()), Math.max(step.output(), step.written()));
    open("stepstatus")
        .add("stepname", step.name())
        .add("copy", step.copy())
        .add("linesRead", step.read())
        .add("linesWritten", step.written())
        .add("linesInput", step.input())
        .add("linesOutput", step.output())
        .add("linesUpdated", step.updated())
        .add("linesRejected", step.rejected())
        .add("errors", step.failed() ? 1 : 0)
        .add("statusDescription", step.statusLabel(ofRun))
        .add("seconds", Math.floor((double) step.millis() / 100) / 10)
        .add(
            "speed",
            step.millis() == 0 ? "-" : String.format(Locale.US, "%,d", rows * 1000 / step.millis()))
        .add("priority", "-")
        .addFlag("stopped", step.failed())
        .addFlag("paused", ofRun == Status.PAUSED)
        .close("stepstatus");
  }

  private CarteXml addResult(RunRecord run) {
    RunRecord.Figures figures = run.figures();
    open("result");
    for (Result.Figure lines :
        EnumSet.range(Result.Figure.LINES_INPUT, Result.Figure.LINES_REJECTED)) {
      add(lines.name().toLowerCase(Locale.ROOT), figures.count(lines));
    }
    return add("nr_errors", figures.errors())
        .add("nr_files_retrieved", figures.count(Result.Figure.FILES_RETRIEVED))
        .add("entry_nr", figures.count(Result.Figure.ENTRY_NUMBER))
        .addFlag("result", figures.succeeded())
        .add("exit_status", figures.count(Result.Figure.EXIT_STATUS))
        .addFlag("is_stopped", run.status() == Status.STOPPED || run.status() == Status.CUT_OFF)
        .add("elapsedTimeMillis", run.length().toMillis())
        .close("result");
  }

  private CarteXml addFlag(String tag, boolean value) {
    return add(tag, value ? "Y" : "N");
  }

  private CarteXml add(String tag, Object value) {
    xml.append('<').append(tag).append('>').append(Markup.escape(value.toString()));
    return close(tag);
  }

  private CarteXml open(String tag) {
    xml.append('<').append(tag).append(">\n");
    return this;
  }

  private CarteXml close(String tag) {
    xml.append("</").append(tag).append(">\n");
    return this;
  }
}
