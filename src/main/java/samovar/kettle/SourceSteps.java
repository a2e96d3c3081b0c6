package samovar.kettle;

import java.util.Map;
import samovar.data.Type;
import samovar.model.Step;
import samovar.steps.field.GetVariables;
import samovar.steps.input.DataGrid;
import samovar.steps.input.GenerateRows;

/** Translates the steps that make rows without a file or a database. */
final class SourceSteps {
  static final Map<String, StepTranslator> TYPES =
      Map.of(
          "DataGrid",
          SourceSteps::dataGrid,
          "RowGenerator",
          SourceSteps::generateRows,
          "GetVariable",
          SourceSteps::getVariables);

  private SourceSteps() {}

  private static Step dataGrid(Tag step, KettleFile file) {
    return new DataGrid(
        step.map(
            "fields/field",
            tag ->
                new DataGrid.GridField(
                    CommonTags.field(tag, Type.STRING),
                    tag.text("field_null_if"),
                    tag.flag("set_empty_string"))),
        step.map("data/line", line -> line.map("item", Tag::text)));
  }

  private static Step generateRows(Tag step, KettleFile file) {
    GenerateRows.Endless endless =
        new GenerateRows.Endless(
            step.text("interval_in_ms"), step.text("row_time_field"), step.text("last_time_field"));
    return new GenerateRows(
        CommonTags.constants(step), step.text("limit"), step.flag("never_ending") ? endless : null);
  }

  private static Step getVariables(Tag step, KettleFile file) {
    return new GetVariables(
        step.map(
            "fields/field",
            tag ->
                new GetVariables.Variable(
                    CommonTags.field(tag, Type.STRING), tag.text("variable"))));
  }
}
