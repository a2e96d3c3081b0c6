package samovar.steps.join;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Schema;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.spill.BatchStore;
import samovar.spill.MemoryBudget;
import samovar.steps.Source;
import samovar.steps.condition.Condition;
import samovar.steps.condition.RowTest;

/**
 * Gives every combination of a row from each step before it; the last input varies fastest.
 *
 * @param mainSource the step whose rows come first and are not held; the first hop's if none has
 *     this name
 * @param condition what a combination must pass, if anything
 */
public record JoinRows(String mainSource, @Nullable Condition condition) implements Step {
  @Override
  public Merging merging() {
    return Merging.INPUT_FOR_EACH_HOP;
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    List<Integer> order = new ArrayList<>(IntStream.range(1, inputs.size()).boxed().toList());
    for (int i = 0; i < order.size(); i++) {
      if (context.inputName(i + 1).equalsIgnoreCase(mainSource)) {
        Collections.swap(order, 0, i);
      }
    }
    return order.isEmpty()
        ? new Source(Schema.EMPTY, out -> {})
        : new Combining(inputs, order, context);
  }

  /** The rows of an input other than the main one, and their pairing with all that comes before. */
  private static final class Stage {
    private final JoinedRows pairs;
    private final BatchBuilder gathered;
    private final BatchStore overflow;
    private final MemoryBudget.Reservation memory;
    private @Nullable Batch inMemory;

    Stage(Schema before, Schema own, StepContext context) {
      pairs = new JoinedRows(List.of(before, own), context.batchRows());
      gathered = new BatchBuilder(own);
      overflow = context.own(new BatchStore(context.run().spill()));
      memory = context.own(context.run().spill().budget().reserve());
    }

    /**
     * Rows are read once for each row before them, so they stay columns for as long as they may.
     */
    void hold(Batch batch) {
      long bytes = gathered.bytesUsed() + batch.bytesUsed();
      if (overflow.isEmpty() && bytes < 1 << 30 && memory.tryResize(3 * bytes)) {
        gathered.copyAll(batch);
      } else {
        overflow.add(batch);
      }
    }

    void combine(Batch lefts, Consumer<Batch> out) {
      if (inMemory == null) {
        inMemory = gathered.build();
      }
      pairs.use(JoinedRows.LEFT, lefts, out);
      for (int row = 0; row < lefts.size(); row++) {
        int left = row;
        pairs.addAll(left, inMemory, 0, inMemory.size(), out);
        overflow.forEach(part -> pairs.addAll(left, part, 0, part.size(), out));
      }
      pairs.flush(out);
    }
  }

  private final class Combining implements Operator {
    private final int main;
    private final Map<Integer, Stage> stages = new LinkedHashMap<>();
    private final List<Stage> inOrder;
    private final Deque<Integer> unread;
    private final Schema schema;
    private final @Nullable RowTest test;

    Combining(List<Schema> inputs, List<Integer> order, StepContext context) {
      main = order.get(0);
      unread = new ArrayDeque<>(order.subList(1, order.size()));
      Schema sofar = inputs.get(main);
      for (int input : unread) {
        Stage stage = new Stage(sofar, inputs.get(input), context);
        stages.put(input, stage);
        sofar = stage.pairs.schema();
      }
      inOrder = List.copyOf(stages.values());
      schema = sofar;
      test = condition == null ? null : condition.bind(schema, context);
    }

    @Override
    public Schema schema() {
      return schema;
    }

    @Override
    public int wants() {
      return unread.isEmpty() ? main : unread.element();
    }

    @Override
    public void accept(int input, Batch batch, Output out) {
      if (input == main) {
        combine(0, batch, out);
      } else {
        requireNonNull(stages.get(input)).hold(batch);
      }
    }

    @Override
    public void ended(int input, Output out) {
      unread.remove(input);
    }

    private void combine(int stage, Batch rows, Output out) {
      if (stage < inOrder.size()) {
        inOrder.get(stage).combine(rows, wider -> combine(stage + 1, wider, out));
        return;
      }
      boolean[] passed = test == null ? null : test.test(rows);
      out.emit(passed == null ? rows : rows.filter(row -> passed[row]));
    }
  }
}
