package samovar.kettle;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import samovar.data.Field;
import samovar.model.Step;
import samovar.steps.sql.CallProcedure;
import samovar.steps.sql.ColumnExists;
import samovar.steps.sql.DatabaseJoin;
import samovar.steps.sql.DynamicSqlRow;
import samovar.steps.sql.ExecuteRowSql;
import samovar.steps.sql.LoadedColumn;
import samovar.steps.sql.MySqlBulkLoad;
import samovar.steps.sql.PostgresBulkLoad;
import samovar.steps.sql.TableCompare;
import samovar.steps.sql.TableExists;
import samovar.steps.sql.TableNames;

/** Translates the steps that run free SQL, inspect a database or load it in bulk. */
final class SqlSteps {
  static final Map<String, StepTranslator> TYPES =
      Map.of(
          "DBJoin", SqlSteps::join,
          "ExecSQLRow", SqlSteps::executeRowSql,
          "DynamicSQLRow", SqlSteps::dynamicSql,
          "DBProc", SqlSteps::procedure,
          "TableExists", SqlSteps::tableExists,
          "ColumnExists", SqlSteps::columnExists,
          "GetTableNames", SqlSteps::tableNames,
          "TableCompare", SqlSteps::compare,
          "PGBulkLoader", SqlSteps::postgresLoad,
          "MySQLBulkLoader", SqlSteps::mySqlLoad);

  private SqlSteps() {}

  private static Step join(Tag step, KettleFile file) {
    return new DatabaseJoin(
        ConnectionTags.usedBy(step, file),
        step.text("sql"),
        step.flag("replace_vars"),
        step.names("parameter/field"),
        rowLimit(step),
        step.flag("outer_join"));
  }

  private static Step dynamicSql(Tag step, KettleFile file) {
    return new DynamicSqlRow(
        ConnectionTags.usedBy(step, file),
        step.text("sql_fieldname"),
        step.text("sql"),
        step.flag("replace_vars"),
        rowLimit(step),
        step.flag("outer_join"),
        step.flag("query_only_on_change"));
  }

  private static int rowLimit(Tag step) {
    return Math.max(0, step.integer("rowlimit", 0));
  }

  private static Step executeRowSql(Tag step, KettleFile file) {
    return new ExecuteRowSql(
        ConnectionTags.usedBy(step, file),
        step.text("sql_field"),
        step.flag("sqlFromfile"),
        step.flag("sendOneStatement", true),
        step.integer("commit", 0),
        DatabaseSteps.countFields(step));
  }

  private static Step procedure(Tag step, KettleFile file) {
    String result = step.text("result/name");
    return new CallProcedure(
        ConnectionTags.usedBy(step, file),
        step.text("procedure"),
        step.map(
            "lookup/arg",
            tag ->
                new CallProcedure.Argument(
                    tag.text("name"),
                    tag.choice("direction", CallProcedure.Direction.class),
                    CommonTags.type(tag, "type"))),
        result.isEmpty() ? null : Field.of(result, CommonTags.type(step, "result/type")),
        !step.text("auto_commit").equalsIgnoreCase("N"));
  }

  private static Step tableExists(Tag step, KettleFile file) {
    return new TableExists(
        ConnectionTags.usedBy(step, file),
        step.text("schemaname"),
        step.text("tablenamefield"),
        step.text("resultfieldname"));
  }

  private static Step columnExists(Tag step, KettleFile file) {
    boolean inField = step.flag("istablenameInfield");
    return new ColumnExists(
        ConnectionTags.usedBy(step, file),
        step.text("schemaname"),
        step.text(inField ? "tablenamefield" : "tablename"),
        inField,
        step.text("columnnamefield"),
        step.text("resultfieldname"));
  }

  private static Step tableNames(Tag step, KettleFile file) {
    boolean inField = step.flag("dynamicSchema");
    // Older files misspell the tag.
    String field = step.text("schenameNameField", step.text("schemaNameField"));
    return new TableNames(
        ConnectionTags.usedBy(step, file),
        inField ? field : step.text("schemaname"),
        inField,
        Stream.of(TableNames.Kind.values()).filter(kind -> step.flag("include" + kind)).toList(),
        step.flag("addSchemaInOutput"),
        step.text("tablenamefieldname"),
        step.text("objecttypefieldname"),
        step.text("issystemobjectfieldname"),
        step.text("sqlcreationfieldname"));
  }

  private static Step compare(Tag step, KettleFile file) {
    return new TableCompare(
        side(step, "reference", file),
        side(step, "compare", file),
        step.text("key_fields_field"),
        step.text("exclude_fields_field"),
        List.of(
            step.text("nr_errors_field"),
            step.text("nr_records_reference_field"),
            step.text("nr_records_compare_field"),
            step.text("nr_errors_left_join_field"),
            step.text("nr_errors_inner_join_field"),
            step.text("nr_errors_right_join_field")),
        List.of(
            step.text("key_description_field"),
            step.text("value_reference_field"),
            step.text("value_compare_field")));
  }

  private static TableCompare.Side side(Tag step, String side, KettleFile file) {
    return new TableCompare.Side(
        ConnectionTags.named(step.text(side + "_connection"), file),
        step.text(side + "_schema_field"),
        step.text(side + "_table_field"));
  }

  private static Step postgresLoad(Tag step, KettleFile file) {
    return new PostgresBulkLoad(
        ConnectionTags.usedBy(step, file),
        step.text("dbname_override"),
        step.text("schema"),
        step.text("table"),
        step.text("load_action"),
        step.map("mapping", tag -> loaded(tag, "date_mask")));
  }

  private static Step mySqlLoad(Tag step, KettleFile file) {
    return new MySqlBulkLoad(
        ConnectionTags.usedBy(step, file),
        step.text("schema"),
        step.text("table"),
        step.map("mapping", tag -> loaded(tag, "field_format_ok")),
        step.text("bulk_size"),
        step.flag("replace"),
        step.flag("ignore"),
        step.flag("local"));
  }

  /** Against their names, {@code stream_name} is the column and {@code field_name} the field. */
  private static LoadedColumn loaded(Tag mapping, String format) {
    LoadedColumn.Dates dates =
        switch (mapping.text(format).toUpperCase(Locale.ROOT)) {
          case "DATE" -> LoadedColumn.Dates.DAY;
          case "TIMESTAMP" -> LoadedColumn.Dates.SECOND;
          case "DATETIME" -> LoadedColumn.Dates.MILLISECOND;
          default -> LoadedColumn.Dates.OWN_MASK;
        };
    String column = mapping.text("stream_name");
    return new LoadedColumn(column, mapping.text("field_name", column), dates);
  }
}
