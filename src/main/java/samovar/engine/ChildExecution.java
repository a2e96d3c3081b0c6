package samovar.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.data.Suggestions;
import samovar.model.Child;
import samovar.model.Composite;
import samovar.model.Result;
import samovar.parallel.Cancelled;
import samovar.steps.upsert.Plan;

/** The execution behind a {@link Child}, and the channels between it and its step. */
final class ChildExecution implements Child {
  private final CopyContext owner;
  private final Plan plan;
  private final @Nullable Rounds rounds;
  private final Execution execution;
  private final Parker parker;
  private final @Nullable Channel input;
  private final List<Channel> outputs = new ArrayList<>();
  private @Nullable Failure badRow;
  private @Nullable Outcome outcome;

  /** Starts the child, on threads of its own unless it works in {@code rounds}. */
  ChildExecution(Engine engine, CopyContext owner, Plan plan, @Nullable Rounds rounds) {
    this.owner = owner;
    this.plan = plan;
    this.rounds = rounds;
    Scope scope = Scope.of(plan.transformation(), plan.invocation(), null);
    execution = new Execution(engine, scope, rounds != null);
    parker = new Parker(owner.stepName(), execution.cancellation());
    input = plan.fedStep().isEmpty() ? null : joinInput(owner.stepName());
    if (!plan.readStep().isEmpty()) {
      copiesOf(plan.readStep(), StepCopy.Role.EXIT).forEach(this::joinOutput);
    }
    if (rounds != null && rounds.spoiled() != null) {
      for (StepCopy copy : execution.copies()) {
        copy.context().tolerateBadRows(problem -> noteBadRow(copy, problem));
      }
    }
    execution.start();
  }

  @Override
  public void awaitPrepared() {
    try {
      await(execution::isPrepared);
    } catch (Cancelled e) {
      end();
    }
  }

  @Override
  public void feed(Batch batch) {
    Channel channel = requireNonNull(input);
    readUntil(() -> rounds != null || channel.hasRoom());
    if (outcome == null && !execution.cancellation().isCancelled()) {
      channel.send(batch);
    }
  }

  @Override
  public void flush() {
    if (rounds != null) {
      playRound(rounds);
    }
    readUntil(() -> true);
  }

  @Override
  public Result finish() {
    if (input != null) {
      input.end();
    }
    flush();
    readUntil(execution::hasEnded);
    return end().result();
  }

  @Override
  public boolean pull() {
    if (input != null) {
      input.end();
    }
    awaitBatchOrEnd();
    for (Channel output : outputs) {
      if (output.hasBatch()) {
        plan.reader().accept(output.take());
        return true;
      }
    }
    end();
    return false;
  }

  @Override
  public void close() {
    owner.resources().disown(this);
    if (outcome == null) {
      execution.cancel();
      outcome = execution.end();
    }
  }

  private void awaitBatchOrEnd() {
    try {
      await(() -> execution.hasEnded() || outputs.stream().anyMatch(Channel::hasBatch));
    } catch (Cancelled e) {
      // What a child emitted before it failed still counts.
      plan.invocation().cancellation().check();
    }
  }

  private Channel joinInput(String stepName) {
    StepCopy fed = copiesOf(plan.fedStep(), StepCopy.Role.ENTRANCE).get(0);
    Channel channel = execution.channel(parker, fed.parker(), false);
    fed.inbox().inletFor(stepName).add(channel);
    channel.announce(plan.fed());
    return channel;
  }

  private void joinOutput(StepCopy read) {
    Channel channel = execution.channel(read.parker(), parker, false);
    read.outbox().copyTo(channel);
    outputs.add(channel);
  }

  /** The copies of a step or, if it is a composite, its gates on one side. */
  private List<StepCopy> copiesOf(String step, StepCopy.Role side) {
    List<StepCopy> found = new ArrayList<>();
    for (StepCopy copy : execution.copies()) {
      if (copy.context().scope().host() == null
          && copy.stepName().equalsIgnoreCase(step)
          && (copy.role() == StepCopy.Role.STEP || copy.role() == side)
          && !(copy.node().step() instanceof Composite)) {
        found.add(copy);
      }
    }
    if (found.isEmpty()) {
      throw new Failure(
          "no step '"
              + step
              + "' runs in "
              + plan.transformation().file().getFileName()
              + ". "
              + Suggestions.among(step, plan.transformation().stepNames(), "steps"));
    }
    return found;
  }

  private void playRound(Rounds rules) {
    for (StepCopy copy : execution.copies()) {
      copy.advance(rules.restarts().test(copy.node().step()));
      if (badRow != null) {
        copy.outbox().takeBack();
      }
    }
    Failure problem = badRow;
    badRow = null;
    if (problem != null) {
      outputs.forEach(Channel::clear);
      requireNonNull(rules.spoiled()).accept(problem);
    }
  }

  private void noteBadRow(StepCopy copy, Failure problem) {
    if (badRow == null) {
      badRow = new Failure(copy.place() + ": " + problem.getMessage(), problem);
    }
  }

  /** Never waits without reading, so the child cannot be held up by its own output. */
  private void readUntil(BooleanSupplier done) {
    boolean isDone = false;
    while (!isDone && outcome == null) {
      try {
        await(() -> done.getAsBoolean() || outputs.stream().anyMatch(Channel::hasBatch));
      } catch (Cancelled e) {
        end();
        return;
      }
      isDone = done.getAsBoolean();
      for (Channel output : outputs) {
        while (output.hasBatch()) {
          plan.reader().accept(output.take());
        }
      }
    }
  }

  private Outcome end() {
    if (outcome == null) {
      outcome = execution.end();
    }
    plan.invocation().cancellation().check();
    outcome.throwIfRefused(plan.transformation());
    if (outcome.status() != Outcome.Status.SUCCEEDED) {
      String message = plan.transformation().file().getFileName() + " has failed";
      Throwable cause = execution.firstProblem();
      throw cause == null ? new Failure(message) : new Failure(message, cause);
    }
    return outcome;
  }

  private void await(BooleanSupplier condition) {
    parker.await(condition, () -> "the transformation that it runs");
  }
}
