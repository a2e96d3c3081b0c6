package samovar.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.model.Counters;
import samovar.model.Errors;
import samovar.model.Journal;
import samovar.model.Log;
import samovar.model.Result;
import samovar.model.Run;
import samovar.model.StepContext;
import samovar.model.Transformation;
import samovar.model.Unsupported;
import samovar.parallel.Cancellation;
import samovar.parallel.Cancelled;
import samovar.spill.BatchStore;

/** One execution of a transformation: starts its copies, and stops them all when one fails. */
final class Execution {
  /** After a cancellation, how long a thread that is stuck in a system call is waited for. */
  private static final long GRACE_MILLIS = 3000;

  private final Engine engine;
  private final Scope scope;
  private final boolean threadless;
  private final Thread caller = Thread.currentThread();
  private final Cancellation cancellation = new Cancellation();

  private final List<StepCopy> copies = new ArrayList<>();
  private final List<StepCopy> shown = new ArrayList<>();
  private final AtomicInteger unprepared = new AtomicInteger();
  private final AtomicInteger running = new AtomicInteger();
  private final AtomicReference<Outcome.Status> status =
      new AtomicReference<>(Outcome.Status.SUCCEEDED);
  private volatile @Nullable StepCopy culprit;
  private volatile @Nullable Throwable firstProblem;
  private volatile boolean callerAwaitsEnd;
  private volatile boolean aborted;
  private volatile boolean stoppedSafely;

  /** Wires the steps. If it is {@code threadless}, the caller makes them advance. */
  Execution(Engine engine, Scope scope, boolean threadless) {
    this.engine = engine;
    this.scope = scope;
    this.threadless = threadless;
    Wiring wiring = new Wiring(this, scope);
    copies.addAll(threadless ? wiring.copiesInFlowOrder() : wiring.copies());
    unprepared.set(copies.size());
    running.set(copies.size());
    scope.page().begin(scope.transformation(), run(), scope.invocation(), scope.variables());
  }

  Engine engine() {
    return engine;
  }

  Run run() {
    return engine.run();
  }

  Cancellation cancellation() {
    return cancellation;
  }

  List<StepCopy> copies() {
    return copies;
  }

  /** Where all steps share a thread, no channel may make its producer wait. */
  Channel channel(Parker producer, Parker consumer, boolean onCycle) {
    BatchStore overflow = onCycle || threadless ? new BatchStore(run().spill()) : null;
    Channel channel =
        new Channel(producer, consumer, run().settings().sizes().ringSlots(), overflow);
    channel.setNeglected(threadless);
    return scope.resources().own(channel);
  }

  void start() {
    Transformation transformation = scope.transformation();
    log().basic("Dispatching started for transformation [" + transformation.name() + "]");
    for (StepCopy copy : copies) {
      if (copy.role() == StepCopy.Role.STEP) {
        shown.add(copy);
      }
      if (copy.role() != StepCopy.Role.ENTRANCE) {
        copy.outbox().setTap(engine.observer().tap(copy.context()));
      }
    }
    engine.observer().started(transformation, shown);
    scope.page().follow(() -> withLineCounts(Result.EMPTY), this::parts);
    scope.resources().own(cancellation.onCancel(this::wakeAll));
    scope.resources().own(scope.invocation().cancellation().onCancel(this::cancel));
    for (StepCopy copy : copies) {
      if (threadless) {
        copy.prepare();
      } else {
        run().workers().start(copy::run);
      }
    }
  }

  boolean isCulprit(StepCopy copy) {
    return copy.equals(culprit);
  }

  boolean hasEnded() {
    return running.get() == 0;
  }

  /** Returns when all copies have ended. For the thread that started them. */
  Outcome end() {
    if (threadless) {
      copies.forEach(copy -> copy.advance(false));
    }
    awaitCopies();
    if (status.get() == Outcome.Status.SUCCEEDED) {
      failOnProblem(scope.resources()::commit);
    }
    failOnProblem(scope.resources()::close);
    copies.forEach(copy -> copy.outbox().reportHops(engine.observer()));
    engine.observer().ended(scope.transformation(), shown);
    boolean stopped = aborted || status.get() != Outcome.Status.SUCCEEDED;
    Result result = result();
    failOnProblem(() -> scope.page().end(result, stopped, this::parts));
    Outcome.Status end = requireNonNull(status.get());
    return new Outcome(end, end == Outcome.Status.SUCCEEDED ? result : result(), stoppedSafely);
  }

  private void failOnProblem(Runnable closingWork) {
    try {
      closingWork.run();
    } catch (Failure problem) {
      status.compareAndSet(Outcome.Status.SUCCEEDED, Outcome.Status.FAILED);
      log().error(scope.transformation().file().getFileName() + ": " + problem.getMessage());
    }
  }

  private Result result() {
    return withLineCounts(
        scope.result().toResult(status.get() == Outcome.Status.SUCCEEDED ? 0 : 1));
  }

  private List<Journal.Part> parts() {
    List<Journal.Part> parts = new ArrayList<>();
    for (StepCopy copy : shown) {
      Result result = Result.EMPTY.withErrors(copy.hasFailed() ? 1 : 0);
      for (Counters.Kind kind : EnumSet.range(Counters.Kind.INPUT, Counters.Kind.REJECTED)) {
        result = result.withFigure(figureOf(kind), copy.counters().get(kind));
      }
      parts.add(new Journal.Part(copy.stepName(), copy.copy(), result));
    }
    return parts;
  }

  private static Result.Figure figureOf(Counters.Kind kind) {
    return Result.Figure.valueOf("LINES_" + kind.name());
  }

  private Log log() {
    return scope.invocation().log().about(scope.transformation().name());
  }

  private Result withLineCounts(Result uncounted) {
    Result counted = uncounted;
    for (Map.Entry<Counters.Kind, String> step : scope.transformation().countedSteps().entrySet()) {
      long lines = 0;
      for (StepCopy copy : shown) {
        lines += copy.stepName().equals(step.getValue()) ? copy.counters().get(step.getKey()) : 0;
      }
      counted = counted.withFigure(figureOf(step.getKey()), lines);
    }
    return counted;
  }

  void notePrepared() {
    if (unprepared.decrementAndGet() == 0) {
      wakeCopies();
      if (!callerAwaitsEnd) {
        LockSupport.unpark(caller);
      }
    }
  }

  boolean isPrepared() {
    return unprepared.get() == 0;
  }

  @Nullable Throwable firstProblem() {
    return firstProblem;
  }

  /** Reports the first failure only: the others follow from the cancellation that it causes. */
  void fail(StepCopy copy, Throwable problem) {
    if (problem instanceof Cancelled && cancellation.isCancelled()) {
      return;
    }
    boolean first = status.compareAndSet(Outcome.Status.SUCCEEDED, statusAfter(problem));
    if (first) {
      culprit = copy;
      firstProblem = problem;
    }
    cancellation.cancel();
    if (first || aborted) {
      copy.context().log().error(copy.place() + ": " + describe(problem));
    }
  }

  private Outcome.Status statusAfter(Throwable problem) {
    if (problem instanceof Unsupported) {
      return Outcome.Status.REFUSED;
    }
    if (!(problem instanceof Failure)) {
      return Outcome.Status.CRASHED;
    }
    return unprepared.get() > 0 ? Outcome.Status.NOT_PREPARED : Outcome.Status.FAILED;
  }

  void stop(StepContext.Stop how) {
    if (how == StepContext.Stop.SAFELY) {
      stoppedSafely = true;
      copies.stream()
          .filter(copy -> !copy.inbox().isConnected())
          .forEach(copy -> copy.outbox().stopSource());
      return;
    }
    aborted = !cancellation.isCancelled() || aborted;
    if (how == StepContext.Stop.NOW_WITH_ERROR) {
      status.compareAndSet(Outcome.Status.SUCCEEDED, Outcome.Status.FAILED);
    }
    cancellation.cancel();
  }

  /** Whether the cancellation came from an Abort step. */
  boolean wasAborted() {
    return aborted;
  }

  void noteEnd(StepCopy copy) {
    try {
      Counters counters = copy.counters();
      if (copy.role() == StepCopy.Role.STEP
          && counters.get(Counters.Kind.READ) + counters.get(Counters.Kind.WRITTEN) > 0) {
        copy.context().log().basic(summaryOf(counters));
      }
    } finally {
      for (StepCopy other : copies) {
        if (other.context().awaited().contains(copy)) {
          other.parker().wake();
        }
      }
      if (running.decrementAndGet() == 0) {
        LockSupport.unpark(caller);
      }
    }
  }

  private void awaitCopies() {
    callerAwaitsEnd = true;
    while (running.get() > 0 && !cancellation.isCancelled()) {
      LockSupport.park(this);
      if (Thread.interrupted()) {
        cancel();
      }
    }
    // After an Abort step, writers are still publishing their files, however long that takes.
    long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(GRACE_MILLIS);
    while (running.get() > 0
        && (System.nanoTime() < deadline
            || (aborted && !scope.invocation().cancellation().isCancelled()))) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(GRACE_MILLIS / 10));
    }
    for (StepCopy copy : copies) {
      if (!copy.hasEnded()) {
        copy.context().log().warn("it does not react to the request to stop, and is left behind");
        copy.release();
      }
    }
  }

  /** From outside. */
  void cancel() {
    status.compareAndSet(Outcome.Status.SUCCEEDED, Outcome.Status.FAILED);
    cancellation.cancel();
  }

  private void wakeAll() {
    wakeCopies();
    LockSupport.unpark(caller);
  }

  private void wakeCopies() {
    copies.forEach(copy -> copy.parker().wake());
  }

  private String describe(Throwable problem) {
    return Errors.describe(problem, run().settings().debug());
  }

  /** The line that scripts parse in Kettle's log. */
  private static String summaryOf(Counters counters) {
    return "Finished processing (I="
        + counters.get(Counters.Kind.INPUT)
        + ", O="
        + counters.get(Counters.Kind.OUTPUT)
        + ", R="
        + counters.get(Counters.Kind.READ)
        + ", W="
        + counters.get(Counters.Kind.WRITTEN)
        + ", U="
        + counters.get(Counters.Kind.UPDATED)
        + ", E="
        + counters.get(Counters.Kind.REJECTED)
        + ")";
  }
}
