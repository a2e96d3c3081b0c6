package samovar.spark;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.model.Resources;
import samovar.model.StepContext;
import samovar.model.Transformation;
import samovar.model.Transformation.Hop;
import samovar.model.Transformation.Node;

/** What the {@link Delegate}s of one execution share. Safe for several threads. */
final class Delegation implements AutoCloseable {
  private final Plan plan;
  private final Cluster cluster;
  private final Map<String, StepContext> contexts = new ConcurrentHashMap<>();
  private final Map<String, Consumer<Batch>> taps = new ConcurrentHashMap<>();
  private final Map<Hop, Dataset> datasets = new ConcurrentHashMap<>();
  private final Resources held = new Resources();

  Delegation(Plan plan, Cluster cluster) {
    this.plan = plan;
    this.cluster = cluster;
  }

  Plan plan() {
    return plan;
  }

  /** The transformation that the driver runs. It keeps all names and hops. */
  Transformation transformation() {
    List<Node> nodes = new ArrayList<>(plan.transformation().steps());
    nodes.replaceAll(
        node ->
            plan.isOnSpark(node.name())
                ? new Node(
                    node.name(), node.type(), new Delegate(node, this), "1", true, null, null)
                : node);
    return plan.transformation().withSteps(nodes, plan.transformation().hops());
  }

  /** For each delegate, before any starts. */
  void enrol(StepContext delegate, @Nullable Consumer<Batch> tap) {
    contexts.put(delegate.stepName(), delegate);
    if (tap != null) {
      taps.put(delegate.stepName(), tap);
    }
  }

  StepContext contextOf(String step) {
    return requireNonNull(contexts.get(step));
  }

  @Nullable Consumer<Batch> tapOf(String step) {
    return taps.get(step);
  }

  Driver driverFor(StepContext delegate) {
    return new Driver(cluster, delegate, held);
  }

  void put(Hop hop, Dataset rows) {
    datasets.put(hop, rows);
  }

  /** The rows of a hop into or out of a stage, once the step before it has ended. */
  Dataset rowsOf(Hop hop) {
    return requireNonNull(datasets.get(hop));
  }

  /** Fails the step that a task has blamed, or else the one whose delegate was waiting. */
  void fail(TaskFailure problem, StepContext waiting) {
    contexts.getOrDefault(problem.step(), waiting).fail(problem.forDriver());
  }

  @Override
  public void close() {
    held.close();
  }
}
