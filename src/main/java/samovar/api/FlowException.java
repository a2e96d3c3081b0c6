package samovar.api;

/** A file cannot be loaded. The message names it, and the cause. */
public final class FlowException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int exitCode;

  FlowException(String message, int exitCode) {
    super(message);
    this.exitCode = exitCode;
  }

  /** 7 if the file is missing or broken, 8 if it uses what Samovar does not have. */
  public int exitCode() {
    return exitCode;
  }
}
