package samovar.job;

import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.engine.Backend;
import samovar.engine.Engine;
import samovar.engine.Outcome;
import samovar.model.Definition;
import samovar.model.Invocation;
import samovar.model.Job;
import samovar.model.Observer;
import samovar.model.Result;
import samovar.model.Run;
import samovar.model.Transformation;

/** Runs the jobs of one run, and the transformations that they call. */
public final class JobRunner {
  /**
   * How a file has ended.
   *
   * @param restart where a job that has failed can go on
   */
  public record Ended(Result result, @Nullable Restart restart) {}

  private final Run run;
  private final Engine engine;
  private final Backend backend;

  /** Once known, these fail at once: a job that calls itself twice would else take for ever. */
  private final Set<Path> endless = ConcurrentHashMap.newKeySet();

  private volatile boolean refusedAnEntry;
  private volatile boolean crashed;

  public JobRunner(Run run, Observer observer) {
    this(run, observer, Backend.LOCAL);
  }

  public JobRunner(Run run, Observer observer, Backend backend) {
    this.run = run;
    this.backend = backend;
    this.engine = new Engine(run, observer, this::execute);
  }

  /** For a run whose root is a transformation. */
  public Engine engine() {
    return engine;
  }

  /** Warns of the entries that are bound to fail if they are reached. */
  public void check(Job job, Invocation invocation) {
    new JobExecution(this, job, invocation).check();
  }

  /** Returns when all branches have ended. */
  public Result execute(Definition definition, Invocation invocation) {

    return execute(definition, invocation, null).result();
  }

  /** A job goes on {@code from} where it has failed before, if that is given. */
  public Ended execute(Definition definition, Invocation invocation, @Nullable Restart from) {
    if (definition instanceof Job job) {
      return executeJob(job, invocation, from);
    }
    Outcome outcome = backend.execute(engine, (Transformation) definition, invocation);
    if (outcome.status() == Outcome.Status.REFUSED) {
      noteRefusal();
    } else if (outcome.status() == Outcome.Status.CRASHED) {
      noteCrash();
    }
    return new Ended(outcome.result(), null);
  }

  private Ended executeJob(Job job, Invocation invocation, @Nullable Restart from) {
    if (invocation.caller().jobScopes().size() >= Invocation.DEEPEST) {
      endless.add(job.file());
    }
    if (endless.contains(job.file())) {
      throw new Failure(
          job.file()
              + " calls itself without end: jobs are nested "
              + Invocation.DEEPEST
              + " deep. To repeat entries, lead a hop back to them.");
    }
    return new JobExecution(this, job, invocation).execute(from);
  }

  /** Whether an entry has failed because it needs what Samovar does not have. */
  public boolean refusedAnEntry() {
    return refusedAnEntry;
  }

  void noteRefusal() {
    refusedAnEntry = true;
  }

  /** Whether an entry has failed for lack of memory, or by a bug. */
  public boolean hasCrashed() {
    return crashed;
  }

  void noteCrash() {
    crashed = true;
  }

  Run run() {
    return run;
  }
}
