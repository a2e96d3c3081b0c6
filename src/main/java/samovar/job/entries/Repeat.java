package samovar.job.entries;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import samovar.files.CalledFile;
import samovar.model.Definition;
import samovar.model.Entry;
import samovar.model.EntryContext;
import samovar.model.Invocation;
import samovar.model.Log;
import samovar.model.Result;
import samovar.model.Variables;
import samovar.steps.Settings;

/**
 * Runs a job or transformation until it fails, reaches an {@link End}, or sets a variable. Texts
 * may hold variables.
 *
 * @param untilValue empty for any value of {@code untilVariable}
 * @param keepsValues whether each round starts with the variables that the last one ended with
 * @param numbersLogs whether each round has a log file of its own
 */
public record Repeat(
    CalledFile file,
    List<Call.Assignment> parameters,
    String untilVariable,
    String untilValue,
    String delaySeconds,
    boolean keepsValues,
    @Nullable LogFile logFile,
    boolean numbersLogs)
    implements Entry {
  private static final String ENDED = "Internal.Job.EndRepeat";

  /** Succeeds, and makes this round of its own job the last. */
  public record End() implements Entry {
    @Override
    public Result execute(Result previous, EntryContext context) {
      context.variables().set(ENDED, "Y");
      return previous.withErrors(0).withSuccess(true);
    }
  }

  private record Round(Result result, Variables variables) {}

  @Override
  public boolean resumesCalls() {
    return !keepsValues;
  }

  @Override
  public Result execute(Result previous, EntryContext context) {
    long delay = Settings.wholeNumber(delaySeconds, 0, "the delay", context);
    if (isReached(context.variables(), context)) {
      return previous;
    }
    Definition called = file.load(Definition.class, context.variables(), context.job(), context);
    Variables kept = null;
    for (int number = 1; ; number++) {
      Round round = run(called, number, kept, context);
      boolean succeeded = round.result.succeeded() && round.result.errors() == 0;
      if (!succeeded || round.variables.isOn(ENDED) || isReached(round.variables, context)) {
        return previous.plus(round.result).withSuccess(succeeded);
      }
      kept = keepsValues ? round.variables : null;
      context.cancellation().sleep(TimeUnit.SECONDS.toMillis(delay));
    }
  }

  private Round run(Definition called, int number, @Nullable Variables kept, EntryContext context) {
    AtomicReference<@Nullable Variables> own = new AtomicReference<>();
    Variables scope = context.variables().childTelling(opened -> own.compareAndSet(null, opened));
    Map<String, String> given = kept == null ? firstValues(context) : kept.all();
    given.forEach(scope::set);
    scope.set(ENDED, null);
    Function<Log, Result> work =
        log ->
            context.call(
                called,
                new Invocation(
                    scope,
                    given,
                    context.invocation().arguments(),
                    Result.EMPTY,
                    context.cancellation(),
                    log,
                    context.invocation().loader()));
    LogFile copy = logFile != null && numbersLogs ? logFile.numbered(number) : logFile;
    Result result = LogFile.around(copy, work, context);
    return new Round(result, requireNonNullElse(own.get(), scope));
  }

  /** The parameters of this job go down, and the listed ones win. */
  private Map<String, String> firstValues(EntryContext context) {
    Map<String, String> values = new HashMap<>();
    for (Definition.Parameter own : context.job().parameters()) {
      values.put(own.name(), requireNonNullElse(context.variables().get(own.name()), ""));
    }
    parameters.forEach(listed -> values.put(listed.name(), context.resolve(listed.value())));
    return values;
  }

  private boolean isReached(Variables variables, EntryContext context) {
    String value = requireNonNullElse(variables.get(variables.resolve(untilVariable)), "");
    String wanted = context.resolve(untilValue);
    return !value.isEmpty() && (wanted.isEmpty() || wanted.equalsIgnoreCase(value));
  }
}
