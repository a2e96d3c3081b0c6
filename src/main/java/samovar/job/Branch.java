package samovar.job;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import samovar.model.Job;
import samovar.model.Result;

/**
 * Walks a job on one thread, depth first: each hop is followed to its end before the next.
 *
 * <p>The stack holds only what is still to be done, and not the way that led here, so a loop takes
 * no more memory with each turn.
 */
final class Branch {
  private sealed interface Task {}

  /**
   * An entry to run, {@code depth} hops from the start.
   *
   * @param setback the failure that has led to it, if any
   * @param calls what it has done in an earlier run
   */
  record Visit(
      Job.Node node,
      Result previous,
      long depth,
      Setbacks.@Nullable Setback setback,
      Restart.Calls calls)
      implements Task {
    /** Without its setback, so that those of a loop make no chain. */
    Visit alone() {
      return new Visit(node, previous, depth, null, calls);
    }
  }

  /** The wait for the branches that an entry launched in parallel. */
  private record Join(Result launcher, List<CompletableFuture<Result>> others) implements Task {}

  private final JobExecution execution;
  private final Setbacks setbacks;
  private final Deque<Task> pending = new ArrayDeque<>();

  Branch(JobExecution execution) {
    this.execution = execution;
    setbacks = execution.setbacks();
  }

  /**
   * Walks each list from one entry after the other, and the lists at the same time. The result is
   * that of the last entry to run, and false if it counts errors.
   */
  Result walk(List<List<Visit>> branches) {
    Result last = branches.get(0).get(0).previous();
    if (branches.size() == 1) {
      push(branches.get(0));
    } else {
      launch(branches, Result.EMPTY.withSuccess(true));
    }
    for (Task task = pending.poll(); task != null; task = pending.poll()) {
      if (task instanceof Join join) {
        last = await(join, last);
      } else if (execution.isStopped()) {
        setbacks.skip(this, (Visit) task);
      } else {
        last = visit((Visit) task);
      }
    }
    return last.errors() > 0 ? last.withSuccess(false) : last;
  }

  private Result visit(Visit visit) {
    List<Map<String, Optional<String>>> scopes = execution.variables().scopes();
    CallTally calls = new CallTally(execution.runner(), visit.calls());
    Result result = execution.runEntry(visit, calls);
    Restart.Calls reached =
        visit.node().entry().resumesCalls() ? calls.reached() : Restart.Calls.NONE;
    Setbacks.Setback setback =
        Setbacks.after(
            new Setbacks.Setback(visit.alone(), scopes, reached, result.errors() > 0),
            visit.setback(),
            result);
    boolean isCutShort = execution.isStopped() && !result.succeeded();
    List<Visit> next = isCutShort ? List.of() : successors(visit, result, setback);
    if (next.isEmpty() && !result.succeeded()) {
      setbacks.end(this, requireNonNull(setback), result);
    } else if (visit.node().parallel() && !next.isEmpty() && !execution.isStopped()) {
      Result launcher = next.get(next.size() - 1).previous();
      launch(next.stream().map(List::of).toList(), launcher);
    } else {
      push(next);
    }
    return result;
  }

  private List<Visit> successors(Visit visit, Result result, Setbacks.@Nullable Setback setback) {
    Job.When outcome = result.succeeded() ? Job.When.SUCCESS : Job.When.FAILURE;
    boolean evaluates = visit.node().entry().evaluates();
    List<Visit> next = new ArrayList<>();
    Result handedOn = result;
    for (Job.Hop hop : visit.node().hops()) {
      if (hop.when() == Job.When.ALWAYS || (evaluates && hop.when() == outcome)) {
        Job.Node target = execution.job().entries().get(hop.target());
        // As in Kettle, errors that are reset for one hop stay so for the hops after it.
        handedOn = target.entry().resetsErrors() ? handedOn.withErrors(0) : handedOn;
        next.add(
            new Visit(
                target,
                handedOn,
                visit.depth() + 1,
                setbacks.carriedTo(target, setback),
                Restart.Calls.NONE));
      }
    }
    return next;
  }

  private void push(List<Visit> visits) {
    for (int i = visits.size() - 1; i >= 0; i--) {
      pending.push(visits.get(i));
    }
  }

  /** The last of the branches stays on this thread. */
  private void launch(List<List<Visit>> branches, Result launcher) {
    List<CompletableFuture<Result>> others = new ArrayList<>();
    for (List<Visit> other : branches.subList(0, branches.size() - 1)) {
      others.add(
          CompletableFuture.supplyAsync(
              () -> new Branch(execution).walk(List.of(other)),
              execution.runner().run().workers()::start));
    }
    pending.push(new Join(launcher, others));
    push(branches.get(branches.size() - 1));
  }

  /** Only the errors of a branch count: one that is just false does not fail the job. */
  private static Result await(Join join, Result own) {
    Result sum = join.launcher();
    for (CompletableFuture<Result> other : join.others()) {
      sum = sum.plus(other.join());
    }
    return sum.plus(own);
  }
}
