package samovar.spark;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import samovar.engine.DryRun;
import samovar.files.text.TextParts;
import samovar.model.Composite;
import samovar.model.Split;
import samovar.model.Transformation;
import samovar.model.Transformation.Hop;
import samovar.model.Transformation.Node;
import samovar.model.Variables;
import samovar.steps.flow.Dummy;

/** Decides which steps must stay on the driver. */
record Placement(Transformation transformation, Variables variables) {
  /** Why the step stays, or null if Spark can run it. */
  @Nullable String reasonToStay(Node node) {
    Split split = node.step().split();
    if (split == Split.NONE || split == Split.Plain.ENDLESS) {
      return "it cannot be split";
    } else if (split instanceof Split.ByCopies) {
      return writesInTasks(node) ? null : "it is no last step whose copies get their rows in turn";
    } else if (hasCopies(node)) {
      return "it has copies or partitions of its own";
    } else if (!hasUsualInput(node)) {
      return mainSources(node).isEmpty() ? "it has no input to split" : "a hop leads to it";
    } else if (hasDoubleLinks(node)) {
      return "it is joined to a step twice";
    } else if (onlyPassesOnFromDriver(node, new HashSet<>())) {
      return "it only passes on rows that are there";
    } else if (followsEndlessSource(node.name(), new HashSet<>())) {
      return "its input never ends";
    } else if (node.errorHop() != null && hasLimit(node.errorHop())) {
      return "its error handling has a limit for all rows";
    } else if (node.errorHop() != null && split instanceof Split.ByKeys) {
      return "its rejected rows must keep their order";
    } else if (split instanceof Split.Counted counted && sharesCounter(node, counted)) {
      return "another step may share its counter";
    } else if (dealsToCopies(node)) {
      return "it deals its rows out to the copies of a step";
    }
    return null;
  }

  Node node(String name) {
    return transformation.steps().stream()
        .filter(node -> node.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  /** The steps that a hop leads to, in the order of the hops. */
  List<String> next(Node node) {
    return transformation.hops().stream()
        .filter(hop -> hop.from().equals(node.name()))
        .map(Hop::to)
        .toList();
  }

  /** Those that feed the main input. */
  List<String> mainSources(Node node) {
    return without(transformation.stepsBefore(node.name()), node.step().sources());
  }

  /** Those that the main port leads to. */
  List<String> mainTargets(Node node) {
    List<String> errors = node.errorHop() == null ? List.of() : List.of(node.errorHop().target());
    return without(without(next(node), node.step().targets()), errors);
  }

  /** The steps that get the rows of the main port in turn; none unless there are several. */
  List<String> turns(Node node) {
    return node.distributes() && mainTargets(node).size() > 1 ? mainTargets(node) : List.of();
  }

  /** 1 if the setting is no number that the engine would take. */
  int copiesOf(Node node) {
    String copies = variables.resolve(node.copies()).strip();
    return copies.matches("[1-9]\\d{0,2}|1000") ? Integer.parseInt(copies) : 1;
  }

  private boolean writesInTasks(Node writer) {
    List<String> before = transformation.stepsBefore(writer.name());
    if (before.size() != 1 || !next(writer).isEmpty() || writer.partitioning() != null) {
      return false;
    }
    Node feeder = node(before.get(0));
    List<String> targets = mainTargets(feeder);
    return copiesOf(writer) > 1
        && !hasCopies(feeder)
        && !hasDoubleLinks(feeder)
        && !(feeder.step() instanceof Composite)
        && !followsEndlessSource(writer.name(), new HashSet<>())
        && (!targets.contains(writer.name()) || (feeder.distributes() && targets.size() == 1));
  }

  private boolean hasUsualInput(Node node) {
    Split split = node.step().split();
    boolean takesMainInput =
        !(split instanceof TextParts
            || split instanceof Split.BySortedRanges
            || split == Split.Plain.INPUT_AFTER_INPUT);
    return takesMainInput != mainSources(node).isEmpty()
        && DryRun.faultOfSources(node, transformation) == null;
  }

  private boolean hasCopies(Node node) {
    return node.partitioning() != null
        || !Set.of("", "1").contains(variables.resolve(node.copies()).strip());
  }

  private boolean hasDoubleLinks(Node node) {
    return hasRepeats(node.step().sources())
        || hasRepeats(node.step().targets())
        || hasRepeats(next(node))
        || hasRepeats(transformation.stepsBefore(node.name()));
  }

  /** Such as the Dummy after a writer, for which all rows would travel in vain. */
  private boolean onlyPassesOnFromDriver(Node node, Set<String> seen) {
    return node.step() instanceof Dummy
        && seen.add(node.name())
        && transformation.stepsBefore(node.name()).stream()
            .map(this::node)
            .allMatch(
                before ->
                    before.step().split() == Split.NONE
                        || before.step().split() instanceof Split.ByCopies
                        || onlyPassesOnFromDriver(before, seen));
  }

  private boolean followsEndlessSource(String step, Set<String> seen) {
    return node(step).step().split() == Split.Plain.ENDLESS
        || (seen.add(step)
            && transformation.stepsBefore(step).stream()
                .anyMatch(before -> followsEndlessSource(before, seen)));
  }

  private boolean hasLimit(Transformation.ErrorHop hop) {
    return Stream.of(hop.mostErrors(), hop.mostPercent())
        .anyMatch(limit -> !Set.of("", "0").contains(variables.resolve(limit).strip()));
  }

  private boolean sharesCounter(Node node, Split.Counted counted) {
    return transformation.steps().stream()
        .filter(other -> !other.name().equals(node.name()))
        .flatMap(
            other ->
                other.step().split() instanceof Split.Counted theirs
                    ? theirs.counters().stream()
                    : Stream.empty())
        .anyMatch(name -> !name.isEmpty() && counted.counters().contains(name));
  }

  /**
   * A delegate has a port for each next step, which distributes. Where several channels lead to one
   * step, that is the same only if the step's own port did just that.
   */
  private boolean dealsToCopies(Node node) {
    List<String> targets = mainTargets(node);
    return !(node.distributes() && targets.size() == 1)
        && targets.stream()
            .map(this::node)
            .anyMatch(
                next ->
                    hasCopies(next)
                        || next.step() instanceof Composite
                        || hasRepeats(next.step().sources()));
  }

  private static List<String> without(List<String> names, List<String> dropped) {
    return names.stream()
        .filter(name -> dropped.stream().noneMatch(name::equalsIgnoreCase))
        .toList();
  }

  private static boolean hasRepeats(List<String> names) {
    Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    return names.stream().anyMatch(name -> !name.isEmpty() && !seen.add(name));
  }
}
