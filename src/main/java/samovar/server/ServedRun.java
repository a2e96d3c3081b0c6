package samovar.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.launch.Ending;
import samovar.launch.ExitCode;
import samovar.launch.Host;
import samovar.launch.Launch;
import samovar.model.Definition;
import samovar.model.Errors;
import samovar.model.LineStream;
import samovar.model.Loader;
import samovar.model.Log;
import samovar.model.Observer;
import samovar.model.Result;
import samovar.model.StepContext;
import samovar.model.Transformation;
import samovar.report.RunReport;

/** One run in a server, from its loading to its end. Any thread may watch and steer it. */
final class ServedRun implements Observer {
  private static final long PAUSE_MILLIS = 100;

  private final String id;
  private final Order order;
  private final Host host;
  private final RunLog kept;
  private final Log log;
  private final Launch launch;
  private final Loader loader;
  private final Definition definition;
  private final Instant submitted = Instant.now();
  private final CompletableFuture<RunRecord> end = new CompletableFuture<>();

  private volatile @Nullable RunReport report;
  private volatile List<? extends CopyStatus> copies = List.of();
  private volatile @Nullable StepContext anySource;
  private volatile @Nullable Ending ending;
  private volatile long startNanos;
  private volatile long endNanos;
  private volatile boolean paused;
  private volatile boolean stopAsked;

  /**
   * Loads the file, or throws why it cannot.
   *
   * @param output takes what the run prints; null sends that to its log
   */
  ServedRun(
      String id,
      Order order,
      Host server,
      Roots roots,
      int logLines,
      @Nullable OutputStream output) {
    this.id = id;
    this.order = order;
    kept = new RunLog(logLines);
    log =
        Log.ofLines(kept::add, order.level(), server.timeZone())
            .alsoTo(this::noteError, Log.Level.ERROR);
    host =
        server.forOneRun(
            new PrintStream(output == null ? new LineStream(log::basic) : output, false, UTF_8));
    launch = new Launch(host, order.request(), log);
    try {
      loader = roots.plus(order.upload()).guarding(launch.loader(order.repository()));
      definition = loader.load(order.file());
    } catch (RuntimeException | Error problem) {
      launch.close();
      throw new Failure(log.censor(Errors.describe(problem, false)), problem);
    }
  }

  String id() {
    return id;
  }

  /** Completed once the run is in the history. */
  CompletableFuture<RunRecord> end() {
    return end;
  }

  RunLog.Excerpt log() {
    return kept.excerpt();
  }

  /** Runs it to its end, and returns its report as a page. */
  String execute() {
    RunReport figures = new RunReport();
    startNanos = System.nanoTime();
    report = figures;
    Ending ended = new Ending(ExitCode.FAILED, Result.EMPTY.failed());
    try (launch;
        PrintStream unused = host.out()) {
      if (!host.cancellation().isCancelled()) {
        ended = launch.execute(definition, loader, and(figures));
      }
    } catch (RuntimeException | Error whileClosing) {
      log.error(Errors.describe(whileClosing, false));
      ended = new Ending(ExitCode.FAILED, ended.result().failed());
    }
    endNanos = System.nanoTime();
    ending = ended;
    return figures.page(definition.file(), ended.code().number(), loader);
  }

  /** For one that is never executed. */
  void discard() {
    launch.close();
  }

  void stop() {
    stopAsked = true;
    host.cancellation().cancel();
  }

  void cutOff(String reason) {
    log.error(reason);
    host.cancellation().cancel();
  }

  /** The rows on their way still go through. */
  void stopSources() {
    StepContext source = anySource;
    paused = false;
    if (source == null) {
      stop();
    } else {
      source.stop(StepContext.Stop.SAFELY);
    }
  }

  /** Holds the sources back, or lets them go on. Returns whether they are held now. */
  synchronized boolean togglePause() {
    paused = !paused;
    return paused;
  }

  RunRecord record() {
    Ending ended = ending;
    Status status = ended == null ? statusOnTheWay() : statusAfter(ended);
    long nanos = report == null ? 0 : (ended == null ? System.nanoTime() : endNanos) - startNanos;
    Result result = ended == null ? Result.EMPTY : ended.result();
    return new RunRecord(
        id,
        order.kind(),
        definition.name(),
        definition.file(),
        submitted,
        status,
        Duration.ofNanos(nanos),
        status == Status.FAILED || status == Status.CUT_OFF ? kept.firstError() : "",
        RunRecord.Figures.of(result, copies));
  }

  @Override
  public void started(Transformation transformation, List<? extends CopyStatus> itsCopies) {
    if (transformation == definition) {
      copies = itsCopies;
    }
  }

  @Override
  public @Nullable Consumer<Batch> tap(StepContext copy) {
    if (copy.transformation() != definition
        || !copy.transformation().stepsBefore(copy.stepName()).isEmpty()) {
      return null;
    }
    anySource = copy;
    return batch -> {
      while (paused) {
        copy.cancellation().sleep(PAUSE_MILLIS);
      }
    };
  }

  private Status statusOnTheWay() {
    if (report == null) {
      return Status.WAITING;
    }
    return host.cancellation().isCancelled()
        ? Status.HALTING
        : paused ? Status.PAUSED : Status.RUNNING;
  }

  /** As in Carte, a job that is false and has no errors has just finished. */
  private Status statusAfter(Ending ended) {
    if (ended.result().errors() == 0) {
      return Status.FINISHED;
    }
    return stopAsked
        ? Status.STOPPED
        : host.cancellation().isCancelled() ? Status.CUT_OFF : Status.FAILED;
  }

  private void noteError(String line) {
    RunReport figures = report;
    if (figures != null) {
      figures.addError(line);
    }
  }
}
