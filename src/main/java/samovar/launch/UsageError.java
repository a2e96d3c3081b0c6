package samovar.launch;

import samovar.data.Failure;

/** A command line, or one of Samovar's own settings, makes no sense. */
public final class UsageError extends Failure {
  private static final long serialVersionUID = 1;

  public UsageError(String message) {
    super(message);
  }

  public static UsageError in(String option, Failure problem) {
    String message = String.valueOf(problem.getMessage());
    return new UsageError(option + ": " + message + (message.matches("(?s).*[.?]") ? "" : "."));
  }
}
