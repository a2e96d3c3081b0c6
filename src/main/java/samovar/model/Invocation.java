package samovar.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import samovar.parallel.Cancellation;

/**
 * What a transformation or job is started with.
 *
 * @param caller the variables of whatever starts it
 * @param parameters values for its named parameters
 * @param previous the result of the job entry before it
 * @param log where it and all that it calls write
 * @param transaction that of the transactional job around it, which it joins if it is transactional
 */
public record Invocation(
    Variables caller,
    Map<String, String> parameters,
    List<String> arguments,
    Result previous,
    Cancellation cancellation,
    Log log,
    Loader loader,
    @Nullable Resources transaction) {
  /** How deep files may call each other. */
  public static final int DEEPEST = 100;

  /** Outside any transaction. */
  public Invocation(
      Variables caller,
      Map<String, String> parameters,
      List<String> arguments,
      Result previous,
      Cancellation cancellation,
      Log log,
      Loader loader) {
    this(caller, parameters, arguments, previous, cancellation, log, loader, null);
  }

  public Invocation withLog(Log other) {
    return new Invocation(
        caller, parameters, arguments, previous, cancellation, other, loader, transaction);
  }

  public Invocation within(@Nullable Resources other) {
    return new Invocation(
        caller, parameters, arguments, previous, cancellation, log, loader, other);
  }
}
