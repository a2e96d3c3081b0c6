package samovar.launch;

/** The exit codes of Kettle's Pan and Kitchen. A Talend job may choose any other. */
public record ExitCode(int number) {
  public static final ExitCode SUCCESS = new ExitCode(0);
  public static final ExitCode FAILED = new ExitCode(1);
  public static final ExitCode UNEXPECTED = new ExitCode(2);
  public static final ExitCode NOT_PREPARED = new ExitCode(3);
  public static final ExitCode NOT_LOADED = new ExitCode(7);
  public static final ExitCode UNSUPPORTED = new ExitCode(8);
  public static final ExitCode USAGE = new ExitCode(9);

  /** Linking a record's own {@code equals} would add a tenth to the time of a small run. */
  public boolean isSuccess() {
    return number == SUCCESS.number;
  }
}
