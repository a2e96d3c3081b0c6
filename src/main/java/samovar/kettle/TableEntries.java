package samovar.kettle;

import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import samovar.job.database.CheckConnections;
import samovar.job.database.ColumnsAreThere;
import samovar.job.database.EvaluateRows;
import samovar.job.database.MySqlFile;
import samovar.job.database.MySqlLoadFile;
import samovar.job.database.MySqlWriteFile;
import samovar.job.database.RowCount;
import samovar.job.database.TableIsThere;
import samovar.job.database.TruncateTables;
import samovar.job.database.WaitForSql;
import samovar.job.entries.OrderTest;
import samovar.model.Entry;

/** Translates the job entries that test, empty, load or unload tables. */
final class TableEntries {
  static final Map<String, EntryTranslator> TYPES =
      Map.of(
          "CHECK_DB_CONNECTIONS", TableEntries::checkConnections,
          "TABLE_EXISTS", TableEntries::tableExists,
          "COLUMNS_EXIST", TableEntries::columnsExist,
          "TRUNCATE_TABLES", TableEntries::truncate,
          "EVAL_TABLE_CONTENT", TableEntries::evaluate,
          "MYSQL_BULK_LOAD", TableEntries::mySqlLoad,
          "MYSQL_BULK_FILE", TableEntries::mySqlUnload,
          "WAIT_FOR_SQL", TableEntries::waitForSql);

  private TableEntries() {}

  private static Entry mySqlLoad(Tag entry, KettleFile file) {
    return new MySqlLoadFile(
        mySqlFile(entry, "listattribut", file),
        entry.flag("localinfile"),
        entry.flag("replacedata"),
        switch (entry.integer("prorityvalue", 0)) {
          case 1 -> "LOW_PRIORITY";
          case 2 -> "CONCURRENT";
          default -> "";
        },
        entry.text("escaped"),
        entry.text("linestarted"),
        entry.text("ignorelines"));
  }

  private static Entry mySqlUnload(Tag entry, KettleFile file) {
    return new MySqlWriteFile(
        mySqlFile(entry, "listcolumn", file),
        entry.integer("outdumpvalue", -1) != 0,
        entry.flag("optionenclosed"),
        entry.flag("highpriority"),
        entry.text("limitlines"),
        switch (entry.integer("iffileexists", -1)) {
          case 0 -> MySqlWriteFile.IfExists.RENAME;
          case 1 -> MySqlWriteFile.IfExists.SKIP;
          default -> MySqlWriteFile.IfExists.FAIL;
        });
  }

  private static MySqlFile mySqlFile(Tag entry, String columnsTag, KettleFile file) {
    return new MySqlFile(
        ConnectionTags.usedBy(entry, file),
        entry.text("schemaname"),
        entry.text("tablename"),
        entry.text(columnsTag),
        entry.text("filename"),
        entry.text("separator"),
        entry.text("enclosed"),
        entry.text("lineterminated"),
        entry.flag("addfiletoresult"));
  }

  private static Entry checkConnections(Tag entry, KettleFile file) {
    return new CheckConnections(
        entry.map(
            "connections/connection",
            tag ->
                new CheckConnections.Check(
                    ConnectionTags.named(tag.text("name"), file), tag.text("waitfor"), unit(tag))));
  }

  private static TimeUnit unit(Tag check) {
    return switch (check.text("waittime").toLowerCase(Locale.ROOT)) {
      case "second" -> TimeUnit.SECONDS;
      case "minute" -> TimeUnit.MINUTES;
      case "hour" -> TimeUnit.HOURS;
      default -> TimeUnit.MILLISECONDS;
    };
  }

  private static Entry tableExists(Tag entry, KettleFile file) {
    return new TableIsThere(
        ConnectionTags.usedBy(entry, file), entry.text("schemaname"), entry.text("tablename"));
  }

  private static Entry columnsExist(Tag entry, KettleFile file) {
    return new ColumnsAreThere(
        ConnectionTags.usedBy(entry, file),
        entry.text("schemaname"),
        entry.text("tablename"),
        entry.names("fields/field"));
  }

  private static Entry truncate(Tag entry, KettleFile file) {
    return new TruncateTables(
        ConnectionTags.usedBy(entry, file),
        entry.map(
            "fields/field",
            tag -> new TruncateTables.Table(tag.text("schemaname"), tag.text("name"))),
        entry.flag("arg_from_previous"));
  }

  private static Entry evaluate(Tag entry, KettleFile file) {
    return new EvaluateRows(rowCount(entry, "limit", file));
  }

  private static Entry waitForSql(Tag entry, KettleFile file) {
    return new WaitForSql(
        rowCount(entry, "rows_count_value", file),
        entry.text("maximum_timeout"),
        entry.text("check_cycle_time"),
        entry.flag("success_on_timeout"));
  }

  private static RowCount rowCount(Tag entry, String limit, KettleFile file) {
    OrderTest.Relation relation =
        switch (entry.text("success_condition").toLowerCase(Locale.ROOT)) {
          case "rows_count_different" -> OrderTest.Relation.DIFFERENT;
          case "rows_count_smaller" -> OrderTest.Relation.SMALLER;
          case "rows_count_smaller_equal" -> OrderTest.Relation.AT_MOST;
          case "rows_count_greater" -> OrderTest.Relation.GREATER;
          case "rows_count_greater_equal" -> OrderTest.Relation.AT_LEAST;
          default -> OrderTest.Relation.EQUAL;
        };
    return new RowCount(
        ConnectionTags.usedBy(entry, file),
        entry.text("schemaname"),
        entry.text("tablename"),
        entry.flag("is_custom_sql") ? entry.text("custom_sql") : null,
        entry.flag("is_usevars"),
        new OrderTest(relation, entry.text(limit), "", ""),
        entry.flag("clear_result_rows"),
        entry.flag("add_rows_result"));
  }
}
