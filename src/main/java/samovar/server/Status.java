package samovar.server;

/** Where a run stands, in Carte's words. The names of the constants are stored. */
enum Status {
  /** Only sent to the server, and not started. */
  UPLOADED("Waiting"),
  WAITING("Waiting"),
  RUNNING("Running"),
  PAUSED("Paused"),
  HALTING("Halting"),
  FINISHED("Finished"),
  FAILED("Finished (with errors)"),
  STOPPED("Stopped"),
  /** By its time limit, or by the end of the server. */
  CUT_OFF("Stopped (with errors)");

  final String label;

  Status(String label) {
    this.label = label;
  }

  boolean hasEnded() {
    return compareTo(FINISHED) >= 0;
  }
}
