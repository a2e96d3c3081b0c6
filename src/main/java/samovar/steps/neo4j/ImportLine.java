package samovar.steps.neo4j;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;
import samovar.data.Failure;

/**
 * A node or relationship in the CSV of {@code neo4j-admin}.
 *
 * @param id the same for repeats, and for nothing else
 */
record ImportLine(boolean isNode, String id, String set, String header, String text) {
  static ImportLine of(Graph.Node node) {
    if (node.id().isEmpty()) {
      throw new Failure("a node of '" + node.set() + "' has no id. Give it a primary property.");
    }
    List<Graph.Property> others = new ArrayList<>(node.properties());
    List<Graph.Property> keys = others.stream().filter(Graph.Property::primary).toList();
    String idName = "";
    if (keys.size() == 1) {
      others.remove(keys.get(0));
      idName = keys.get(0).id();
    }
    return new ImportLine(
        true,
        "node " + node.id(),
        node.set(),
        plain(idName + ":ID") + headersOf(others) + ",:LABEL",
        quoted(node.id()) + valuesOf(others) + "," + plain(String.join(";", node.labels())));
  }

  static ImportLine of(Graph.Relationship link) {
    String start = quoted(link.sourceNodeId());
    String end = "," + quoted(link.targetNodeId()) + "," + plain(link.label());
    return new ImportLine(
        false,
        start + end,
        link.set(),
        ":START_ID" + headersOf(link.properties()) + ",:END_ID,:TYPE",
        start + valuesOf(link.properties()) + end);
  }

  private static String headersOf(List<Graph.Property> properties) {
    return properties.stream()
        .map(one -> "," + plain(one.id() + ":" + PropertyType.labelled(one.type()).nameInImport))
        .collect(Collectors.joining());
  }

  private static String valuesOf(List<Graph.Property> properties) {
    return properties.stream().map(one -> "," + cellOf(one)).collect(Collectors.joining());
  }

  private static String cellOf(Graph.Property property) {
    Object value = property.value();
    if (value == null) {
      return "";
    }
    boolean isText = PropertyType.labelled(property.type()) == PropertyType.STRING;
    return isText ? quoted(value.toString()) : value.toString();
  }

  private static String quoted(String text) {
    return '"' + text.replace("\"", "\"\"") + '"';
  }

  private static String plain(String text) {
    return StringEscapeUtils.escapeCsv(text);
  }
}
