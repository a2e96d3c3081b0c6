package samovar.engine;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.data.Schema;
import samovar.data.UnknownField;
import samovar.model.Counters;
import samovar.model.Log;
import samovar.model.Observer;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Run;
import samovar.model.Step;
import samovar.model.Transformation;
import samovar.parallel.Activity;
import samovar.parallel.Cancelled;

/** One copy of a step, and the loop that its thread runs. */
final class StepCopy implements Observer.CopyStatus {
  /** A gate bears the name of its {@link Composite} step, and is not shown as a step itself. */
  enum Role {
    STEP,
    ENTRANCE,
    EXIT
  }

  private final Execution execution;
  private final Role role;
  private final Transformation.Node node;
  private final Parker parker;
  private final Inbox inbox;
  private final CopyContext context;
  private final Outbox outbox;
  private final long startNanos = System.nanoTime();
  private @Nullable Operator operator;
  private volatile Thread thread = Thread.currentThread();
  private volatile long endNanos;
  private volatile boolean ended;

  StepCopy(Execution execution, Scope scope, Transformation.Node node, int copy, int copies) {
    this(execution, scope, node, copy, copies, Role.STEP, new Counters());
  }

  private StepCopy(
      Execution execution,
      Scope scope,
      Transformation.Node node,
      int copy,
      int copies,
      Role role,
      Counters counters) {
    this.execution = execution;
    this.role = role;
    this.node = node;
    parker = new Parker(node.name(), execution.cancellation());
    inbox = new Inbox(node.step(), parker, execution.run().variables().isOn(Run.SAFE_MODE));
    context = new CopyContext(execution, scope, node, copy, copies, inbox, counters);
    outbox = new Outbox(node, context);
  }

  /** A gate of this copy. What comes in counts as read by this copy, and what leaves as written. */
  StepCopy gate(Role side, Step step) {
    boolean exit = side == Role.EXIT;
    Transformation.Node gate =
        new Transformation.Node(
            node.name(),
            node.type(),
            step,
            node.copies(),
            !exit || node.distributes(),
            null,
            exit ? node.errorHop() : null);
    Counters shared = counters().sharing(exit ? Counters.Kind.WRITTEN : Counters.Kind.READ);
    return new StepCopy(execution, context.scope(), gate, copy(), context.copies(), side, shared);
  }

  Role role() {
    return role;
  }

  String place() {
    return context.scope().placeOf(node.name());
  }

  Transformation.Node node() {
    return node;
  }

  Parker parker() {
    return parker;
  }

  Inbox inbox() {
    return inbox;
  }

  Outbox outbox() {
    return outbox;
  }

  CopyContext context() {
    return context;
  }

  @Override
  public String stepName() {
    return context.scope().qualified(node.name());
  }

  @Override
  public int copy() {
    return context.copy();
  }

  @Override
  public Counters counters() {
    return context.counters();
  }

  @Override
  public boolean hasEnded() {
    return ended;
  }

  @Override
  public boolean hasFailed() {
    return execution.isCulprit(this);
  }

  @Override
  public @Nullable Throwable problem() {
    return hasFailed() ? execution.firstProblem() : null;
  }

  @Override
  public String stepType() {
    return node.type();
  }

  @Override
  public long elapsedNanos() {
    return (ended ? endNanos : System.nanoTime()) - startNanos;
  }

  @Override
  public long busyNanos() {
    return Math.max(0, elapsedNanos() - parker.waitedNanos());
  }

  @Override
  public String activity() {
    return parker.isWaiting() ? "waits for " + parker.awaited() : Activity.of(thread);
  }

  /** The whole life of the copy, on a thread of its own. */
  void run() {
    thread = Thread.currentThread();
    thread.setName(stepName() + "." + copy());
    prepare();
    attempt(this::operate);
  }

  void prepare() {
    attempt(
        () -> {
          context.cancellation().check();
          node.step().prepare(context);
          execution.notePrepared();
        });
  }

  /** For a copy without a thread: does what can be done without waiting. */
  void advance(boolean restarts) {
    attempt(() -> playRound(restarts));
  }

  /** Gives up what the copy holds after a failure, which has been reported. */
  void release() {
    try {
      context.resources().close();
    } catch (RuntimeException problem) {
      context.log().warn("while cleaning up: " + problem.getMessage());
    }
  }

  /** Throws nothing: failures go to the execution. */
  private void attempt(Runnable work) {
    if (ended) {
      return;
    }
    try {
      stoppably(work);
    } catch (RuntimeException | Error problem) {
      operator = null; // It may hold the memory that has run out.
      if (problem instanceof OutOfMemoryError) {
        execution.run().spill().budget().releaseSpare();
      }
      execution.fail(this, problem);
      release();
      noteEnd();
    }
  }

  private void stoppably(Runnable work) {
    try {
      work.run();
    } catch (Outbox.SourceStopped e) {
      context.log().write(Log.Level.DETAILED, "Stopped before the end of its input");
      end();
    } catch (Cancelled e) {
      if (operator != null && execution.wasAborted()) {
        operator.stopped();
      }
      throw e;
    }
  }

  private void operate() {
    parker.await(execution::isPrepared, () -> "the other steps to get ready");
    Operator opened = open();
    if (!context.awaited().isEmpty()) {
      inbox.awaitOther(this::mayBegin, this::awaitedSteps);
    }
    while (inbox.isOpen()) {
      deliverNext(opened);
    }
    context.cancellation().check();
    opened.finish(outbox);
    end();
  }

  private void playRound(boolean restarts) {
    context.cancellation().check();
    if (!inbox.hasSchemas() || !mayBegin()) {
      return;
    }
    Operator opened = operator == null ? open() : operator;
    long readBefore = counters().get(Counters.Kind.READ);
    while (inbox.ready(opened.wants()) != Inbox.NOT_READY) {
      deliverNext(opened);
    }
    if (!inbox.isOpen()) {
      opened.finish(outbox);
      end();
      return;
    }
    if (restarts && counters().get(Counters.Kind.READ) > readBefore) {
      opened.ended(Operator.MAIN, outbox);
      opened.finish(outbox);
      context.resources().close();
      operator = null;
      node.step().prepare(context);
    } else {
      opened.idle(outbox);
    }
    outbox.rejects().flush();
  }

  private boolean mayBegin() {
    return context.awaited().stream().allMatch(StepCopy::hasEnded);
  }

  private String awaitedSteps() {
    return context.awaited().stream()
        .filter(other -> !other.hasEnded())
        .map(StepCopy::stepName)
        .collect(Collectors.joining("' and '", "the end of '", "'"));
  }

  private Operator open() {
    List<Schema> inputs = inbox.awaitSchemas();
    Operator bound = bind(inputs);
    operator = bound;
    announce(bound, inputs);
    return bound;
  }

  void announce(Operator bound, List<Schema> inputs) {
    outbox.announce(bound);
    outbox.rejects().start(requireNonNullElse(bound.rejectedSchema(), inputs.get(Operator.MAIN)));
  }

  private void end() {
    outbox.rejects().flush();
    operator = null;
    // Files and connections are closed before later steps learn that this one is done.
    context.resources().close();
    outbox.end();
    noteEnd();
  }

  private void noteEnd() {
    endNanos = System.nanoTime();
    ended = true;
    execution.noteEnd(this);
  }

  private Operator bind(List<Schema> inputs) {
    try {
      return node.step().bind(inputs, context);
    } catch (Failure problem) {
      if (!inbox.isConnected() && !(problem instanceof UnknownField)) {
        throw problem;
      }
      return new Unbound(inputs.get(Operator.MAIN), problem);
    }
  }

  private void deliverNext(Operator opened) {
    context.cancellation().check();
    int input = inbox.ready(opened.wants());
    if (input == Inbox.NOT_READY) {
      opened.idle(outbox);
      outbox.rejects().flush();
      input = inbox.awaitReady(opened.wants());
    }
    Batch batch = inbox.take(input, opened.wantsRows());
    if (batch == null) {
      opened.ended(input, outbox);
      return;
    }
    outbox.rejects().beginBatch(batch);
    counters().add(Counters.Kind.READ, batch.size());
    opened.accept(input, batch, outbox);
    outbox.rejects().endBatch();
  }

  /** Stands in for a step that does not fit its input, which is no error until a row comes. */
  private record Unbound(Schema schema, Failure problem) implements Operator {
    @Override
    public void accept(int input, Batch batch, Output out) {
      throw problem;
    }
  }
}
