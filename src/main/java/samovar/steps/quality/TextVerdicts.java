package samovar.steps.quality;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import samovar.data.BatchBuilder;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.TextColumn;
import samovar.model.Operator;
import samovar.model.StepContext;
import samovar.steps.BatchMap;
import samovar.steps.InputField;

/**
 * Makes the operator of a step that judges the text of one field, and adds fields for its findings.
 */
final class TextVerdicts {
  private TextVerdicts() {}

  /**
   * {@code judge} gives a value for each of the {@code findings}, and takes null as empty. A
   * finding without a name is left out; the first is the result.
   */
  static Operator operator(
      Schema input,
      String field,
      List<Field> findings,
      String errorCode,
      Function<String, @Nullable Object[]> judge,
      StepContext context) {
    InputField judged = new InputField(field, input, context.conversions());
    Schema all = new Schema(findings);
    int[] wanted =
        IntStream.range(0, findings.size())
            .filter(i -> !findings.get(i).name().isEmpty())
            .toArray();
    Schema added = all.project(wanted);
    Schema output = input.plus(added.fields());
    return new BatchMap(
        output,
        errorCode,
        findings.get(0).name(),
        batch -> {
          TextColumn text = judged.texts(batch);
          BatchBuilder found = new BatchBuilder(all);
          for (int row = 0; row < batch.size(); row++) {
            found.addRow(judge.apply(text.getOrEmpty(row)));
          }
          return batch.plus(
              output, found.build().project(added, wanted).storedColumns(wanted.length));
        });
  }
}
