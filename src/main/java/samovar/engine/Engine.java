package samovar.engine;

import java.util.function.BiFunction;
import samovar.data.Failure;
import samovar.model.Invocation;
import samovar.model.Job;
import samovar.model.Observer;
import samovar.model.Result;
import samovar.model.ResultCollector;
import samovar.model.Run;
import samovar.model.Transformation;
import samovar.model.Unsupported;

/** Runs the transformations of one run, any number of them at once. */
public final class Engine {
  private final Run run;
  private final Observer observer;
  private final BiFunction<Job, Invocation, Result> jobs;

  /** The {@code jobs} run those that steps call. */
  public Engine(Run run, Observer observer, BiFunction<Job, Invocation, Result> jobs) {
    this.run = run;
    this.observer = observer;
    this.jobs = jobs;
  }

  /** Returns when all steps have ended. */
  public Outcome execute(Transformation transformation, Invocation invocation) {
    Execution execution;
    try {
      execution = new Execution(this, Scope.of(transformation, invocation, null), false);
    } catch (Failure problem) {
      invocation
          .log()
          .about(transformation.name())
          .error(transformation.file().getFileName() + ": " + problem.getMessage());
      return new Outcome(
          problem instanceof Unsupported ? Outcome.Status.REFUSED : Outcome.Status.NOT_PREPARED,
          new ResultCollector(transformation.name()).toResult(1),
          false);
    }
    execution.start();
    return execution.end();
  }

  Result execute(Job job, Invocation invocation) {
    return jobs.apply(job, invocation);
  }

  /** The same engine, watched by another observer. */
  public Engine observedBy(Observer other) {
    return new Engine(run, other, jobs);
  }

  Run run() {
    return run;
  }

  public Observer observer() {
    return observer;
  }
}
