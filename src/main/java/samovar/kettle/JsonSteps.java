package samovar.kettle;

import java.util.Map;
import samovar.data.Failure;
import samovar.files.Compression;
import samovar.model.Step;
import samovar.steps.input.JsonInput;
import samovar.steps.output.JsonOutput;
import samovar.steps.output.TextFileOutput;

/** Translates JSON input and JSON output. */
final class JsonSteps {
  static final Map<String, StepTranslator> TYPES =
      Map.of("JsonInput", JsonSteps::input, "JsonOutput", JsonSteps::output);

  private JsonSteps() {}

  private static Step input(Tag step, KettleFile unused) {
    return new JsonInput(
        DocumentTags.source(step, "valueField"),
        step.map("fields/field", tag -> DocumentTags.field(tag, tag.text("path"))),
        step.flag("ignoreMissingPath"),
        step.flag("defaultPathLeafToNull", !step.has("defaultPathLeafToNull")),
        step.text("includeNulls", "${KETTLE_JSON_INPUT_INCLUDE_NULLS}"));
  }

  private static Step output(Tag step, KettleFile unused) {
    boolean onlyFile = step.text("operation_type").equalsIgnoreCase("writetofile");
    boolean both = step.text("operation_type").equalsIgnoreCase("both");
    if (!onlyFile && step.text("outputValue").isEmpty()) {
      throw new Failure("the output field has no name");
    }
    return new JsonOutput(
        onlyFile ? "" : step.text("outputValue"),
        onlyFile || both ? destination(step) : null,
        step.text("jsonBloc"),
        step.text("nrRowsInBloc"),
        step.flag("compatibility_mode"),
        step.map(
            "fields/field",
            tag -> new JsonOutput.Member(tag.text("name"), DocumentTags.element(tag))));
  }

  private static TextFileOutput.Destination destination(Tag step) {
    Tag file = step.child("file");
    // Kettle also numbers the files when the size of a block is blank or a variable.
    int blocksPerFile = step.integer("nrRowsInBloc", 1) > 0 ? 1 : 0;
    return DocumentTags.orServlet(
        step,
        new TextFileOutput.Destination(
            file.text("name"),
            "",
            CommonTags.namePattern(file),
            step.text("encoding"),
            Compression.NONE,
            String.valueOf(blocksPerFile),
            file.flag("append"),
            file.flag("create_parent_folder"),
            !file.flag("DoNotOpenNewFileInit"),
            step.flag("AddToResult")));
  }
}
