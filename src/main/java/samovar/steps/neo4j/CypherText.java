package samovar.steps.neo4j;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import samovar.data.BadValue;
import samovar.data.Failure;
import samovar.steps.neo4j.GraphMapping.Link;
import samovar.steps.neo4j.GraphMapping.Node;
import samovar.steps.neo4j.GraphMapping.Property;
import samovar.steps.neo4j.GraphMapping.Verb;

/**
 * The statement that writes rows of one shape. Each row is a list in the parameter {@code rows}.
 */
final class CypherText {
  private final StringBuilder text = new StringBuilder("UNWIND $rows AS row");
  private final List<Property> properties = new ArrayList<>();

  CypherText(RowGraphs.Shape shape, boolean eitherDirection) {
    // Cypher wants what reads before what writes.
    List<Node> nodes = new ArrayList<>(shape.nodes().keySet());
    nodes.sort(Comparator.comparing(Node::verb));
    for (Node node : nodes) {
      add(node, requireNonNull(shape.nodes().get(node)));
    }
    shape.links().forEach((link, type) -> add(link, type, eitherDirection));
    if (nodes.stream().allMatch(node -> node.verb() == Verb.MATCH) && shape.links().isEmpty()) {
      text.append("\nRETURN count(*)");
    }
  }

  /** A constraint for one key, or an index for several. */
  static String indexFor(String label, List<Property> keys) {
    String names =
        keys.stream().map(key -> "n." + quoted(key.name())).collect(Collectors.joining(", "));
    return (keys.size() == 1
            ? "CREATE CONSTRAINT IF NOT EXISTS FOR (n:%s) REQUIRE %s IS UNIQUE"
            : "CREATE INDEX IF NOT EXISTS FOR (n:%s) ON (%s)")
        .formatted(quoted(label), names);
  }

  String text() {
    return text.toString();
  }

  /** What each row must list, in order. */
  List<Property> properties() {
    return properties;
  }

  private void add(Node node, List<String> labels) {
    String alias = alias(node.name());
    StringJoiner keys = new StringJoiner(", ", " {", "}");
    List<Property> others = new ArrayList<>();
    for (Property property : node.properties()) {
      if (property.isKey()) {
        keys.add(quoted(property.name()) + ": " + valueOf(property));
      } else if (node.verb() != Verb.MATCH) {
        others.add(property);
      }
    }
    text.append('\n').append(node.verb()).append(" (").append(alias);
    labels.forEach(label -> text.append(':').append(quoted(label)));
    text.append(keys).append(')');
    set(alias, others);
  }

  private void add(Link link, String type, boolean eitherDirection) {
    String alias = quoted("link " + link.name());
    text.append('\n').append(link.verb()).append(" (").append(alias(link.from()));
    text.append(")-[").append(alias).append(':').append(quoted(type));
    text.append(eitherDirection ? "]-(" : "]->(").append(alias(link.to())).append(')');
    set(alias, link.properties());
  }

  private void set(String alias, List<Property> values) {
    for (Property property : values) {
      text.append(" SET ").append(alias).append('.').append(quoted(property.name()));
      text.append(" = ").append(valueOf(property));
    }
  }

  private String valueOf(Property property) {
    properties.add(property);
    return "row[" + (properties.size() - 1) + "]";
  }

  private static String alias(String node) {
    return quoted("node " + node);
  }

  /** Labels come from rows. Cypher decodes Unicode escapes before it looks for a name's end. */
  private static String quoted(String name) {
    if (name.contains("\\u")) {
      throw new Failure(BadValue.quote(name) + " cannot be a name in Cypher: it has a \\u");
    }
    return "`" + name.replace("`", "``") + "`";
  }
}
