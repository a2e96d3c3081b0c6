package samovar.talend.runtime;

import java.io.FileNotFoundException;
import samovar.data.Failure;
import samovar.model.Resources;
import samovar.model.Unsupported;
import samovar.parallel.Cancellation;
import samovar.parallel.Cancelled;
import samovar.talend.row.RowTable;

/**
 * One pass through a subjob, and what its components have open. Closing it closes what they have
 * not {@linkplain #end ended}, so a component that is closed without having finished has failed.
 */
public final class Subjob implements AutoCloseable {
  private final JobRun job;
  private final Cancellation cancellation;
  private final Resources open = new Resources();

  public Subjob(JobRun job) {
    this.job = job;
    cancellation = job.context().cancellation();
    cancellation.check();
  }

  public <T extends AutoCloseable> T own(T part) {
    return open.own(part);
  }

  public void end(AutoCloseable part) throws Exception {
    open.disown(part);
    part.close();
  }

  public RowTable table(RowTable.Keep keep) {
    return own(new RowTable(job.context().run().spill(), keep));
  }

  /** For loops that would otherwise not notice a request to stop. */
  public void check() {
    cancellation.check();
  }

  /**
   * Reports a file that is not there, which fails a job only if it {@code dies}; throws all else.
   */
  public void passMissingFile(String component, Failure problem, boolean dies) {
    if (dies || !(problem.getCause() instanceof FileNotFoundException)) {
      throw problem;
    }
    job.tolerate(component, problem.getMessage());
  }

  /** Whether the job may go on after this, where "die on error" is off. */
  public static boolean isTolerable(Throwable problem) {
    return problem instanceof Exception
        && !(problem instanceof Cancelled
            || problem instanceof Unsupported
            || problem instanceof ComponentFailure);
  }

  /** What to throw for a problem of the component that was at work. */
  public RuntimeException failed(String component, Throwable problem) {
    if (isTolerable(problem)
        || problem instanceof LinkageError
        || problem instanceof StackOverflowError
        || Causes.isOversize(problem)) {
      return new ComponentFailure(component, problem);
    }
    if (problem instanceof Error error) {
      throw error;
    }
    return (RuntimeException) problem;
  }

  @Override
  public void close() {
    try {
      open.close();
    } catch (Failure problem) {
      // Something is only left open by a failure, which is on its way out and must stay so.
      job.log().error("while cleaning up: " + problem.getMessage());
    }
  }
}
