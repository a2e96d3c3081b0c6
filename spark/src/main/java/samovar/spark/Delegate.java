package samovar.spark;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Schema;
import samovar.model.Counters;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Split;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.model.Transformation.Hop;
import samovar.model.Transformation.Node;
import samovar.parallel.Cancelled;

/**
 * Stands for a step that Spark runs. It sends off the rows that the driver's steps give it, runs
 * its stage if it is the first of one, and fetches the rows that the driver's steps read. The hops
 * between delegates carry no rows, and only make each wait for those before it.
 */
record Delegate(Node node, Delegation delegation) implements Step {
  @Override
  public Merging merging() {
    return Merging.INPUT_FOR_EACH_HOP;
  }

  @Override
  public List<String> targets() {
    return delegation.plan().placement().next(node);
  }

  @Override
  public boolean readsFields() {
    return false;
  }

  @Override
  public boolean readsFiles() {
    return node.step().readsFiles();
  }

  @Override
  public void prepare(StepContext context) {
    if (!(node.step().split() instanceof Split.ByCopies)) { // That would open a file.
      node.step().prepare(context);
    }
    delegation.driverFor(context).spark(); // If it cannot start, no row is to move.
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Driver driver = delegation.driverFor(context);
    Map<Integer, Upload> uploads = new HashMap<>();
    for (int input = 1; input < inputs.size(); input++) {
      if (!delegation.plan().isOnSpark(context.inputName(input))) {
        uploads.put(input, new Upload(inputs.get(input), driver));
      }
    }
    return new Operator() {
      @Override
      public @Nullable Schema schema() {
        return null;
      }

      @Override
      public void accept(int input, Batch batch, Output out) {
        usingSpark(context, () -> requireNonNull(uploads.get(input)).add(batch));
      }

      @Override
      public void finish(Output out) {
        usingSpark(
            context,
            () -> {
              uploads.forEach(
                  (input, rows) ->
                      delegation.put(new Hop(context.inputName(input), node.name()), rows.dealt()));
              if (!delegation.plan().stageFrom(node.name()).isEmpty()) {
                new Stage(node, delegation, driver).run();
              }
              deliver(driver, out);
            });
      }
    };
  }

  private void usingSpark(StepContext context, Runnable work) {
    try {
      work.run();
    } catch (TaskFailure problem) {
      delegation.fail(problem, context);
      throw new Cancelled();
    } catch (RuntimeException e) {
      throw e;
    } catch (Exception e) { // Scala throws checked exceptions, which the engine does not expect.
      throw Cluster.failureOf(e);
    }
  }

  private void deliver(Driver driver, Output out) {
    Consumer<Batch> tap = delegation.tapOf(node.name());
    if (tap != null) {
      Download.batches(delegation.rowsOf(Chain.tapOf(node.name())), driver, tap);
    }
    Map<Integer, Dataset> byPort = new LinkedHashMap<>();
    for (String target : targets()) {
      if (!delegation.plan().isOnSpark(target)) {
        byPort.put(1 + targets().indexOf(target), delegation.rowsOf(new Hop(node.name(), target)));
      }
    }
    byPort.forEach((port, rows) -> out.announce(port, rows.schema()));
    Counters counters = driver.context().counters();
    byPort.forEach(
        (port, rows) ->
            Download.batches(
                rows,
                driver,
                batch -> {
                  // The tasks have counted these rows.
                  long written = counters.get(Counters.Kind.WRITTEN);
                  out.emit(port, batch);
                  counters.add(
                      Counters.Kind.WRITTEN, written - counters.get(Counters.Kind.WRITTEN));
                }));
  }
}
