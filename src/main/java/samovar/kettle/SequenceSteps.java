package samovar.kettle;

import java.util.Map;
import java.util.concurrent.TimeUnit;
import samovar.model.Step;
import samovar.steps.flow.Delay;
import samovar.steps.flow.DetectEmptyStream;
import samovar.steps.flow.ReservoirSampling;
import samovar.steps.window.AnalyticQuery;
import samovar.steps.window.ChangingSequence;
import samovar.steps.window.LastRow;
import samovar.steps.window.PreviousRow;

/** Translates the steps that go by the place of a row in its stream. */
final class SequenceSteps {
  static final Map<String, StepTranslator> TYPES =
      Map.of(
          "AnalyticQuery", SequenceSteps::analyticQuery,
          "GetPreviousRowField", SequenceSteps::previousRow,
          "FieldsChangeSequence", SequenceSteps::changingSequence,
          "DetectLastRow", (step, file) -> new LastRow(step.text("resultfieldname")),
          "DetectEmptyStream", (step, file) -> new DetectEmptyStream(),
          "Delay",
              (step, file) ->
                  new Delay(step.text("timeout"), step.choice("scaletime", TimeUnit.SECONDS)),
          "ReservoirSampling", SequenceSteps::reservoirSampling);

  private SequenceSteps() {}

  private static Step analyticQuery(Tag step, KettleFile file) {
    return new AnalyticQuery(
        step.names("group/field"), step.map("fields/field", SequenceSteps::lookup));
  }

  private static AnalyticQuery.Lookup lookup(Tag tag) {
    int rows = (int) tag.number("valuefield");
    return new AnalyticQuery.Lookup(
        tag.text("aggregate"),
        tag.text("subject"),
        tag.text("type").equalsIgnoreCase("LAG") ? -(long) rows : rows);
  }

  private static Step previousRow(Tag step, KettleFile file) {
    return new PreviousRow(
        step.map(
            "fields/field",
            tag -> new PreviousRow.Copy(tag.text("in_stream_name"), tag.text("out_stream_name"))));
  }

  private static Step changingSequence(Tag step, KettleFile file) {
    return new ChangingSequence(
        step.names("fields/field"),
        step.text("resultfieldName"),
        step.text("start"),
        step.text("increment"));
  }

  private static Step reservoirSampling(Tag step, KettleFile file) {
    return new ReservoirSampling(
        step.text("reservoir_sampling/sample_size", "100"),
        step.text("reservoir_sampling/seed", "1"));
  }
}
