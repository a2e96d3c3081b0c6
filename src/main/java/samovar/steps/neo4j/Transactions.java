package samovar.steps.neo4j;

import java.util.function.BiConsumer;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Schema;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.StepContext;
import samovar.steps.Settings;

/** The operator of a step that sends its rows to Neo4j a given number at a time. */
final class Transactions implements Operator {
  private final Schema schema;
  private final BiConsumer<Batch, Output> send;
  private final BatchBuilder waiting;
  private final int size;

  Transactions(
      Schema input,
      Schema schema,
      String size,
      StepContext context,
      BiConsumer<Batch, Output> send) {
    this.schema = schema;
    this.send = send;
    this.size = Math.max(1, Settings.integer(size, 1, "the batch size", context));
    waiting = new BatchBuilder(input);
  }

  @Override
  public Schema schema() {
    return schema;
  }

  @Override
  public void accept(int input, Batch batch, Output out) {
    for (int row = 0; row < batch.size(); row++) {
      waiting.copyRow(batch, row);
      if (waiting.size() == size) {
        finish(out);
      }
    }
  }

  @Override
  public void finish(Output out) {
    if (waiting.size() > 0) {
      send.accept(waiting.build(), out);
    }
  }
}
