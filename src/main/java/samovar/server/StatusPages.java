package samovar.server;

import static samovar.report.Markup.escape;

import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.LongStream;
import samovar.report.Markup;
import samovar.report.Page;

/** The pages of a server. They have no script. */
final class StatusPages {
  private static final String HOME = "<p><a href='/kettle/status'>All runs</a></p>";

  private StatusPages() {}

  static String message(String text) {
    return Page.of("Samovar", "<p>" + escape(text) + "</p>" + HOME);
  }

  static String server(List<RunRecord> runs) {
    if (runs.isEmpty()) {
      return Page.of("Samovar", "<p>Nothing has run yet.</p>");
    }
    List<String> rows = new ArrayList<>();
    rows.add(Page.heading(List.of("Run", "Submitted", "Seconds", "Status", "")));
    for (RunRecord run : runs) {
      String name =
          "<a href='/kettle/%sStatus?id=%s'>%s</a>"
              .formatted(run.kind().prefix, run.id(), escape(titleOf(run)));
      rows.add(
          Page.row(
              "",
              List.of(
                  name,
                  timeOf(run),
                  Markup.seconds(run.length().toNanos()),
                  statusOf(run),
                  actionOf(run))));
    }
    return Page.of("Samovar", Page.table(rows));
  }

  static String run(RunRecord run, RunLog.Excerpt log) {
    StringJoiner body = new StringJoiner("\n");
    body.add("<p class='path'>" + escape(run.file().toString()) + "</p>");
    body.add(
        "<p>%s after %s s. Submitted at %s.</p>"
            .formatted(statusOf(run), Markup.seconds(run.length().toNanos()), timeOf(run)));
    body.add(actionOf(run)).add(HOME);
    if (!run.error().isEmpty()) {
      body.add("<pre class='errors'>" + escape(run.error()) + "</pre>");
    }
    if (!run.figures().steps().isEmpty()) {
      body.add(stepsOf(run));
    }
    body.add(
        "<h2>Log"
            + (log.first() == 0 ? "" : ", from line " + Markup.count(log.first() + 1))
            + "</h2>");
    body.add("<pre>" + escape(log.text()) + "</pre>");
    return Page.of(titleOf(run), body.toString());
  }

  private static String stepsOf(RunRecord run) {
    List<String> rows = new ArrayList<>();
    rows.add(
        Page.heading(
            List.of(
                "Step", "Input", "Output", "Read", "Written", "Updated", "Rejected", "Status")));
    for (RunRecord.StepFigures step : run.figures().steps()) {
      List<String> cells =
          new ArrayList<>(
              List.of(escape(step.name()) + (step.copy() == 0 ? "" : "." + step.copy())));
      LongStream.of(
              step.input(),
              step.output(),
              step.read(),
              step.written(),
              step.updated(),
              step.rejected())
          .forEach(count -> cells.add(Markup.count(count)));
      cells.add(step.statusLabel(run.status()));
      rows.add(Page.row(step.failed() ? "failed" : "", cells));
    }
    return Page.table(rows);
  }

  private static String actionOf(RunRecord run) {
    if (run.status() == Status.UPLOADED) {
      return "";
    }
    return run.status().hasEnded()
        ? "<a href='/kettle/report?id=" + run.id() + "'>Report</a>"
        : "<form method='post' action='/kettle/stop%s?id=%s'><button>Stop</button></form>"
            .formatted(run.kind().suffix, run.id());
  }

  private static String statusOf(RunRecord run) {
    boolean isFalse = run.status() == Status.FINISHED && !run.figures().succeeded();
    String look = !run.status().hasEnded() ? "" : run.figures().succeeded() ? "good" : "bad";
    return "<b class='"
        + look
        + "'>"
        + run.status().label
        + (isFalse ? " (result false)" : "")
        + "</b>";
  }

  private static String titleOf(RunRecord run) {
    return run.name().isBlank() ? String.valueOf(run.file().getFileName()) : run.name();
  }

  private static String timeOf(RunRecord run) {
    return run.submitted().truncatedTo(ChronoUnit.SECONDS).toString();
  }
}
