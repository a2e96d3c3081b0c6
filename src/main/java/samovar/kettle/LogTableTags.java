package samovar.kettle;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import samovar.db.ConnectionSettings;
import samovar.db.Endpoint;
import samovar.db.log.DateRange;
import samovar.db.log.LogTable;
import samovar.db.log.LogTables;
import samovar.model.Journal;
import samovar.model.Unsupported;
import samovar.model.Variables;

/** Translates the log tables of a transformation or job. */
final class LogTableTags {
  private final KettleFile file;
  private final Tag parent;

  private LogTableTags(KettleFile file, Tag parent) {
    this.file = file;
    this.parent = parent;
  }

  static Journal ofTransformation(KettleFile file) {
    Tag info = file.root().child("info");
    LogTableTags tags = new LogTableTags(file, OldLogTags.ofTransformation(file.root()));
    LogTable performance =
        info.flag("capture_step_performance") ? tags.table("perf", "TRANS_PERFORMANCE") : null;
    LogTable executions = tags.table("trans", "TRANS");
    return orNone(
        new LogTables(
            executions,
            tags.table("step", "STEP"),
            tags.table("channel", "CHANNEL"),
            performance == null
                ? null
                : new LogTables.Performance(
                    performance,
                    info.integer("step_performance_capturing_delay", 1000),
                    info.text(
                        "step_performance_capturing_size_limit",
                        "${KETTLE_STEP_PERFORMANCE_SNAPSHOT_LIMIT}")),
            tags.table("metrics", "METRICS"),
            executions == null ? DateRange.Rules.NONE : tags.rangeRules(info),
            false));
  }

  static Journal ofJob(KettleFile file) {
    if (!file.root().text("checkpoint-log-table/table").isEmpty()) {
      throw new Unsupported("the checkpoints of Pentaho's Enterprise Edition");
    }
    LogTableTags tags = new LogTableTags(file, OldLogTags.ofJob(file.root()));
    return orNone(
        new LogTables(
            tags.table("job", "JOB"),
            tags.table("jobentry", "JOBENTRY"),
            tags.table("channel", "CHANNEL"),
            null,
            null,
            DateRange.Rules.NONE,
            file.root().flag("pass_batchid")));
  }

  private static Journal orNone(LogTables tables) {
    return tables.isEmpty() ? Journal.NONE : tables;
  }

  private DateRange.Rules rangeRules(Tag info) {
    Tag tag = info.child("maxdate");
    DateRange.Dates limit = dates(tag);
    boolean isSet =
        !(limit.connection().endpoint() instanceof Endpoint.Undefined)
            && !limit.table().isEmpty()
            && !limit.column().isEmpty();
    return new DateRange.Rules(
        isSet ? limit : null,
        seconds(tag.text("offset")),
        seconds(tag.text("maxdiff")),
        info.map("dependencies/dependency", this::dates));
  }

  private DateRange.Dates dates(Tag tag) {
    return new DateRange.Dates(
        ConnectionTags.usedBy(tag, file), tag.text("table"), tag.text("field"));
  }

  private static double seconds(String text) {
    try {
      return Double.parseDouble(text);
    } catch (NumberFormatException e) {
      return 0; // As in Kettle.
    }
  }

  /** As in Kettle, there is none unless its connection is defined. */
  private @Nullable LogTable table(String kind, String variableKind) {
    Tag tag = parent.child(kind + "-log-table");
    Variables variables = file.shared().variables();
    UnaryOperator<String> preset =
        part -> requireNonNullElse(variables.get("KETTLE_" + variableKind + "_LOG_" + part), "");
    String name = variables.resolve(tag.text("connection", preset.apply("DB")));
    String table = tag.text("table", preset.apply("TABLE"));
    if (name.isEmpty() || table.isEmpty()) {
      return null;
    }
    ConnectionSettings connection = ConnectionTags.named(name, file);
    Map<String, String> columns = new HashMap<>();
    for (Tag field : tag.all("field")) {
      if (field.flag("enabled")) {
        columns.put(field.text("id"), field.text("name", field.text("id")));
      }
    }
    if (connection.endpoint() instanceof Endpoint.Undefined || columns.isEmpty()) {
      return null;
    }
    return new LogTable(
        connection,
        tag.text("schema", preset.apply("SCHEMA")),
        table,
        columns,
        tag.text("size_limit_lines", "${KETTLE_LOG_SIZE_LIMIT}"),
        tag.text("timeout_days"),
        tag.text("interval"));
  }
}
