package samovar.server;

/** Carte has each of its paths and tags twice. */
enum Kind {
  TRANS("trans", "Trans", "Transformation", ".ktr"),
  JOB("job", "Job", "Job", ".kjb");

  /** As it stands at the start of a name, and at the end of one. */
  final String prefix;

  final String suffix;
  final String title;
  final String extension;

  Kind(String prefix, String suffix, String title, String extension) {
    this.prefix = prefix;
    this.suffix = suffix;
    this.title = title;
    this.extension = extension;
  }
}
