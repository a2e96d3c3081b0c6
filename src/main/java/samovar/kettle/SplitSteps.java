package samovar.kettle;

import java.util.Map;
import java.util.regex.Pattern;
import samovar.data.Field;
import samovar.data.Format;
import samovar.data.Trim;
import samovar.data.Type;
import samovar.model.Step;
import samovar.model.Unsupported;
import samovar.steps.text.ConcatFields;
import samovar.steps.text.ParsedField;
import samovar.steps.text.RegexEvaluation;
import samovar.steps.text.SplitFields;
import samovar.steps.text.SplitToRows;

/** Translates the steps that take text apart or join it. */
final class SplitSteps {
  static final Map<String, StepTranslator> TYPES =
      Map.of(
          "ConcatFields", SplitSteps::concatFields,
          "FieldSplitter", SplitSteps::splitFields,
          "SplitFieldToRows3", SplitSteps::splitToRows,
          "RegexEval", SplitSteps::regexEvaluation);

  private SplitSteps() {}

  private static Step concatFields(Tag step, KettleFile file) {
    if (step.flag("footer") && step.integer("file/splitevery", 0) > 0) {
      throw new Unsupported("Concat fields with a footer every so many rows");
    }
    Tag own = step.child("ConcatFields");
    return new ConcatFields(
        TextFileSteps.lineFormat(step),
        Field.of(own.text("targetFieldName"), Type.STRING)
            .withFormat(Format.UNSET.withEncoding(step.text("encoding")))
            .withSize(own.integer("targetFieldLength", 0), 0),
        own.flag("removeSelectedFields"),
        step.flag("header") && !step.flag("file/append"),
        step.flag("footer"),
        step.text("endedLine"));
  }

  private static Step splitFields(Tag step, KettleFile file) {
    return new SplitFields(
        step.text("splitfield"),
        step.text("delimiter"),
        step.text("enclosure"),
        step.map(
            "fields/field",
            tag ->
                new SplitFields.Target(
                    parsedField(tag, Type.NONE), tag.text("id"), tag.flag("idrem"))));
  }

  private static Step splitToRows(Tag step, KettleFile file) {
    return new SplitToRows(
        step.text("splitfield"),
        step.text("delimiter"),
        step.flag("delimiter_is_regex"),
        step.text("newfield"),
        step.flag("rownum") ? step.text("rownum_field") : null,
        step.flag("resetrownumber"));
  }

  private static Step regexEvaluation(Tag step, KettleFile file) {
    int flags =
        (step.flag("canoneq") ? Pattern.CANON_EQ : 0)
            | (step.flag("caseinsensitive") ? Pattern.CASE_INSENSITIVE : 0)
            | (step.flag("comment") ? Pattern.COMMENTS : 0)
            | (step.flag("dotall") ? Pattern.DOTALL : 0)
            | (step.flag("multiline") ? Pattern.MULTILINE : 0)
            | (step.flag("unicode") ? Pattern.UNICODE_CASE : 0)
            | (step.flag("unix") ? Pattern.UNIX_LINES : 0);
    return new RegexEvaluation(
        step.text("matcher"),
        step.text("script"),
        step.flag("usevar"),
        flags,
        step.text("resultfieldname"),
        step.flag("allowcapturegroups")
            ? step.map("fields/field", tag -> parsedField(tag, Type.STRING))
            : null,
        step.flag("replacefields"));
  }

  private static ParsedField parsedField(Tag tag, Type whenUntyped) {
    Field field = CommonTags.field(tag, whenUntyped);
    return new ParsedField(
        field.withFormat(field.format().withTrim(tag.choice("trimtype", Trim.NONE))),
        tag.text("nullif"),
        tag.text("ifnull"));
  }
}
