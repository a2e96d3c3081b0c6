package samovar.cli;

import java.util.List;

/** Ends a command that was only asked for its options, which is how shells complete them. */
final class OptionsWanted extends RuntimeException {
  static final String REQUEST = "--list-options";

  private static final long serialVersionUID = 1;

  OptionsWanted(List<String> options) {
    super(String.join("\n", options), null, false, false);
  }
}
