package samovar.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.data.Suggestions;
import samovar.model.Step;
import samovar.model.Transformation;

/** The steps of a transformation by name, checked to form a graph that can run. */
final class Graph {
  private final Map<String, Transformation.Node> nodes = new LinkedHashMap<>();
  private final Map<String, List<String>> next = new HashMap<>();
  private final Map<String, List<String>> previous = new HashMap<>();

  Graph(Transformation transformation) {
    transformation.steps().forEach(node -> nodes.put(node.name(), node));
    for (Transformation.Hop hop : transformation.hops()) {
      next.computeIfAbsent(hop.from(), name -> new ArrayList<>()).add(hop.to());
      previous.computeIfAbsent(hop.to(), name -> new ArrayList<>()).add(hop.from());
    }
    nodes.values().forEach(this::checkSources);
    checkForLoops();
  }

  Transformation.Node node(String name) {
    return requireNonNull(nodes.get(name));
  }

  /** See {@link StepContext#mustWriteInPlace}. */
  boolean mustWriteInPlace(String name) {
    for (String later : reachable(name, next)) {
      if (node(later).step().readsFiles()) {
        return true;
      }
    }
    Set<String> earlier = reachable(name, previous);
    for (String step : earlier) {
      Transformation.ErrorHop hop = node(step).errorHop();
      if (hop != null && (hop.target().equals(name) || earlier.contains(hop.target()))) {
        return true;
      }
    }
    return false;
  }

  private void checkSources(Transformation.Node node) {
    String fault = faultOfSources(node, previous.getOrDefault(node.name(), List.of()));
    if (fault != null) {
      throw new Failure("step '" + node.name() + "': " + fault);
    }
  }

  static @Nullable String faultOfSources(Transformation.Node node, List<String> feeding) {
    for (String source : node.step().sources()) {
      if (feeding.stream().noneMatch(source::equalsIgnoreCase)) {
        String problem =
            source.isEmpty()
                ? "a step to read from is left blank"
                : "it reads from '" + source + "', but no enabled hop comes from there";
        return problem + ". " + Suggestions.among(source, feeding, "steps that lead to it");
      }
    }
    return null;
  }

  /** A step that waits for another comes after it, as it would behind a hop. */
  private void checkForLoops() {
    Map<String, List<String>> after = new HashMap<>();
    next.forEach((name, targets) -> after.put(name, new ArrayList<>(targets)));
    for (Transformation.Node node : nodes.values()) {
      for (Step.Awaited awaited : node.step().awaited()) {
        nodes.keySet().stream()
            .filter(awaited.step()::equalsIgnoreCase)
            .forEach(
                name -> after.computeIfAbsent(name, unused -> new ArrayList<>()).add(node.name()));
      }
    }
    if (hasLoop(after)) {
      List<String> loop =
          nodes.keySet().stream().filter(name -> reachable(name, after).contains(name)).toList();
      throw new Failure(
          "the steps '"
              + String.join("', '", loop)
              + "' form a loop, by their hops or by waiting for each other. Remove or disable a link between them.");
    }
  }

  /** Whether any link is left once each step without links into it has been taken away. */
  private static boolean hasLoop(Map<String, List<String>> links) {
    Map<String, Integer> linksInto = new HashMap<>();
    for (List<String> targets : links.values()) {
      for (String target : targets) {
        linksInto.merge(target, 1, Integer::sum);
      }
    }
    Deque<String> free = new ArrayDeque<>(links.keySet());
    free.removeAll(linksInto.keySet());
    while (!free.isEmpty()) {
      for (String target : links.getOrDefault(free.pop(), List.of())) {
        if (linksInto.merge(target, -1, Integer::sum) == 0) {
          linksInto.remove(target);
          free.add(target);
        }
      }
    }
    return !linksInto.isEmpty();
  }

  private static Set<String> reachable(String start, Map<String, List<String>> links) {
    Set<String> found = new HashSet<>();
    Deque<String> open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty()) {
      for (String linked : links.getOrDefault(open.pop(), List.of())) {
        if (found.add(linked)) {
          open.add(linked);
        }
      }
    }
    return found;
  }
}
