package samovar.talend.graph;

import java.util.Map;
import samovar.talend.item.Item;

/** Adds the catchers and outputs that a job's "Stats & Logs" settings stand for. */
public final class StatsAndLogs {
  private enum Kind {
    STAT(
        "tStatCatcher",
        "FILENAME_STATS",
        "moment pid father_pid root_pid system_pid project job job_repository_id job_version context origin message_type message duration"),
    LOG(
        "tLogCatcher",
        "FILENAME_LOGS",
        "moment pid root_pid father_pid project job context priority type origin message code"),
    METER(
        "tFlowMeterCatcher",
        "FILENAME_METTER",
        "moment pid father_pid root_pid system_pid project job job_repository_id job_version context origin label count reference thresholds");

    final String catcher;
    final String fileSetting;
    final String columns;

    Kind(String catcher, String fileSetting, String columns) {
      this.catcher = catcher;
      this.fileSetting = fileSetting;
      this.columns = columns;
    }
  }

  private final Item job;
  private final Settings settings;

  private StatsAndLogs(Item job) {
    this.job = job;
    settings = new Settings("", job.settings);
  }

  public static void addTo(Item job) {
    StatsAndLogs adder = new StatsAndLogs(job);
    for (Kind kind : Kind.values()) {
      if (adder.settings.isOn("ON_" + kind + "CATCHER_FLAG")) {
        adder.add(kind);
      }
    }
  }

  private void add(Kind kind) {
    // These settings overrule those of the components, for the job's own tStatCatcher too.
    if (!settings.isOn("ON_STATCATCHER_FLAG") || !settings.isOn("CATCH_REALTIME_STATS", true)) {
      job.nodes.forEach(
          node -> node.settings.removeIf(saved -> saved.name.equals("TSTATCATCHER_STATS")));
    }
    settings.refuse("ON_DATABASE_FLAG", "statistics and logs written to a database");
    String catcher =
        addNode(
            kind,
            kind.catcher,
            Map.of(
                "CATCH_JAVA_EXCEPTION", settings.text("CATCH_RUNTIME_ERRORS"),
                "CATCH_TDIE", settings.text("CATCH_USER_ERRORS"),
                "CATCH_TWARN", settings.text("CATCH_USER_WARNING")));
    if (settings.isOn("ON_FILES_FLAG")) {
      String encoding = settings.text("ENCODING").replace("\"", "");
      Map<String, String> file =
          Map.of(
              "FILENAME",
              settings.text("FILE_PATH") + " + \"/\" + " + settings.text(kind.fileSetting),
              "FIELDSEPARATOR",
              Java.quote(";"),
              "APPEND",
              "true",
              "ENCODING",
              Java.quote(encoding));
      link(catcher, addNode(kind, "tFileOutputDelimited", file));
    }
    if (settings.isOn("ON_CONSOLE_FLAG")) {
      link(catcher, addNode(kind, "tLogRow", Map.of("FIELDSEPARATOR", Java.quote("|"))));
    }
  }

  private String addNode(Kind kind, String component, Map<String, String> values) {
    String name = "talend" + kind + "_" + component;
    Item.Node node = new Item.Node();
    node.componentName = component;
    node.settings.add(Item.Parameter.of("UNIQUE_NAME", name));
    values.forEach((setting, value) -> node.settings.add(Item.Parameter.of(setting, value)));
    Item.Metadata schema = new Item.Metadata();
    for (String columnName : kind.columns.split(" ", -1)) {
      Item.Column column = new Item.Column();
      column.name = columnName;
      column.type = columnName.equals("moment") ? "id_Date" : "id_String";
      column.pattern = Java.quote("yyyy-MM-dd HH:mm:ss");
      schema.columns.add(column);
    }
    node.schemas.add(schema);
    job.nodes.add(node);
    return name;
  }

  private void link(String source, String target) {
    Item.Connection link = new Item.Connection();
    link.source = source;
    link.target = target;
    link.label = "row_" + target;
    link.connectorName = "FLOW";
    job.connections.add(link);
  }
}
