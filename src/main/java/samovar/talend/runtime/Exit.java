package samovar.talend.runtime;

/**
 * Ends all jobs of a {@link Session} at once. It is an error so that users' code does not catch it.
 */
final class Exit extends Error {
  private static final long serialVersionUID = 1;

  private final int code;

  Exit(int code) {
    super(null, null, false, false);
    this.code = code;
  }

  int code() {
    return code;
  }
}
