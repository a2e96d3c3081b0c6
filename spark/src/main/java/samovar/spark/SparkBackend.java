package samovar.spark;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.engine.Backend;
import samovar.engine.Engine;
import samovar.engine.Outcome;
import samovar.model.Invocation;
import samovar.model.Job;
import samovar.model.Log;
import samovar.model.Observer;
import samovar.model.Result;
import samovar.model.StepContext;
import samovar.model.Transformation;
import samovar.model.Variables;

/**
 * The driver runs each transformation on the ordinary engine, with a {@link Delegate} in place of
 * each step that Spark runs. So the engine schedules the stages, and failures, counters, log tables
 * and results take their usual way.
 */
record SparkBackend(Cluster cluster) implements Backend {
  @Override
  public Outcome execute(Engine engine, Transformation transformation, Invocation invocation) {
    Plan plan =
        new Plan(
            transformation,
            transformation.variablesFor(invocation.caller(), invocation.parameters()));
    Log log = invocation.log().about(transformation.name());
    plan.describe().forEach(log::basic);
    try (Delegation delegation = new Delegation(plan, cluster)) {
      Transformation delegated = delegation.transformation();
      return engine
          .observedBy(new Disguise(engine.observer(), transformation, delegated, delegation))
          .execute(delegated, invocation);
    }
  }

  @Override
  public List<String> explain(Transformation transformation, Variables variables) {
    return new Plan(transformation, variables).describe();
  }

  /** Shows the observer the transformation as it was written. */
  private record Disguise(
      Observer observer, Transformation written, Transformation delegated, Delegation delegation)
      implements Observer {
    @Override
    public void started(Transformation transformation, List<? extends CopyStatus> copies) {
      observer.started(isDelegated(transformation) ? written : transformation, copies);
    }

    @Override
    public void ended(Transformation transformation, List<? extends CopyStatus> copies) {
      observer.ended(isDelegated(transformation) ? written : transformation, copies);
    }

    @Override
    public void carried(Path file, Transformation.Hop hop, long rows) {
      observer.carried(file, hop, rows);
    }

    @Override
    public void started(Job job, String entry) {
      observer.started(job, entry);
    }

    @Override
    public void ended(Job job, String entry, Result result, long nanos) {
      observer.ended(job, entry, result, nanos);
    }

    /** A delegate emits only what the driver's steps read, so it feeds its tap itself. */
    @Override
    public @Nullable Consumer<Batch> tap(StepContext copy) {
      Consumer<Batch> tap = observer.tap(copy);
      if (isDelegated(copy.transformation()) && delegation.plan().isOnSpark(copy.stepName())) {
        delegation.enrol(copy, tap);
        return null;
      }
      return tap;
    }

    @SuppressWarnings("ReferenceEquality") // A step may call an equal one, which runs locally.
    private boolean isDelegated(Transformation transformation) {
      return transformation == delegated;
    }
  }
}
