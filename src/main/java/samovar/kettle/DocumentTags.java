package samovar.kettle;

import samovar.files.FileSelection;
import samovar.steps.input.DocumentSource;
import samovar.steps.input.PathField;
import samovar.steps.output.TextFileOutput;

/** Reads the tags that the steps for JSON and XML have in common. */
final class DocumentTags {
  private DocumentTags() {}

  /** {@code fieldTag} names the field that holds or names the documents. */
  static DocumentSource source(Tag step, String fieldTag) {
    String field = CommonTags.fieldIf(step, "IsInFields", fieldTag);
    boolean namesFile = step.flag("IsAFile");
    return new DocumentSource(
        new FileSelection(
            FileTags.list(step.child("file")),
            namesFile ? field : "",
            true,
            step.flag("addresultfile")),
        namesFile ? "" : field,
        step.flag("readurl"),
        step.flag("removeSourceField"),
        !step.flag("doNotFailIfNoFile"),
        step.flag("IsIgnoreEmptyFile"),
        FileTags.extras(step));
  }

  static PathField field(Tag tag, String path) {
    return new PathField(FileTags.field(tag), path, !tag.text("repeat").equalsIgnoreCase("N"));
  }

  /** Where an output step writes: to its {@code files}, unless it is told to use the servlet. */
  static TextFileOutput.Destination orServlet(Tag step, TextFileOutput.Destination files) {
    return step.flag("file/servlet_output") ? files.toStandardOutput() : files;
  }

  /** The name under which a field is written. */
  static String element(Tag field) {
    return field.text("element", field.text("name"));
  }
}
