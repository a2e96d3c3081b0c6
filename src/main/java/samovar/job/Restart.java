package samovar.job;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import samovar.model.Result;

/**
 * Where a job that has failed goes on.
 *
 * @param branches those that ran at the same time, each with its points in their order
 */
public record Restart(List<List<Point>> branches) {
  /**
   * An entry, and all that it was reached with.
   *
   * @param namesake how many entries of the same name come before it in the job
   * @param depth the number of hops from the start
   * @param variables what had been set since the job started, in its scope and in each around it
   */
  public record Point(
      String entry,
      int namesake,
      long depth,
      Result previous,
      List<Map<String, Optional<String>>> variables,
      Calls calls) {}

  /**
   * How far an entry had come with the files that it runs.
   *
   * @param done the number of turns that have succeeded
   * @param result that of those turns together
   * @param within where the next turn goes on, if that is a job which has failed
   */
  public record Calls(long done, Result result, @Nullable Restart within) {
    static final Calls NONE = new Calls(0, Result.EMPTY.withSuccess(true), null);
  }
}
