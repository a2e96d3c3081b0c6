package samovar.kettle;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import samovar.data.Type;
import samovar.model.Step;
import samovar.steps.join.AppendStreams;
import samovar.steps.join.JoinRows;
import samovar.steps.join.MergeJoin;
import samovar.steps.join.MergeRows;
import samovar.steps.join.MultiwayMergeJoin;
import samovar.steps.join.SortedMerge;
import samovar.steps.join.StreamLookup;

/** Translates the steps that combine streams. */
final class JoinSteps {
  static final Map<String, StepTranslator> TYPES =
      Map.of(
          "MergeJoin", JoinSteps::mergeJoin,
          "StreamLookup", JoinSteps::streamLookup,
          "MultiwayMergeJoin", JoinSteps::multiwayMergeJoin,
          "MergeRows", JoinSteps::mergeRows,
          "JoinRows", JoinSteps::joinRows,
          "SortedMerge", JoinSteps::sortedMerge,
          "Append",
              (step, file) ->
                  new AppendStreams(List.of(step.text("head_name"), step.text("tail_name"))),
          "PrioritizeStreams", (step, file) -> new AppendStreams(step.names("steps/step")));

  private JoinSteps() {}

  private static Step mergeJoin(Tag step, KettleFile file) {
    return new MergeJoin(
        step.choice("join_type", MergeJoin.Kind.class),
        step.text("step1"),
        step.map("keys_1/key", Tag::text),
        step.text("step2"),
        step.map("keys_2/key", Tag::text));
  }

  /** A source whose hop is disabled is left out. */
  private static Step multiwayMergeJoin(Tag step, KettleFile file) {
    List<String> keys = step.map("keys/key", Tag::text);
    List<MultiwayMergeJoin.Input> inputs = new ArrayList<>();
    for (int i = 0; i < Math.min(keys.size(), step.integer("number_input", 0)); i++) {
      String source = step.text("step" + i);
      if (!file.hasDisabledHop(source, step.text("name"))) {
        inputs.add(new MultiwayMergeJoin.Input(source, List.of(keys.get(i).split(",", -1))));
      }
    }
    return new MultiwayMergeJoin(
        inputs, step.choice("join_type", MergeJoin.Kind.class) != MergeJoin.Kind.INNER);
  }

  private static Step mergeRows(Tag step, KettleFile file) {
    return new MergeRows(
        step.text("reference"),
        step.text("compare"),
        step.map("keys/key", Tag::text),
        step.map("values/value", Tag::text),
        step.text("flag_field"));
  }

  private static Step joinRows(Tag step, KettleFile file) {
    Tag condition = step.child("compare/condition");
    boolean blank =
        condition.all("conditions/condition").isEmpty() && condition.text("leftvalue").isEmpty();
    return new JoinRows(step.text("main"), blank ? null : ConditionTags.read(condition));
  }

  private static Step sortedMerge(Tag step, KettleFile file) {
    return new SortedMerge(
        step.map(
            "fields/field", tag -> new SortedMerge.Key(tag.text("name"), !tag.flag("ascending"))));
  }

  private static Step streamLookup(Tag step, KettleFile file) {
    return new StreamLookup(
        step.text("from"),
        step.map("lookup/key", key -> new StreamLookup.Key(key.text("name"), key.text("field"))),
        step.map("lookup/value", JoinSteps::lookupValue));
  }

  private static StreamLookup.Value lookupValue(Tag value) {
    Type type = CommonTags.type(value, "type");
    return new StreamLookup.Value(
        value.text("name"),
        value.text("rename", value.text("name")),
        value.text("default"),
        type == Type.NONE ? Type.STRING : type);
  }
}
