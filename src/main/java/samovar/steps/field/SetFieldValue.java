package samovar.steps.field;

import java.util.List;
import java.util.stream.IntStream;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.model.Operator;
import samovar.model.RowWise;
import samovar.model.StepContext;
import samovar.steps.BatchMap;

/** Gives fields the values of other fields of the same type, one after the other. */
public record SetFieldValue(List<Copy> copies) implements RowWise {
  /** Both names may hold variables. */
  public record Copy(String target, String source) {}

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema input = inputs.get(Operator.MAIN);
    int[] targets =
        input.distinctIndexesOf(
            copies.stream().map(copy -> context.resolve(copy.target())).toList());
    int[] origins = IntStream.range(0, input.size()).toArray();
    for (int i = 0; i < targets.length; i++) {
      int source = input.indexOf(context.resolve(copies.get(i).source()));
      requireSameType(input.field(targets[i]), input.field(source));
      origins[targets[i]] = origins[source];
    }
    Schema output = input.eagerAt(targets);
    return new BatchMap(
        output,
        "SetValueField001",
        "",
        batch -> {
          Column[] columns = batch.storedColumns(output.size());
          for (int target : targets) {
            columns[target] = batch.column(origins[target]);
          }
          return new Batch(output, batch.size(), columns);
        });
  }

  private static void requireSameType(Field target, Field source) {
    if (target.type() != source.type()) {
      throw new Failure(
          "'"
              + target.name()
              + "' has the type "
              + target.type()
              + ", but '"
              + source.name()
              + "' has "
              + source.type()
              + ". Give them one type in a Select values step first.");
    }
  }
}
