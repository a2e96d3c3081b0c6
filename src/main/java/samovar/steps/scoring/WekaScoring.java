package samovar.steps.scoring;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.files.InputFile;
import samovar.model.Operator;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.model.Unforeseeable;
import samovar.steps.BatchMap;
import samovar.steps.scoring.WekaModel.Attribute;

/**
 * Adds what a Weka model predicts. Attributes take the fields of their names, and are missing if
 * there is none of a fitting type.
 *
 * @param modelFile may hold variables
 * @param givesShares whether there is a probability for each outcome, rather than the likeliest one
 */
public record WekaScoring(String modelFile, boolean givesShares) implements Step {
  private interface Reader {
    double read(Batch batch, int row);
  }

  @Override
  public boolean readsFiles() {
    return true;
  }

  @Override
  public void check(StepContext context) {
    Weka.of(context);
  }

  /** Reading a model runs its code. */
  @Override
  public Schema foresee(List<Schema> inputs, StepContext context) {
    throw new Unforeseeable();
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema input = inputs.get(Operator.MAIN);
    WekaModel model = WekaModel.read(InputFile.named(context.resolve(modelFile), context), context);
    Attribute target = model.clusters() ? null : model.target();
    List<Reader> readers =
        model.attributes().stream()
            .map(one -> readerFor(one, one.equals(target), input, context))
            .toList();
    Schema output = input.plus(target == null ? clusterFields(model) : classFields(target));
    return new BatchMap(
        output,
        "WekaScoring001",
        batch -> {
          BatchBuilder rows = new BatchBuilder(output);
          for (int row = 0; row < batch.size(); row++) {
            context.cancellation().check();
            double[] values = new double[readers.size()];
            for (int i = 0; i < values.length; i++) {
              values[i] = readers.get(i).read(batch, row);
            }
            rows.copyRow(batch, row, outcome(model.score(values), target));
          }
          return rows.build();
        });
  }

  private List<Field> clusterFields(WekaModel model) {
    if (!givesShares) {
      return List.of(Field.of("cluster#_predicted", Type.NUMBER));
    }
    return IntStream.range(0, model.clusterCount())
        .mapToObj(i -> Field.of("cluster_" + i + "_predicted_prob", Type.NUMBER))
        .toList();
  }

  private List<Field> classFields(Attribute target) {
    if (target.isNumeric() || !givesShares) {
      return List.of(
          Field.of(target.name() + "_predicted", target.isNumeric() ? Type.NUMBER : Type.STRING));
    }
    return target.labels().stream()
        .map(label -> Field.of(target.name() + ":" + label + "_predicted_prob", Type.NUMBER))
        .toList();
  }

  private @Nullable Object[] outcome(double[] shares, @Nullable Attribute target) {
    if (givesShares || (target != null && target.isNumeric())) {
      return Arrays.stream(shares).boxed().toArray();
    }
    int best = 0;
    for (int i = 1; i < shares.length; i++) {
      best = shares[i] > shares[best] ? i : best;
    }
    if (target == null) {
      return new @Nullable Object[] {shares[best] > 0 ? Double.valueOf(best) : null};
    }
    return new Object[] {shares[best] > 0 ? target.labels().get(best) : "Unable to predict"};
  }

  private static Reader readerFor(
      Attribute attribute, boolean isTarget, Schema input, StepContext context) {
    int index = input.names().indexOf(attribute.name());
    Type type = index < 0 ? Type.BINARY : input.field(index).type();
    if (attribute.isNumeric() ? !type.isNumeric() && type != Type.BOOLEAN : !type.isText()) {
      if (!isTarget) {
        String kind = attribute.isNumeric() ? "numeric" : "String";
        context
            .log()
            .warn(
                "no %s field is named '%s', so the model goes without it"
                    .formatted(kind, attribute.name()));
      }
      return (batch, row) -> Double.NaN;
    }
    ToDoubleFunction<Object> encoder = encoderFor(attribute);
    return (batch, row) ->
        batch.column(index).isNullOrEmpty(row)
            ? Double.NaN
            : encoder.applyAsDouble(batch.column(index).get(row));
  }

  private static ToDoubleFunction<Object> encoderFor(Attribute attribute) {
    if (attribute.isNumeric()) {
      return value ->
          value instanceof Boolean flag ? (flag ? 1 : 0) : ((Number) value).doubleValue();
    }
    if (attribute.labels().isEmpty()) {
      return text -> {
        Weka.call(attribute.own(), "setStringValue", text);
        return 0;
      };
    }
    Map<Object, Double> codes = new HashMap<>();
    attribute.labels().forEach(label -> codes.put(label, (double) codes.size()));
    return label -> codes.getOrDefault(label, Double.NaN);
  }
}
