package samovar.kettle;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Puts the log settings that Kettle 3 saved into today's form. Those of today stay as they are. */
final class OldLogTags {
  private static final List<String> COUNTS =
      List.of("LINES_READ", "LINES_WRITTEN", "LINES_UPDATED", "LINES_INPUT", "LINES_OUTPUT");
  private static final List<String> OF_EXECUTION =
      List.of("STATUS", "ERRORS", "STARTDATE", "ENDDATE", "LOGDATE", "DEPDATE", "REPLAYDATE");
  private static final List<String> OF_PERFORMANCE =
      List.of(
          "ID_BATCH",
          "SEQ_NR",
          "LOGDATE",
          "TRANSNAME",
          "STEPNAME",
          "STEP_COPY",
          "LINES_REJECTED",
          "ERRORS",
          "INPUT_BUFFER_ROWS",
          "OUTPUT_BUFFER_ROWS");

  /** For each count, the tag that names its step. */
  private static final Map<String, String> SUBJECTS =
      Map.of(
          "LINES_READ",
          "read",
          "LINES_WRITTEN",
          "write",
          "LINES_UPDATED",
          "update",
          "LINES_INPUT",
          "input",
          "LINES_OUTPUT",
          "output",
          "LINES_REJECTED",
          "rejected");

  private OldLogTags() {}

  /** What holds the log tables of a transformation. */
  static Tag ofTransformation(Tag root) {
    Tag log = root.child("info/log");
    if (log.has("trans-log-table") || !log.has("table")) {
      return log;
    }
    Tag executions = log.withAll("field", executionFields(log, "ID_BATCH", "TRANSNAME"));
    List<Tag> figures =
        Stream.concat(COUNTS.stream(), OF_PERFORMANCE.stream())
            .map(id -> field(id, true, log))
            .toList();
    Tag performance =
        Tag.of("", "")
            .withText("connection", log.text("connection"))
            .withText("table", log.text("step_performance_table"))
            .withAll("field", figures);
    Tag modern =
        log.withAll(
            "trans-log-table", List.of(new Tag("trans-log-table", "", executions.children())));
    return log.has("perf-log-table")
        ? modern
        : modern.withAll(
            "perf-log-table", List.of(new Tag("perf-log-table", "", performance.children())));
  }

  /** What holds the log tables of a job. */
  static Tag ofJob(Tag root) {
    return root.has("job-log-table") || !root.has("logtable")
        ? root
        : root.withText("job-log-table/connection", root.text("logconnection"))
            .withText("job-log-table/table", root.text("logtable"))
            .withAll("job-log-table/field", executionFields(root, "ID_JOB", "JOBNAME"));
  }

  private static List<Tag> executionFields(Tag settings, String batchId, String name) {
    List<Tag> fields = new ArrayList<>();
    fields.add(field(batchId, settings.flag("use_batchid"), settings));
    fields.add(field("LOG_FIELD", settings.flag("use_logfield"), settings));
    fields.add(field("LINES_REJECTED", false, settings));
    Stream.of(List.of(name), COUNTS, OF_EXECUTION)
        .flatMap(List::stream)
        .forEach(id -> fields.add(field(id, true, settings)));
    return fields;
  }

  private static Tag field(String id, boolean enabled, Tag settings) {
    return Tag.of("field", "")
        .withText("id", id)
        .withText("enabled", enabled ? "Y" : "N")
        .withText("subject", SUBJECTS.containsKey(id) ? settings.text(SUBJECTS.get(id)) : "");
  }
}
