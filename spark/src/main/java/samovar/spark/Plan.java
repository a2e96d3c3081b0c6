package samovar.spark;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import samovar.files.text.TextParts;
import samovar.model.Split;
import samovar.model.Step;
import samovar.model.Transformation;
import samovar.model.Transformation.Node;
import samovar.model.Variables;

/** The steps that Spark runs, in stages, and why the others stay on the driver. */
final class Plan {
  private final Transformation transformation;
  private final Placement placement;
  private final Map<String, String> reasonsToStay = new HashMap<>();

  /** By the name of the first step, which all others of the stage follow. */
  private final Map<String, List<Node>> stages = new LinkedHashMap<>();

  Plan(Transformation transformation, Variables variables) {
    this.transformation = transformation;
    placement = new Placement(transformation, variables);
    for (Node node : transformation.steps()) {
      String reason = placement.reasonToStay(node);
      if (reason != null) {
        reasonsToStay.put(node.name(), reason);
      }
    }
    for (Node node : transformation.steps()) {
      if (isOnSpark(node.name()) && !followsInStage(node)) {
        stages.put(node.name(), withFollowers(node).toList());
      }
    }
  }

  Transformation transformation() {
    return transformation;
  }

  Placement placement() {
    return placement;
  }

  boolean isOnSpark(String step) {
    return !reasonsToStay.containsKey(step);
  }

  /** The steps that run in the same tasks as this one, which comes first; none unless it does. */
  List<Node> stageFrom(String step) {
    return stages.getOrDefault(step, List.of());
  }

  List<String> describe() {
    List<String> lines = new ArrayList<>();
    for (Node node : transformation.steps()) {
      String reason = reasonsToStay.get(node.name());
      if (reason != null) {
        lines.add("'" + node.name() + "': one task, on the driver, since " + reason);
      }
      for (Node member : stageFrom(node.name())) {
        String how =
            member.name().equals(node.name())
                ? describe(member.step())
                : "in the tasks of '" + node.name() + "'";
        lines.add("'" + member.name() + "': on Spark, " + how);
      }
    }
    return lines;
  }

  private static String describe(Step step) {
    Split split = step.split();
    if (split instanceof TextParts) {
      return "in parts of files";
    } else if (split instanceof Split.Counted) {
      return "split any way, once the rows are counted";
    } else if (split instanceof Split.ByRuns) {
      return "split where the keys change";
    } else if (split instanceof Split.ByRanges) {
      return "shuffled by ranges of keys";
    } else if (split instanceof Split.BySortedRanges) {
      return "split by ranges of keys; in one task if an input is not sorted";
    } else if (split instanceof Split.ByCopies) {
      return "in a task for each copy";
    } else if (split == Split.Plain.INPUT_AFTER_INPUT) {
      return "split any way, one input after the other";
    } else if (split instanceof Split.ByKeys) {
      return "shuffled by keys, then put back in order";
    }
    return step.sources().isEmpty()
        ? "split any way"
        : "split any way; '" + String.join("' and '", step.sources()) + "' is broadcast";
  }

  /** Whose turn a row is depends on all rows before it, which is known only between stages. */
  private boolean followsInStage(Node node) {
    List<String> before = transformation.stepsBefore(node.name());
    return isOnSpark(node.name())
        && node.step().split() == Split.ANY_WAY
        && before.size() == 1
        && isOnSpark(before.get(0))
        && !placement.turns(placement.node(before.get(0))).contains(node.name());
  }

  private Stream<Node> withFollowers(Node node) {
    return Stream.concat(
        Stream.of(node),
        placement.next(node).stream()
            .map(placement::node)
            .filter(this::followsInStage)
            .flatMap(this::withFollowers));
  }
}
