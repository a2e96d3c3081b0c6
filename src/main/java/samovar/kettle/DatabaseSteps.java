package samovar.kettle;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import samovar.data.Field;
import samovar.db.ConnectionSettings;
import samovar.db.Criterion;
import samovar.db.Endpoint;
import samovar.db.GenericDialect;
import samovar.db.SqlScript;
import samovar.files.NamePattern;
import samovar.model.Step;
import samovar.model.Unsupported;
import samovar.steps.database.DatabaseLookup;
import samovar.steps.database.DatabaseSequence;
import samovar.steps.database.ExecuteSql;
import samovar.steps.database.SqlFileOutput;
import samovar.steps.database.TableChoice;
import samovar.steps.database.TableInput;
import samovar.steps.database.TableOutput;

/** Translates the steps that read and write databases. */
final class DatabaseSteps {
  static final Map<String, StepTranslator> TYPES =
      Map.of(
          "TableInput",
          DatabaseSteps::tableInput,
          "TableOutput",
          DatabaseSteps::tableOutput,
          "ExecSQL",
          DatabaseSteps::executeSql,
          "DBLookup",
          DatabaseSteps::lookup,
          "SQLFileOutput",
          DatabaseSteps::sqlFile);

  private DatabaseSteps() {}

  static Step sequence(Tag step, KettleFile file) {
    ConnectionSettings connection = ConnectionTags.usedBy(step, file);
    if (connection.dialect() instanceof GenericDialect
        && !(connection.endpoint() instanceof Endpoint.Undefined)) {
      throw new Unsupported("a sequence on a generic database");
    }
    return new DatabaseSequence(
        connection, step.text("schema"), step.text("seqname"), step.text("valuename"));
  }

  private static Step tableInput(Tag step, KettleFile file) {
    return new TableInput(
        ConnectionTags.usedBy(step, file),
        step.text("sql"),
        step.flag("variables_active"),
        file.existingStep(step.text("lookup")),
        step.flag("execute_each_row"),
        step.text("limit"));
  }

  private static Step tableOutput(Tag step, KettleFile file) {
    List<TableOutput.Mapping> columns =
        step.map(
            "fields/field",
            tag -> new TableOutput.Mapping(tag.text("column_name"), tag.text("stream_name")));
    boolean returnsKeys = step.flag("return_keys");
    return new TableOutput(
        ConnectionTags.usedBy(step, file),
        step.text("schema"),
        tableChoice(step),
        step.flag("specify_fields") ? columns : null,
        step.text("commit"),
        step.flag("truncate"),
        step.flag("use_batch") && !returnsKeys,
        step.flag("ignore_errors"),
        returnsKeys ? step.text("return_field") : "");
  }

  private static TableChoice tableChoice(Tag step) {
    if (step.flag("tablename_in_field")) {
      return new TableChoice.InField(step.text("tablename_field"), step.flag("tablename_in_table"));
    }
    boolean hasPeriod = step.flag("partitioning_daily") || step.flag("partitioning_monthly");
    if (step.flag("partitioning_enabled")
        && hasPeriod
        && !step.text("partitioning_field").isEmpty()) {
      String mask = step.flag("partitioning_daily") ? "yyyyMMdd" : "yyyyMM";
      return new TableChoice.ByDate(step.text("table"), step.text("partitioning_field"), mask);
    }
    return new TableChoice.Fixed(step.text("table"));
  }

  private static Step sqlFile(Tag step, KettleFile file) {
    Tag files = step.child("file");
    NamePattern pattern =
        new NamePattern(
            files.text("extention"),
            files.flag("add_date"),
            files.flag("add_time"),
            "",
            files.flag("split"),
            false);
    SqlFileOutput.Target target =
        new SqlFileOutput.Target(
            files.text("name"),
            pattern,
            step.text("encoding"),
            files.integer("splitevery", 0),
            files.flag("append"),
            files.flag("create_parent_folder"),
            files.flag("DoNotOpenNewFileInit"),
            step.flag("addtoresult"));
    return new SqlFileOutput(
        ConnectionTags.usedBy(step, file),
        step.text("schema"),
        step.text("table"),
        step.flag("create"),
        step.flag("truncate"),
        step.text("dateformat"),
        step.flag("startnewline"),
        target);
  }

  private static Step executeSql(Tag step, KettleFile file) {
    ExecuteSql.Filling unbound =
        step.flag("quoteString") ? ExecuteSql.Filling.QUOTED : ExecuteSql.Filling.PASTED;
    return new ExecuteSql(
        ConnectionTags.usedBy(step, file),
        step.text("sql"),
        step.flag("replace_variables"),
        step.flag("single_statement"),
        step.flag("execute_each_row"),
        step.names("arguments/argument"),
        step.flag("set_params") ? ExecuteSql.Filling.BOUND : unbound,
        countFields(step));
  }

  static List<ExecuteSql.CountField> countFields(Tag step) {
    Stream<ExecuteSql.CountField> counts =
        Stream.of(
            new ExecuteSql.CountField(step.text("update_field"), SqlScript.Count.UPDATE),
            new ExecuteSql.CountField(step.text("insert_field"), SqlScript.Count.INSERT),
            new ExecuteSql.CountField(step.text("delete_field"), SqlScript.Count.DELETE),
            new ExecuteSql.CountField(step.text("read_field"), SqlScript.Count.SELECT));
    return counts.filter(count -> !count.name().isEmpty()).toList();
  }

  private static Step lookup(Tag step, KettleFile file) {
    Tag lookup = step.child("lookup");
    DatabaseLookup.Cache cache =
        step.flag("cache_load_all")
            ? DatabaseLookup.Cache.WHOLE_TABLE
            : DatabaseLookup.Cache.RECENT;
    return new DatabaseLookup(
        ConnectionTags.usedBy(step, file),
        lookup.text("schema"),
        lookup.text("table"),
        lookup.map("key", DatabaseSteps::criterion),
        lookup.map("value", DatabaseSteps::returned),
        lookup.text("orderby"),
        step.flag("cache") ? cache : DatabaseLookup.Cache.NONE,
        step.integer("cache_size", 0),
        lookup.flag("fail_on_multiple"),
        lookup.flag("eat_row_on_failure"));
  }

  static Criterion criterion(Tag key) {
    return Criterion.of(
        key.text("field"),
        Criterion.Test.of(key.text("condition", "=")),
        key.text("name"),
        key.text("name2"));
  }

  private static DatabaseLookup.Returned returned(Tag value) {
    Field field =
        Field.of(value.text("rename", value.text("name")), CommonTags.type(value, "type"));
    return new DatabaseLookup.Returned(value.text("name"), field, value.text("default"));
  }
}
