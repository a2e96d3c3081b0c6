package samovar.steps.neo4j;

import java.util.List;
import samovar.data.Failure;

/**
 * Which nodes and relationships each row stands for.
 *
 * @param isModel whether it comes from a graph model. A node with a null key is then left out, and
 *     a relationship that exists in the other direction is not made again.
 * @param problem if not empty, why it cannot be used
 */
public record GraphMapping(List<Node> nodes, List<Link> links, boolean isModel, String problem) {
  /** The clause of Cypher that reaches a node or relationship. */
  public enum Verb {
    MATCH,
    MERGE,
    CREATE
  }

  /** The value of a field or, where that is empty, a text that may hold variables. */
  public record Label(String field, String text) {
    public boolean isBlank() {
      return field.isEmpty() && text.isEmpty();
    }
  }

  /** A field under another name and type. Keys tell one node from another. */
  public record Property(String name, String field, PropertyType type, boolean isKey) {}

  /** The {@code name} is the one that links use. */
  public record Node(String name, Verb verb, List<Label> labels, List<Property> properties) {}

  /** A relationship between two named nodes. */
  public record Link(
      String name, Verb verb, String from, String to, Label type, List<Property> properties) {}

  public static GraphMapping broken(String problem) {
    return new GraphMapping(List.of(), List.of(), false, problem);
  }

  void check() {
    if (!problem.isEmpty()) {
      throw new Failure(problem);
    }
    if (nodes.isEmpty()) {
      throw new Failure("no node is described. Give one a label and its properties.");
    }
    for (Node node : nodes) {
      if (node.verb() != Verb.CREATE && node.properties().stream().noneMatch(Property::isKey)) {
        throw new Failure(
            "the node '%s' has no primary property, so it would stand for all nodes of its label."
                    .formatted(node.name())
                + " Make one primary.");
      }
    }
  }
}
