package samovar.kettle;

import java.util.List;
import java.util.Map;
import samovar.data.Field;
import samovar.data.Type;
import samovar.files.FileList;
import samovar.files.FileSelection;
import samovar.model.Step;
import samovar.steps.input.AccessInput;
import samovar.steps.input.Deserialize;
import samovar.steps.input.LoadFileContent;
import samovar.steps.input.PropertyInput;
import samovar.steps.input.RepeatingField;
import samovar.steps.input.XBaseInput;
import samovar.steps.input.YamlInput;
import samovar.steps.output.PropertyOutput;
import samovar.steps.output.Serialize;

/** Translates the steps for whole files, properties, YAML, dBase, Access and serialized rows. */
final class SmallFormatSteps {
  static final Map<String, StepTranslator> TYPES =
      Map.of(
          "LoadFileInput", SmallFormatSteps::loadContent,
          "PropertyInput", SmallFormatSteps::propertyInput,
          "PropertyOutput", SmallFormatSteps::propertyOutput,
          "YamlInput", SmallFormatSteps::yamlInput,
          "XBaseInput", SmallFormatSteps::xbaseInput,
          "AccessInput", SmallFormatSteps::accessInput,
          "CubeInput",
              (step, file) ->
                  new Deserialize(
                      step.text("file/name"), step.text("limit"), step.flag("addfilenameresult")),
          "CubeOutput",
              (step, file) ->
                  new Serialize(
                      step.text("file/name"),
                      !step.flag("file/do_not_open_newfile_init"),
                      step.flag("file/add_to_result_filenames")));

  private SmallFormatSteps() {}

  private static Step loadContent(Tag step, KettleFile file) {
    return new LoadFileContent(
        FileTags.selection(
            step, step.textIf("IsInFields", "DynamicFilenameField"), step.flag("addresultfile")),
        step.map("fields/field", SmallFormatSteps::contentPart),
        step.text("encoding"),
        step.flag("IsIgnoreEmptyFile"),
        step.flag("IsIgnoreMissingPath"),
        FileTags.extras(step));
  }

  private static LoadFileContent.Part contentPart(Tag tag) {
    boolean isSize = tag.text("element_type").equalsIgnoreCase("size");
    Field field = CommonTags.field(tag, isSize ? Type.INTEGER : Type.STRING);
    return new LoadFileContent.Part(new RepeatingField(field, tag.flag("repeat", true)), isSize);
  }

  private static Step propertyInput(Tag step, KettleFile file) {
    return new PropertyInput(
        FileTags.selection(
            step, step.textIf("filefield", "filename_Field"), step.flag("isaddresult", true)),
        step.text("file_type").equalsIgnoreCase("ini"),
        step.text("encoding"),
        step.text("section"),
        step.textIf("ini_section", "ini_section_field"),
        step.flag("resolvevaluevariable"),
        step.map(
            "fields/field",
            tag ->
                new PropertyInput.Part(
                    new RepeatingField(FileTags.field(tag), tag.flag("repeat")),
                    !tag.text("column").equalsIgnoreCase("value"))),
        FileTags.extras(step));
  }

  private static Step propertyOutput(Tag step, KettleFile file) {
    return new PropertyOutput(
        step.text("keyfield"),
        step.text("valuefield"),
        step.text("comment"),
        step.text("file/name"),
        CommonTags.namePattern(step.child("file")),
        step.textIf("fileNameInField", "fileNameField"),
        step.flag("file/append"),
        step.flag("file/create_parent_folder"),
        step.flag("file/AddToResult"));
  }

  private static Step yamlInput(Tag step, KettleFile file) {
    String field = step.textIf("IsInFields", "YamlField");
    return new YamlInput(
        FileTags.selection(step, step.flag("IsAFile") ? field : "", step.flag("addresultfile")),
        step.flag("IsAFile") ? "" : field,
        step.text("encoding"),
        step.map("fields/field", tag -> new YamlInput.Part(FileTags.field(tag), tag.text("path"))),
        step.flag("IsIgnoreEmptyFile"),
        step.flag("doNotFailIfNoFile"),
        FileTags.extras(step));
  }

  private static Step accessInput(Tag step, KettleFile file) {
    return new AccessInput(
        FileTags.selection(
            step, step.textIf("filefield", "filename_Field"), step.flag("isaddresult", true)),
        step.text("table_name"),
        step.map(
            "fields/field",
            tag ->
                new AccessInput.Part(
                    FileTags.field(tag), tag.text("attribut"), tag.flag("repeat"))),
        step.textIf("tablename", "tablename_field"),
        FileTags.extras(step));
  }

  private static Step xbaseInput(Tag step, KettleFile file) {
    FileList list =
        new FileList(List.of(new FileList.Entry(step.text("file_dbf"), "", "", true, false)));
    return new XBaseInput(
        new FileSelection(list, step.textIf("accept_filenames", "accept_field"), false, true),
        step.text("charset_name"),
        step.textIf("add_rownr", "field_rownr"),
        step.textIf("include", "include_field"),
        step.integer("limit", 0));
  }
}
