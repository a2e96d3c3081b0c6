package samovar.talend.component;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import samovar.data.Failure;
import samovar.talend.code.Code;
import samovar.talend.graph.Java;
import samovar.talend.graph.JobGraph;
import samovar.talend.graph.Link;
import samovar.talend.graph.Node;
import samovar.talend.graph.SchemaColumn;
import samovar.talend.runtime.database.DataAction;
import samovar.talend.runtime.database.DatabaseWriter;
import samovar.talend.runtime.database.TableAction;
import samovar.talend.runtime.database.TableColumn.Role;
import samovar.talend.runtime.database.Vendor;
import samovar.talend.runtime.database.WriteRules;

/** tDBOutput. */
final class DatabaseOutput extends Counting {
  private final DatabaseAccess access;
  private final DataAction action;
  private final TableAction first;

  DatabaseOutput(Node node, DatabaseAccess access) {
    super(node);
    this.access = access;
    if (!node.table("HINT_OPTIONS").isEmpty()) {
      node.refuse("USE_HINT_OPTIONS", "hints");
    }
    if (node.isOn("SPATIAL_INDEX") || node.isOn("GEOMETRY_COLUMNS")) {
      node.refuse("USE_SPATIAL_OPTIONS", "spatial options");
    }
    node.refuse("IGNORE_DATE_OUTOF_RANGE", "ignoring dates that are out of range");
    node.refuse("TABLE_WITH_SCHEMA", "a schema in the table's name");
    action =
        switch (node.text("DATA_ACTION")) {
          case "", "SINGLE_INSERT" -> DataAction.INSERT;
          case "UPSERT" -> DataAction.UPDATE_OR_INSERT;
          default -> DatabaseComponents.chosen(DataAction.values(), node.text("DATA_ACTION"));
        };
    if (action.key().isPresent() && node.columns().stream().anyMatch(DatabaseOutput::isPaddedKey)) {
      node.refuse("TRIM_CHAR", "trimming keys of the type CHAR");
    }
    String onTable = node.text("TABLE_ACTION");
    TableAction old = node.isOn("CLEAR_TABLE") ? TableAction.CLEAR : TableAction.NONE;
    first = onTable.isEmpty() ? old : DatabaseComponents.chosen(TableAction.values(), onTable);
  }

  @Override
  void open(Code code) {
    TableColumns columns = new TableColumns(node, code.own());
    if (action.key().filter(role -> !columns.hasAny(role)).isPresent()) {
      throw new Failure("its action needs a key. Tick one in its schema or in its field options.");
    }
    if (action == DataAction.UPDATE && !columns.hasAny(Role.UPDATED)) {
      throw new Failure("it has no column to update");
    }
    access.declare(code);
    code.add(
        "var writer_# = $subjob.own(new %s($job, \"#\", %s, %s, %s, %s));",
        DatabaseWriter.class,
        columns.table(access, code),
        first,
        rules(),
        Java.create(
            DatabaseWriter.Pace.class,
            usesBatches(code) ? batchSize() : "1",
            isUnwatched(code),
            code.expand("commitEvery_#")));
  }

  @Override
  void row(Code code) {
    code.copy(code.in(), code.own());
    if (usesBatches(code) || (isLast() && !node.isOn("ENABLE_DEBUG_MODE"))) {
      code.add("writer_#.add(%s);", code.own());
      code.passOn();
      return;
    }
    code.add("var refusal_# = writer_#.write(%s);", code.own());
    code.add("if (refusal_# == null) {");
    code.passOn();
    code.add("} else {");
    if (code.hasRejectLink()) {
      code.add("String message_# = writer_#.reject(refusal_#);");
      code.sendReject(code.in(), code.expand("refusal_#.code()"), code.expand("message_#"));
    } else {
      code.add("writer_#.report(refusal_#);");
    }
    code.add("}");
  }

  @Override
  void close(Code code) {
    code.add("writer_#.finish(); $subjob.end(writer_#); $subjob.end(connection_#);");
  }

  private static boolean isPaddedKey(SchemaColumn column) {
    return column.saved().key && column.saved().sourceType.equals("CHAR");
  }

  private String rules() {
    String onDuplicateKey =
        node.isOn("ON_DUPLICATE_KEY_UPDATE") && action == DataAction.INSERT
            ? node.table("DUPLICATED_KEYS").stream()
                .map(
                    row ->
                        Java.of(
                            "\"`\" + %s + \"` = \" + %s",
                            row.string("DUPLICATED_KEY"), row.string("DUPLICATED_VALUE")))
                .collect(Collectors.joining(" + \", \" + "))
            : "";
    return Java.create(
        WriteRules.class,
        action,
        node.isOn("SUPPORT_NULL_WHERE"),
        onDuplicateKey.isEmpty() ? "\"\"" : onDuplicateKey,
        !node.isOn("USE_TIMESTAMP_FOR_DATE_TYPE", true),
        node.isOn("IDENTITY_INSERT"),
        node.isOn("ENABLE_DEBUG_MODE"),
        node.isOn("DIE_ON_ERROR"));
  }

  /** Whether Talend does, and so passes a row on before it is written. */
  private boolean usesBatches(Code code) {
    boolean isOn =
        insertsExtended()
            ? node.isOn("EXTENDINSERT")
            : node.isOn("USE_BATCH_SIZE") || node.isOn("USE_BATCH");
    return isOn && action.isSimple() && !code.hasRejectLink() && !node.isOn("ENABLE_DEBUG_MODE");
  }

  private String batchSize() {
    return insertsExtended() ? node.number("NB_ROWS_PER_INSERT", 1) : node.number("BATCH_SIZE", 1);
  }

  private boolean insertsExtended() {
    return access.vendor() == Vendor.MYSQL && action == DataAction.INSERT;
  }

  private boolean isLast() {
    return node.outputs().stream().allMatch(link -> link.kind().isTrigger());
  }

  /** Java for whether nothing could tell if its rows waited for longer than in Talend. */
  private String isUnwatched(Code code) {
    if (!isLast()) {
      return "false";
    }
    Node start = JobGraph.startOf(node);
    boolean isAlone =
        code.graph().subjobOf(start).stream()
            .filter(other -> !other.equals(node))
            .noneMatch(other -> mayUseDatabase(other, other.equals(start)));
    // Nobody sees what a connection of its own has not committed.
    return isAlone ? "true" : code.expand("commitEvery_# > 0");
  }

  private static boolean mayUseDatabase(Node other, boolean isStart) {
    boolean reloads =
        other.mapper().inputTables.stream().anyMatch(table -> table.lookupMode.contains("RELOAD"));
    boolean startsSubjobs =
        !other.outputs(Link.Kind.COMPONENT_OK).isEmpty()
            || !other.outputs(Link.Kind.RUN_IF).isEmpty()
            || other.component().matches("tRunJob|tDie|tWarn");
    return reloads
        || startsSubjobs
        || (!isStart && DatabaseComponents.vendorOf(other) != null)
        || Stream.of("CODE", "CODE_START", "CODE_MAIN", "CODE_END")
            .anyMatch(setting -> other.text(setting).contains("conn_"));
  }
}
