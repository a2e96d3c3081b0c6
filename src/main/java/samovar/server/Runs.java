package samovar.server;

import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.launch.Host;
import samovar.model.Errors;
import samovar.model.Log;
import samovar.model.Run;

/**
 * All runs of a server: those that wait for their turn, those that go on, and those of the past.
 */
final class Runs implements AutoCloseable {
  private static final int MOST_WAITING = 1000;
  private static final long GRACE_MILLIS = 3300;

  private final Host host;
  private final Roots roots;
  private final ServerOptions.Bounds bounds;
  private final History history;
  private final Log log;
  private final Metrics metrics = new Metrics();
  private final Map<String, ServedRun> live = new ConcurrentHashMap<>();
  private final ThreadPoolExecutor turns;

  Runs(Host server, Roots roots, ServerOptions.Bounds bounds, History history, Log log) {
    Run.Sizes sizes = server.sizes();
    host =
        server.with(
            server.settings(),
            new Run.Sizes(
                sizes.batchRows(), sizes.ringSlots(), sizes.memoryBytes() / bounds.runs()));
    this.roots = roots;
    this.bounds = bounds;
    this.history = history;
    this.log = log;
    turns =
        new ThreadPoolExecutor(
            bounds.runs(),
            bounds.runs(),
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(MOST_WAITING));
  }

  /** Lists a run as waiting, and leaves it to {@link #start} to run it under the same id. */
  RunRecord register(String id, Order order) {
    ServedRun run = new ServedRun(id, order, host, roots, bounds.logLines(), null);
    run.discard();
    history.begin(run.record(), Status.UPLOADED);
    return run.record();
  }

  /** Loads the file, and runs it when its turn comes. See {@link ServedRun} for the output. */
  ServedRun start(String id, Order order, @Nullable OutputStream output) {
    ServedRun run = new ServedRun(id, order, host, roots, bounds.logLines(), output);
    try {
      admit(run);
      return run;
    } catch (RuntimeException problem) {
      run.discard();
      throw problem;
    }
  }

  Optional<ServedRun> live(String id) {
    return Optional.ofNullable(live.get(id));
  }

  /** An id alone decides. Without one it is the newest run of a name, or of a file so named. */
  RunRecord chosenBy(Kind kind, Call call) {
    String id = call.get("id");
    Optional<RunRecord> found =
        id.isEmpty()
            ? history.newest(kind, call.required("name")).map(this::current)
            : live(id).map(ServedRun::record).or(() -> history.find(id));
    // Carte has an error status for jobs alone.
    int status = kind == Kind.JOB ? HttpStatus.NOT_FOUND_404 : HttpStatus.OK_200;
    String asked = BadValue.quote(id.isEmpty() ? call.get("name") : id);
    return found.orElseThrow(() -> new Refusal(status, "the server knows of no run " + asked));
  }

  /** All that have not ended, and the newest of the others. */
  List<RunRecord> newest(int count) {
    Map<String, RunRecord> runs = new LinkedHashMap<>();
    history.newest(count).forEach(run -> runs.put(run.id(), current(run)));
    live.values().forEach(run -> runs.putIfAbsent(run.id(), run.record()));
    return List.copyOf(runs.values());
  }

  RunLog.Excerpt logOf(String id) {
    return live(id).map(ServedRun::log).orElseGet(() -> history.logOf(id));
  }

  /** Stops a run. One that waits for its turn ends at once. */
  void stop(ServedRun run) {
    run.stop();
    if (turns.remove(new Turn(this, run))) {
      execute(run);
    }
  }

  String metrics() {
    return metrics.text(turns.getActiveCount(), turns.getQueue().size());
  }

  /** Stops every run, and waits for them to clean up. */
  @Override
  public void close() {
    turns.shutdown();
    live.values().forEach(run -> run.cutOff("the server is shutting down"));
    try {
      if (!turns.awaitTermination(GRACE_MILLIS, TimeUnit.MILLISECONDS)) {
        log.warn(live.size() + " runs do not react to the request to stop, and are left behind");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private record Turn(Runs runs, ServedRun served) implements Runnable {
    @Override
    public void run() {
      runs.execute(served);
    }
  }

  private void admit(ServedRun run) {
    if (live.putIfAbsent(run.id(), run) != null) {
      throw new Refusal(HttpStatus.CONFLICT_409, "it has been started, and has not ended");
    }
    boolean admitted = false;
    try {
      history.begin(run.record(), Status.WAITING);
      turns.execute(new Turn(this, run));
      admitted = true;
    } catch (RejectedExecutionException e) {
      history.remove(run.id());
      throw new Refusal(
          HttpStatus.SERVICE_UNAVAILABLE_503,
          turns.isShutdown()
              ? "the server is shutting down"
              : MOST_WAITING + " runs are waiting already");
    } finally {
      if (!admitted) {
        live.remove(run.id());
      }
    }
  }

  private void execute(ServedRun run) {
    try {
      String report = run.execute();
      RunRecord ended = run.record();
      metrics.count(ended);
      String news = ended.file() + " (" + ended.id() + "): " + ended.status().label;
      log.basic(ended.error().isEmpty() ? news : news + ": " + ended.error());
      history.end(ended, run.log(), report);
    } catch (RuntimeException | Error problem) {
      log.error(
          "the end of the run "
              + run.id()
              + " is not recorded: "
              + Errors.describe(problem, false));
    } finally {
      live.remove(run.id());
      run.end().complete(run.record());
    }
  }

  /** A run may have ended since it was read from the history, and is then read again. */
  private RunRecord current(RunRecord stored) {
    return stored.status().hasEnded()
        ? stored
        : live(stored.id())
            .map(ServedRun::record)
            .or(() -> history.find(stored.id()))
            .orElse(stored);
  }
}
