package samovar.kettle;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import samovar.data.Field;
import samovar.data.Format;
import samovar.data.Type;
import samovar.data.convert.Conversions;
import samovar.model.Step;
import samovar.model.Unsupported;
import samovar.model.VariableScope;
import samovar.steps.job.ExecuteProcess;
import samovar.steps.job.Fact;
import samovar.steps.job.Facts;
import samovar.steps.job.RowsFromResult;
import samovar.steps.job.RowsToResult;
import samovar.steps.job.SetVariables;
import samovar.steps.job.SystemInfo;

/** Translates the steps that deal with the job around a transformation. */
final class JobSteps {
  static final Map<String, StepTranslator> TYPES =
      Map.of(
          "RowsToResult",
          (step, file) -> new RowsToResult(),
          "RowsFromResult",
          JobSteps::rowsFromResult,
          "RecordsFromStream",
          JobSteps::rowsFromResult,
          "ExecProcess",
          JobSteps::executeProcess,
          "SetVariable",
          JobSteps::setVariables,
          "SystemInfo",
          JobSteps::systemInfo);

  private JobSteps() {}

  private static Step rowsFromResult(Tag step, KettleFile file) {
    return new RowsFromResult(step.map("fields/field", tag -> CommonTags.declaredField(tag, "")));
  }

  private static Step executeProcess(Tag step, KettleFile file) {
    boolean hasArguments = step.flag("argumentsInFields");
    return new ExecuteProcess(
        step.text("processfield"),
        !hasArguments,
        hasArguments
            ? step.map("argumentFields/argumentField", tag -> tag.text("argumentFieldName"))
            : List.of(),
        step.text("resultfieldname"),
        step.text("errorfieldname"),
        step.text("exitvaluefieldname"),
        step.text("outputlinedelimiter"),
        step.flag("failwhennotsuccess"));
  }

  private static Step setVariables(Tag step, KettleFile file) {
    return new SetVariables(
        step.map(
            "fields/field",
            tag ->
                new SetVariables.Assignment(
                    tag.text("field_name"),
                    tag.text("variable_name"),
                    scope(tag.text("variable_type")),
                    tag.text("default_value"))),
        step.flag("use_formatting"));
  }

  private static VariableScope scope(String name) {
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "parent_job", "valid in the parent job" -> VariableScope.NEAREST_JOB;
      case "gp_job", "valid in the grand-parent job" -> VariableScope.JOB_ABOVE;
      case "root_job", "valid in the root job" -> VariableScope.ROOT_JOB;
      default -> VariableScope.RUN;
    };
  }

  private static Step systemInfo(Tag step, KettleFile file) {
    Tag info = file.root().child("info");
    return new SystemInfo(
        step.map(
            "fields/field",
            tag ->
                new SystemInfo.Item(
                    tag.text("name"), fact(tag.text("type").toLowerCase(Locale.ROOT), info))));
  }

  private static Fact fact(String name, Tag info) {
    if (name.equals("end date range") && !info.text("maxdate/table").isEmpty()) {
      throw new Unsupported("a date range that ends at a table's maximum date");
    }
    return switch (name) {
      case "user modified" -> Fact.constant(Type.STRING, info.text("modified_user", "-"));
      case "date modified" ->
          new Fact(Type.DATE, context -> date(info.text("modified_date"), context.conversions()));
      default -> Facts.named(name);
    };
  }

  private static @Nullable Object date(String text, Conversions conversions) {
    return conversions
        .parser(Field.of("modified_date", Type.DATE).withMask(Format.DATE_MASK))
        .convert(text);
  }
}
