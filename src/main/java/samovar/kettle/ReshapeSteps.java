package samovar.kettle;

import java.util.Map;
import samovar.data.Field;
import samovar.data.Format;
import samovar.model.Step;
import samovar.steps.reshape.CloneRow;
import samovar.steps.reshape.ClosureGenerator;
import samovar.steps.reshape.Denormaliser;
import samovar.steps.reshape.Flattener;
import samovar.steps.reshape.Normaliser;

/** Translates the steps that turn rows into fields, fields into rows, or one row into many. */
final class ReshapeSteps {
  static final Map<String, StepTranslator> TYPES =
      Map.of(
          "Normaliser", ReshapeSteps::normaliser,
          "Denormaliser", ReshapeSteps::denormaliser,
          "Flattener", ReshapeSteps::flattener,
          "Flatterner", ReshapeSteps::flattener,
          "CloneRow", ReshapeSteps::cloneRow,
          "ClosureGenerator", ReshapeSteps::closureGenerator);

  private ReshapeSteps() {}

  private static Step normaliser(Tag step, KettleFile file) {
    return new Normaliser(
        step.text("typefield"),
        step.map(
            "fields/field",
            tag -> new Normaliser.Move(tag.text("name"), tag.text("value"), tag.text("norm"))));
  }

  private static Step denormaliser(Tag step, KettleFile file) {
    return new Denormaliser(
        step.names("group/field"),
        step.text("key_field"),
        step.map("fields/field", ReshapeSteps::target));
  }

  private static Denormaliser.Target target(Tag tag) {
    Format format =
        Format.UNSET
            .withMask(tag.text("target_format"))
            .withSymbols(
                tag.text("target_decimal_symbol"),
                tag.text("target_grouping_symbol"),
                tag.text("target_currency_symbol"));
    return new Denormaliser.Target(
        Field.of(tag.text("target_name"), CommonTags.type(tag, "target_type"))
            .withFormat(format)
            .withSize(tag.integer("target_length", -1), tag.integer("target_precision", -1)),
        tag.text("field_name"),
        tag.text("key_value"),
        tag.text("target_null_string"),
        tag.choice("target_aggregation_type", Denormaliser.Aggregation.NONE));
  }

  private static Step flattener(Tag step, KettleFile file) {
    return new Flattener(step.text("field_name"), step.names("fields/field"));
  }

  private static Step cloneRow(Tag step, KettleFile file) {
    return new CloneRow(
        step.text("nrclones"),
        step.flag("nrcloneinfield") ? step.text("nrclonefield") : null,
        step.flag("addcloneflag") ? step.text("cloneflagfield") : null,
        step.flag("addclonenum") ? step.text("clonenumfield") : null);
  }

  private static Step closureGenerator(Tag step, KettleFile file) {
    return new ClosureGenerator(
        step.text("parent_id_field"),
        step.text("child_id_field"),
        step.text("distance_field"),
        step.flag("is_root_zero"));
  }
}
