package samovar.api;

import java.util.List;

/**
 * How a run has ended.
 *
 * @param exitCode that of {@code samovar run}
 * @param stopped whether it was cancelled, or ran out of time
 * @param errors the first hundred that it logged
 */
public record RunOutcome(int exitCode, boolean stopped, List<String> errors) {
  public boolean succeeded() {
    return exitCode == 0;
  }
}
