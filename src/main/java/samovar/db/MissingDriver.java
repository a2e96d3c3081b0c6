package samovar.db;

import samovar.data.Failure;

/** A JDBC driver or another library is needed that the run does not have. */
public final class MissingDriver extends Failure {
  private static final long serialVersionUID = 1;

  public MissingDriver(String message, Throwable cause) {
    super(message, cause);
  }
}
