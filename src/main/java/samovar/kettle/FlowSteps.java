package samovar.kettle;

import java.util.Map;
import samovar.data.Field;
import samovar.data.Format;
import samovar.model.Log;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.model.Unsupported;
import samovar.steps.flow.Abort;
import samovar.steps.flow.Dummy;
import samovar.steps.flow.FilterRows;
import samovar.steps.flow.SampleRows;
import samovar.steps.flow.SwitchCase;
import samovar.steps.flow.WriteToLog;

/** Translates the steps that steer rows. */
final class FlowSteps {
  static final Map<String, StepTranslator> TYPES =
      Map.of(
          "Dummy",
          (step, file) -> new Dummy(),
          "FilterRows",
          FlowSteps::filterRows,
          "SwitchCase",
          FlowSteps::switchCase,
          "SampleRows",
          (step, file) -> new SampleRows(step.text("linesrange"), step.text("linenumfield")),
          "WriteToLog",
          FlowSteps::writeToLog,
          "Abort",
          FlowSteps::abort);

  private FlowSteps() {}

  private static Step filterRows(Tag step, KettleFile file) {
    return new FilterRows(
        ConditionTags.read(step.child("compare/condition")),
        file.existingStep(step.text("send_true_to")),
        file.existingStep(step.text("send_false_to")));
  }

  private static Step switchCase(Tag step, KettleFile file) {
    Format format =
        Format.UNSET
            .withMask(step.text("case_value_format"))
            .withSymbols(step.text("case_value_decimal"), step.text("case_value_group"), "");
    return new SwitchCase(
        Field.of(step.text("fieldname"), CommonTags.type(step, "case_value_type"))
            .withFormat(format),
        step.flag("use_contains"),
        step.map(
            "cases/case",
            tag ->
                new SwitchCase.Case(tag.text("value"), file.existingStep(tag.text("target_step")))),
        file.existingStep(step.text("default_target_step")));
  }

  private static Step writeToLog(Tag step, KettleFile file) {
    return new WriteToLog(
        logLevel(step.text("loglevel", "log_level_basic")),
        step.text("logmessage"),
        step.names("fields/field"),
        step.flag("displayHeader"),
        step.flag("limitRows") ? Math.max(1, step.integer("limitRowsNumber", 5)) : Long.MAX_VALUE);
  }

  private static Log.Level logLevel(String code) {
    for (Log.Level level : Log.Level.values()) {
      if (code.equalsIgnoreCase("log_level_" + level)) {
        return level;
      }
    }
    return Log.Level.ROWLEVEL;
  }

  private static Step abort(Tag step, KettleFile file) {
    String option =
        step.text(
            "abort_option", step.flag("abort_with_error", true) ? "ABORT_WITH_ERROR" : "ABORT");
    StepContext.Stop how =
        switch (option) {
          case "ABORT" -> StepContext.Stop.NOW;
          case "ABORT_WITH_ERROR" -> StepContext.Stop.NOW_WITH_ERROR;
          case "SAFE_STOP" -> StepContext.Stop.SAFELY;
          default -> throw new Unsupported("the abort option " + option);
        };
    return new Abort(
        how, step.text("row_threshold"), step.text("message"), step.flag("always_log_rows"));
  }
}
