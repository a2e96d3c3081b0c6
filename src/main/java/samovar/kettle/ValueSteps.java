package samovar.kettle;

import java.util.Map;
import samovar.model.Step;
import samovar.steps.field.Checksum;
import samovar.steps.field.NullIf;
import samovar.steps.field.NumberRange;
import samovar.steps.field.RandomValues;
import samovar.steps.field.SetConstant;
import samovar.steps.field.SetFieldValue;

/** Translates the steps that set a field or work one out from the rest of its row. */
final class ValueSteps {
  static final Map<String, StepTranslator> TYPES =
      Map.of(
          "NullIf", ValueSteps::nullIf,
          "SetValueField", ValueSteps::setFieldValue,
          "SetValueConstant", ValueSteps::setConstant,
          "NumberRange", ValueSteps::numberRange,
          "CheckSum", ValueSteps::checksum,
          "RandomValue", ValueSteps::randomValues);

  private ValueSteps() {}

  private static Step nullIf(Tag step, KettleFile file) {
    return new NullIf(
        step.map("fields/field", tag -> new NullIf.Rule(tag.text("name"), tag.text("value"))));
  }

  private static Step setFieldValue(Tag step, KettleFile file) {
    return new SetFieldValue(
        step.map(
            "fields/field",
            tag -> new SetFieldValue.Copy(tag.text("name"), tag.text("replaceby"))));
  }

  private static Step setConstant(Tag step, KettleFile file) {
    return new SetConstant(
        step.map(
            "fields/field",
            tag ->
                new SetConstant.Assignment(
                    tag.text("name"),
                    tag.text("value"),
                    tag.text("mask"),
                    tag.flag("set_empty_string"))),
        step.flag("usevar"));
  }

  private static Step numberRange(Tag step, KettleFile file) {
    return new NumberRange(
        step.text("inputField"),
        step.text("outputField"),
        step.map(
            "rules/rule",
            tag ->
                new NumberRange.Range(
                    tag.number("lower_bound"), tag.number("upper_bound"), tag.text("value"))),
        step.text("fallBackValue"));
  }

  private static Step checksum(Tag step, KettleFile file) {
    return new Checksum(
        step.names("fields/field"),
        step.text("fieldSeparatorString"),
        step.text("evaluationMethod").isEmpty()
            ? null
            : step.choice("evaluationMethod", Checksum.Reading.BYTES),
        algorithm(step),
        step.text("resultfieldName"),
        step.choice("resultType", Checksum.Form.STRING),
        step.text("compatibilityMode").isEmpty() || step.truth("compatibilityMode"));
  }

  private static Checksum.Algorithm algorithm(Tag step) {
    return switch (step.text("checksumtype")) {
      case "SHA-1" -> Checksum.Algorithm.SHA_1;
      case "SHA-256" -> Checksum.Algorithm.SHA_256;
      default -> step.choice("checksumtype", Checksum.Algorithm.class);
    };
  }

  private static Step randomValues(Tag step, KettleFile file) {
    return new RandomValues(
        step.map(
            "fields/field",
            tag ->
                new RandomValues.Value(
                    tag.text("name"), tag.choice("type", RandomValues.Kind.class))));
  }
}
