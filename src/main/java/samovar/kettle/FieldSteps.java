package samovar.kettle;

import java.util.List;
import java.util.Map;
import samovar.data.Format;
import samovar.model.Step;
import samovar.steps.field.AddConstants;
import samovar.steps.field.AddSequence;
import samovar.steps.field.IfNull;
import samovar.steps.field.SelectValues;
import samovar.steps.field.ValueMapper;

/** Translates the steps that select, convert and add fields. */
final class FieldSteps {
  static final Map<String, StepTranslator> TYPES =
      Map.of(
          "SelectValues",
          FieldSteps::selectValues,
          "Calculator",
          CalculatorTags::read,
          "Constant",
          (step, file) -> new AddConstants(CommonTags.constants(step)),
          "Sequence",
          FieldSteps::addSequence,
          "ValueMapper",
          FieldSteps::valueMapper,
          "IfNull",
          FieldSteps::ifNull);

  private FieldSteps() {}

  private static Step selectValues(Tag step, KettleFile file) {
    return new SelectValues(
        step.map("fields/field", FieldSteps::selection),
        step.flag("fields/select_unspecified"),
        step.names("fields/remove"),
        step.map("fields/meta", FieldSteps::change));
  }

  private static SelectValues.Selection selection(Tag tag) {
    return new SelectValues.Selection(
        tag.text("name"),
        tag.text("rename"),
        tag.integer("length", SelectValues.UNCHANGED),
        tag.integer("precision", SelectValues.UNCHANGED));
  }

  private static SelectValues.Change change(Tag tag) {
    Format format =
        Format.UNSET
            .withMask(tag.text("conversion_mask"))
            .withSymbols(
                tag.text("decimal_symbol"),
                tag.text("grouping_symbol"),
                tag.text("currency_symbol"))
            .withEncoding(tag.text("encoding"))
            .withCalendar(tag.text("date_format_locale"), tag.text("date_format_timezone"))
            .withLeniency(tag.truth("date_format_lenient"), tag.truth("lenient_string_to_number"));
    return new SelectValues.Change(
        selection(tag),
        CommonTags.type(tag, "type"),
        format,
        tag.text("storage_type").equals("normal"));
  }

  private static Step addSequence(Tag step, KettleFile file) {
    if (step.flag("use_database")) {
      return DatabaseSteps.sequence(step, file);
    }
    return new AddSequence(
        step.text("valuename"),
        step.text("counter_name"),
        step.text("start_at"),
        step.text("increment_by"),
        step.text("max_value"));
  }

  private static Step valueMapper(Tag step, KettleFile file) {
    return new ValueMapper(
        step.text("field_to_use"),
        step.text("target_field"),
        step.map(
            "fields/field",
            tag -> new ValueMapper.Mapping(tag.text("source_value"), tag.text("target_value"))),
        step.text("non_match_default"));
  }

  private static Step ifNull(Tag step, KettleFile file) {
    if (step.flag("selectFields")) {
      return new IfNull(
          IfNull.Scope.FIELD,
          step.map("fields/field", tag -> replacement(tag, "set_empty_string")));
    }
    if (step.flag("selectValuesType")) {
      return new IfNull(
          IfNull.Scope.TYPE,
          step.map("valuetypes/valuetype", tag -> replacement(tag, "set_type_empty_string")));
    }
    return new IfNull(
        IfNull.Scope.ALL,
        List.of(
            new IfNull.Replacement(
                "",
                step.text("replaceAllByValue"),
                step.text("replaceAllMask"),
                step.flag("setEmptyStringAll"))));
  }

  private static IfNull.Replacement replacement(Tag tag, String emptyFlag) {
    return new IfNull.Replacement(
        tag.text("name"), tag.text("value"), tag.text("mask"), tag.flag(emptyFlag));
  }
}
