package samovar.report;

import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.StringJoiner;
import samovar.data.Failure;
import samovar.model.Diagram;
import samovar.model.Loader;
import samovar.model.Transformation;

/** The report of a run as one page. */
record HtmlReport(RunReport report, Loader loader) {
  String page(RunReport.Ending ending) {
    StringJoiner body = new StringJoiner("\n");
    body.add(
        "<p>"
            + verdict(ending)
            + " after "
            + Markup.seconds(ending.nanos())
            + " s. Started at "
            + ending.started().truncatedTo(ChronoUnit.SECONDS)
            + ".");
    report
        .bottleneck()
        .ifPresent(
            found ->
                body.add(
                    "The busiest step is <b>%s</b> in %s, with %s s."
                        .formatted(
                            Markup.escape(found.step().name),
                            nameOf(found.file()),
                            Markup.seconds(found.step().busyNanosOfACopy()))));
    body.add("</p>");
    if (!report.errors().isEmpty()) {
      body.add(
          "<h2>Errors</h2><pre class='errors'>"
              + Markup.escape(String.join("\n", report.errors()))
              + "</pre>");
    }
    for (FileFigures figures : report.files(ending.root())) {
      body.add(
          "<h2>"
              + nameOf(figures.file)
              + " <span class='path'>"
              + Markup.escape(String.valueOf(figures.file.getParent()))
              + "</span></h2>");
      diagramOf(figures.file)
          .ifPresent(
              diagram -> body.add("<div>" + Drawing.of(diagram, new Marks(figures)) + "</div>"));
      body.add(table(figures));
    }
    return Page.of(String.valueOf(ending.root().getFileName()), body.toString());
  }

  /** A file may be broken, or gone by now, and the report still has its errors and figures. */
  private Optional<Diagram> diagramOf(Path file) {
    try {
      return Optional.of(loader.diagramOf(file));
    } catch (Failure e) {
      return Optional.empty();
    }
  }

  private static String verdict(RunReport.Ending ending) {
    return ending.exitCode() == 0
        ? "<b class='good'>Finished</b>"
        : "<b class='bad'>Failed with exit code " + ending.exitCode() + "</b>";
  }

  private static String table(FileFigures figures) {
    if (figures.parts.isEmpty()) {
      return "";
    }
    List<String> table = new ArrayList<>();
    table.add(
        Page.heading(
            figures.isJob
                ? List.of("Entry", "Runs", "Failures", "Seconds")
                : List.of(
                    "Step",
                    "Runs",
                    "Input",
                    "Output",
                    "Read",
                    "Written",
                    "Updated",
                    "Rejected",
                    "Busy s",
                    "Waiting s")));
    Marks marks = new Marks(figures);
    for (PartFigures part : figures.parts.values()) {
      List<String> cells = new ArrayList<>();
      cells.add(
          Markup.escape(part.name) + (part.copies > 1 ? " (" + part.copies + " copies)" : ""));
      cells.add(Markup.count(part.runs));
      if (figures.isJob) {
        cells.addAll(List.of(Markup.count(part.failures), Markup.seconds(part.busyNanos)));
      } else {
        PartFigures.COUNTED.forEach(kind -> cells.add(Markup.count(part.counters.get(kind))));
        cells.addAll(List.of(Markup.seconds(part.busyNanos), Markup.seconds(part.waitingNanos)));
      }
      table.add(Page.row(marks.look(part), cells));
    }
    return Page.table(table);
  }

  private static String nameOf(Path file) {
    return Markup.escape(String.valueOf(file.getFileName()));
  }

  /** Puts the figures of a file on its picture. */
  private record Marks(FileFigures figures) implements Drawing.Overlay {
    @Override
    public String badge(Diagram.Box box) {
      PartFigures part = figures.parts.get(box.name());
      return part == null
          ? ""
          : Markup.seconds(part.busyNanosOfACopy()).replaceFirst("(?<=\\d\\d)\\..*", "") + "s";
    }

    @Override
    public String look(Diagram.Box box) {
      PartFigures part = figures.parts.get(box.name());
      return part == null ? "" : look(part);
    }

    String look(PartFigures part) {
      return part.failures > 0
          ? "failed"
          : figures.slowest().equals(Optional.of(part)) ? "slowest" : "";
    }

    @Override
    public OptionalLong rows(Diagram.Arrow arrow) {
      Long rows = figures.hops.get(new Transformation.Hop(arrow.from(), arrow.to()));
      return rows == null ? OptionalLong.empty() : OptionalLong.of(rows);
    }
  }
}
