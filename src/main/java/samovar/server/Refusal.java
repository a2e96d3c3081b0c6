package samovar.server;

import samovar.data.Failure;

/** A request is not carried out. */
final class Refusal extends Failure {
  private static final long serialVersionUID = 1;

  private final int status;

  /** The {@code status} is that of HTTP. */
  Refusal(int status, String message) {
    super(message);
    this.status = status;
  }

  int status() {
    return status;
  }
}
