package samovar.inspect;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import samovar.data.Failure;
import samovar.db.ConnectionSettings;
import samovar.model.Invocation;
import samovar.model.Placeholder;
import samovar.model.Run;
import samovar.model.Step;
import samovar.model.Transformation;
import samovar.model.Variables;
import samovar.steps.database.DatabaseLookup;
import samovar.steps.database.SqlFileOutput;
import samovar.steps.database.TableInput;
import samovar.steps.database.TableOutput;
import samovar.steps.dimension.DimensionLookup;
import samovar.steps.expression.Formula;
import samovar.steps.expression.JavaExpression;
import samovar.steps.expression.JavaFilter;
import samovar.steps.file.CountFileRows;
import samovar.steps.file.FileExists;
import samovar.steps.file.FilesFromResult;
import samovar.steps.file.FilesToResult;
import samovar.steps.file.ListFiles;
import samovar.steps.flow.Dummy;
import samovar.steps.input.ErrorPolicy;
import samovar.steps.javascript.JavaScript;
import samovar.steps.job.RowsFromResult;
import samovar.steps.job.RowsToResult;
import samovar.steps.job.SetVariables;
import samovar.steps.job.SystemInfo;
import samovar.steps.nested.Callee;
import samovar.steps.nested.Injector;
import samovar.steps.nested.Mapping;
import samovar.steps.nested.MappingInput;
import samovar.steps.nested.MappingOutput;
import samovar.steps.network.MailInput;
import samovar.steps.network.SendMail;
import samovar.steps.output.ExcelOutput;
import samovar.steps.output.PropertyOutput;
import samovar.steps.output.Serialize;
import samovar.steps.output.TextFileOutput;
import samovar.steps.output.XmlOutput;
import samovar.steps.sql.ColumnExists;
import samovar.steps.sql.DatabaseJoin;
import samovar.steps.sql.JdbcMetadata;
import samovar.steps.sql.MySqlBulkLoad;
import samovar.steps.sql.PostgresBulkLoad;
import samovar.steps.sql.TableCompare;
import samovar.steps.sql.TableExists;
import samovar.steps.sql.TableNames;
import samovar.steps.upsert.Delete;
import samovar.steps.upsert.InsertUpdate;
import samovar.steps.upsert.Synchronize;

/**
 * Knows which steps change nothing outside their run. A step that is not listed here is taken to
 * write, so a new kind is safe until it is added.
 */
public final class Effects {
  private static final Set<String> READING_FAMILIES =
      Set.of(
          "calculator",
          "field",
          "flow",
          "group",
          "input",
          "join",
          "quality",
          "reshape",
          "text",
          "window",
          "xml");

  private static final Set<Class<?>> READING =
      Set.of(
          DatabaseLookup.class,
          DimensionLookup.class,
          Formula.class,
          CountFileRows.class,
          FileExists.class,
          MailInput.class,
          FilesFromResult.class,
          FilesToResult.class,
          ListFiles.class,
          RowsFromResult.class,
          RowsToResult.class,
          SetVariables.class,
          SystemInfo.class,
          Injector.class,
          MappingInput.class,
          MappingOutput.class,
          ColumnExists.class,
          TableCompare.class,
          TableExists.class,
          TableNames.class,
          JdbcMetadata.class,
          Placeholder.class);

  /** The writers that pass their rows on as they came. */
  private static final Set<Class<?>> PASSING =
      Set.of(
          SqlFileOutput.class,
          ExcelOutput.class,
          PropertyOutput.class,
          SendMail.class,
          Serialize.class,
          TextFileOutput.class,
          XmlOutput.class,
          MySqlBulkLoad.class,
          PostgresBulkLoad.class,
          Delete.class,
          InsertUpdate.class,
          Synchronize.class);

  private static final Pattern QUERY = Pattern.compile("(?i)\\b(select|values|show|table)\\b");
  private static final Pattern CHANGING_SQL =
      Pattern.compile(
          "(?i)\\b(insert|update|delete|merge|into|create|alter|drop|truncate|call|exec|execute"
              + "|nextval|setval)\\b");
  private static final Pattern CHANGING_SCRIPT =
      Pattern.compile(
          "\\b(appendToFile|createFolder|deleteFile|copyFile|moveFile|touch|execProcess|fireToDB"
              + "|LoadScriptFile|eval|Runtime|ProcessBuilder|importPackage"
              + "|java\\.(io|nio|net|sql)|org\\.\\w+|com\\.\\w+)\\b");

  private final Run run;
  private final Invocation invocation;
  private final Set<Path> entered = new HashSet<>();

  private Effects(Run run, Invocation invocation) {
    this.run = run;
    this.invocation = invocation;
  }

  /**
   * The transformation with Dummies for the writers that only pass rows on.
   *
   * @throws Failure if another step may write
   */
  public static Transformation withoutWrites(
      Transformation transformation, Invocation invocation, Run run) {
    Effects effects = new Effects(run, invocation);
    Variables variables = transformation.variablesFor(invocation.caller(), invocation.parameters());
    List<Transformation.Node> nodes = new ArrayList<>();
    List<String> writers = new ArrayList<>();
    for (Transformation.Node node : transformation.steps()) {
      if (passesRowsOn(node.step())) {
        invocation.log().warn("'" + node.name() + "' only passes its rows on, and writes nothing");
        nodes.add(node.withStep(new Dummy()));
      } else if (effects.onlyReads(node, transformation, variables)) {
        nodes.add(node);
      } else {
        writers.add("'" + node.name() + "' (" + node.type() + ")");
      }
    }
    if (!writers.isEmpty()) {
      throw new Failure(
          String.join(", ", writers)
              + " would have to run, and may change files or databases. To allow that, add --allow-writes.");
    }
    return transformation.withSteps(nodes, transformation.hops());
  }

  private static boolean passesRowsOn(Step step) {
    return PASSING.contains(step.getClass())
        || (step instanceof TableOutput table && table.keyField().isEmpty());
  }

  private boolean onlyReads(Transformation.Node node, Transformation file, Variables variables) {
    Step step = node.step();
    Member member = Member.of(node);
    if (member.all(ErrorPolicy.class).stream().anyMatch(Effects::writesReports)
        || member.all(ConnectionSettings.class).stream()
            .anyMatch(connection -> changes(variables.resolve(connection.sqlOnConnect())))) {
      return false;
    }
    if (step instanceof TableInput query) {
      return isQuery(variables.resolve(query.sql()));
    } else if (step instanceof DatabaseJoin join) {
      return isQuery(variables.resolve(join.sql()));
    } else if (step instanceof JavaScript
        || step instanceof JavaExpression
        || step instanceof JavaFilter) {
      return member.all(String.class).stream()
          .map(variables::resolve)
          .noneMatch(CHANGING_SCRIPT.asPredicate());
    } else if (step instanceof Mapping mapping) {
      return onlyReads(mapping.callee(), file, variables);
    }
    String family = step.getClass().getPackageName().replace("samovar.steps.", "");
    return READING.contains(step.getClass()) || READING_FAMILIES.contains(family);
  }

  private boolean onlyReads(Callee callee, Transformation caller, Variables variables) {
    Path path = callee.file().locate(variables, caller, run);
    // A mapping that includes itself is refused when it is wired.
    if (!entered.add(path) || !(invocation.loader().load(path) instanceof Transformation mapping)) {
      return true;
    }
    Map<String, String> given = new HashMap<>();
    Variables scope = variables.child();
    for (Callee.Assignment parameter : callee.parameters()) {
      given.put(parameter.name(), variables.resolve(parameter.value()));
      scope.set(parameter.name(), variables.resolve(parameter.value()));
    }
    Variables inner = mapping.variablesFor(scope, given);
    boolean reads = mapping.steps().stream().allMatch(node -> onlyReads(node, mapping, inner));
    entered.remove(path);
    return reads;
  }

  private static boolean writesReports(ErrorPolicy policy) {
    return policy.ignores()
        && !(policy.lineNumbers().folder().isEmpty() && policy.lackingFiles().folder().isEmpty());
  }

  private static boolean isQuery(String sql) {
    return QUERY.matcher(sql).find() && !changes(sql);
  }

  private static boolean changes(String sql) {
    return CHANGING_SQL.matcher(sql).find();
  }
}
