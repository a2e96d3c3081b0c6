package samovar.job;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.job.entries.AbortEntry;
import samovar.model.Job;
import samovar.model.Result;
import samovar.model.Variables;

/**
 * Follows the failures in one execution of a job, to tell where it would go on.
 *
 * <p>The entry at fault is seldom the last to run: a failure hop leads on to a mail and an Abort.
 * So a setback travels with the walk, until that comes to an entry which success would have led to
 * as well. Where a path ends badly, its setback is left for the next run.
 */
final class Setbacks {
  /** Past this a job fails on the side in each turn of a loop, and is not resumed. */
  private static final int MOST_LEFT = 1000;

  /**
   * An entry that has not succeeded, or has not run. Two that are alike are still two.
   *
   * @param scopes the variables as they were before it
   */
  record Setback(
      Branch.Visit visit,
      List<Map<String, Optional<String>>> scopes,
      Restart.Calls calls,
      boolean hasErrors) {}

  private final Job job;
  private final Variables variables;
  private final List<Map<String, Optional<String>>> scopesAtStart;
  private final IdentityHashMap<Job.Node, Set<Job.Node>> reachedOnSuccess = new IdentityHashMap<>();
  private final Set<Setback> left = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Map<Branch, List<Setback>> leftByBranch = new LinkedHashMap<>();
  private @Nullable Setback lastFalse;

  Setbacks(Job job, Variables variables) {
    this.job = job;
    this.variables = variables;
    scopesAtStart = variables.scopes();
  }

  /** The setback that stands when an entry has run; {@code own} is the one that it would be. */
  static @Nullable Setback after(Setback own, @Nullable Setback standing, Result result) {
    boolean followsFromIt =
        standing != null
            && (standing.hasErrors() || own.visit().node().entry() instanceof AbortEntry);
    return result.succeeded() || followsFromIt ? standing : own;
  }

  /** Null if the job has got over the setback by the time that it reaches the {@code target}. */
  synchronized @Nullable Setback carriedTo(Job.Node target, @Nullable Setback setback) {
    return setback == null
            || reachedOnSuccess
                .computeIfAbsent(setback.visit().node(), this::reachedFrom)
                .contains(target)
        ? null
        : setback;
  }

  /** A path has ended without success. One that is merely false matters only if it is the last. */
  synchronized void end(Branch branch, Setback setback, Result result) {
    if (result.errors() > 0 || setback.hasErrors()) {
      leave(branch, setback);
    } else {
      lastFalse = setback;
    }
  }

  /** The job was stopped before an entry's turn came. */
  synchronized void skip(Branch branch, Branch.Visit visit) {
    Setback standing = visit.setback();
    boolean onlyReportsIt = standing != null && (standing.hasErrors() || left.contains(standing));
    leave(
        branch,
        onlyReportsIt
            ? requireNonNull(standing)
            : new Setback(visit, variables.scopes(), visit.calls(), false));
  }

  synchronized boolean leftAny() {
    return !left.isEmpty();
  }

  synchronized void clear() {
    left.clear();
    leftByBranch.clear();
    lastFalse = null;
  }

  /** For a job that has failed. Null if it can only start again. */
  synchronized @Nullable Restart restart() {
    if (left.isEmpty()) {
      return lastFalse == null ? null : new Restart(List.of(List.of(pointOf(lastFalse))));
    }
    return left.size() > MOST_LEFT
        ? null
        : new Restart(
            leftByBranch.values().stream()
                .map(setbacks -> setbacks.stream().map(this::pointOf).toList())
                .toList());
  }

  /** Sets the variables, of which the earliest point has the last word, and finds the entries. */
  List<List<Branch.Visit>> resume(Restart restart) {
    List<Restart.Point> points = restart.branches().stream().flatMap(List::stream).toList();
    for (int i = points.size() - 1; i >= 0; i--) {
      variables.setInScopes(points.get(i).variables());
    }
    return restart.branches().stream()
        .map(branch -> branch.stream().map(this::visitOf).toList())
        .toList();
  }

  private void leave(Branch branch, Setback setback) {
    if (left.size() <= MOST_LEFT && left.add(setback)) {
      leftByBranch.computeIfAbsent(branch, unused -> new ArrayList<>()).add(setback);
    }
  }

  private Set<Job.Node> reachedFrom(Job.Node first) {
    Set<Job.Node> reached = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Job.Node> open = new ArrayDeque<>(List.of(first));
    for (Job.Node node = open.poll(); node != null; node = open.poll()) {
      if (reached.add(node)) {
        node.hops().stream()
            .filter(hop -> hop.when() != Job.When.FAILURE)
            .forEach(hop -> open.add(job.entries().get(hop.target())));
      }
    }
    return reached;
  }

  private Restart.Point pointOf(Setback setback) {
    List<Map<String, Optional<String>>> changes = new ArrayList<>();
    for (int i = 0; i < scopesAtStart.size(); i++) {
      Map<String, Optional<String>> changed = new TreeMap<>(setback.scopes().get(i));
      changed.entrySet().removeAll(scopesAtStart.get(i).entrySet());
      changes.add(changed);
    }
    Branch.Visit visit = setback.visit();
    String name = visit.node().name();
    int namesake = named(name).indexOf(visit.node());
    return new Restart.Point(
        name, namesake, visit.depth(), visit.previous(), changes, setback.calls());
  }

  private Branch.Visit visitOf(Restart.Point point) {
    List<Job.Node> named = named(point.entry());
    if (point.namesake() >= named.size()) {
      throw new Failure(
          "it cannot be resumed, since it no longer has the entry '"
              + point.entry()
              + "'. Run it from its start.");
    }
    return new Branch.Visit(
        named.get(point.namesake()), point.previous(), point.depth(), null, point.calls());
  }

  private List<Job.Node> named(String name) {
    return job.entries().stream().filter(node -> node.name().equals(name)).toList();
  }
}
