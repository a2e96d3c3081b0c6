package samovar.data;

import static java.util.Objects.requireNonNullElse;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/**
 * A problem with the user's files, data or surroundings, as opposed to a bug in Samovar.
 *
 * <p>The message starts in lower case and says what is wrong, then what to do. The engine puts the
 * file and the step in front of it.
 */
public class Failure extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Failure(String message) {
    // No stack trace: an error hop may take millions of these.
    super(message, null, true, false);
  }

  public Failure(String message, Throwable cause) {
    super(message, cause, true, false);
  }

  /** A failure to {@code action}, such as "read orders.csv", in the system's own words. */
  public static Failure cannot(String action, IOException cause) {
    String reason;
    if (cause instanceof NoSuchFileException) {
      reason = "no such file or folder";
    } else if (cause instanceof EOFException && cause.getMessage() == null) {
      reason = "it ends too soon";
    } else if (cause instanceof AccessDeniedException) {
      reason = "permission denied";
    } else if (cause instanceof FileSystemException problem && problem.getReason() != null) {
      reason = problem.getReason();
    } else {
      reason = requireNonNullElse(cause.getMessage(), cause.getClass().getSimpleName());
    }
    return new Failure("cannot " + action + ": " + reason, cause);
  }
}
