package samovar.spark;

import samovar.data.Failure;
import samovar.model.Unsupported;

/** A {@link Failure} of a step in a task, in a form that Spark can take to the driver. */
final class TaskFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String step;
  private final boolean isRefusal;

  TaskFailure(String step, Failure problem) {
    super(problem.getMessage(), null, false, false);
    this.step = step;
    isRefusal = problem instanceof Unsupported;
  }

  String step() {
    return step;
  }

  Failure forDriver() {
    String message = String.valueOf(getMessage());
    return isRefusal ? new Unsupported(message) : new Failure(message);
  }
}
