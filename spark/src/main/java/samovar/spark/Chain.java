package samovar.spark;

import java.util.List;
import samovar.model.Transformation.Hop;
import samovar.model.Transformation.Node;

/**
 * The steps that one task runs, as a tree that starts with the first.
 *
 * @param feeders for each input of the first step, the name of what feeds it; empty if nothing does
 * @param hops all that start at these steps. The rows of those that lead elsewhere are the output
 */
record Chain(List<String> feeders, List<Node> steps, List<Hop> hops) {
  /** Stands for all that a step emits, whichever way it goes. */
  static Hop tapOf(String step) {
    return new Hop(step, "");
  }

  List<Hop> outlets() {
    return hops.stream().filter(hop -> !has(hop.to())).toList();
  }

  boolean has(String step) {
    return steps.stream().anyMatch(node -> node.name().equals(step));
  }
}
