package samovar.files.xml;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import org.dom4j.Attribute;
import org.dom4j.Branch;
import org.dom4j.Document;
import org.dom4j.Namespace;
import org.dom4j.Node;

/**
 * The order of the nodes of a document. Jaxen's own walks along the siblings for each comparison.
 * As there, the attributes of an element go by their names.
 */
final class DocumentOrder implements Comparator<Node> {
  private final TreeNotes notes;

  DocumentOrder(TreeNotes notes) {
    this.notes = notes;
  }

  @Override
  public int compare(Node left, Node right) {
    Node one = ownerOf(left);
    Node other = ownerOf(right);
    if (one.equals(other)) {
      return nameOf(left).compareTo(nameOf(right));
    }
    int deeper = depthOf(one) - depthOf(other);
    one = above(one, deeper);
    other = above(other, -deeper);
    if (one.equals(other)) {
      return deeper;
    }
    while (!parentOf(one).equals(parentOf(other))) {
      one = parentOf(one);
      other = parentOf(other);
    }
    return amongChildren(parentOf(one)).compare(one, other);
  }

  Comparator<Node> amongChildren(Branch parent) {
    Map<Node, Integer> places = placesIn(parent);
    return Comparator.comparingInt(child -> places.getOrDefault(child, -1));
  }

  /** The ancestor so many levels up, which must be there. */
  private static Node above(Node node, int levels) {
    return levels <= 0 ? node : above(parentOf(node), levels - 1);
  }

  private static int depthOf(Node node) {
    return node instanceof Document ? 0 : 1 + depthOf(parentOf(node));
  }

  private static Branch parentOf(Node node) {
    Branch parent = node.getParent();
    return parent != null ? parent : node.getDocument();
  }

  private static Node ownerOf(Node node) {
    return node instanceof Attribute || node instanceof Namespace ? parentOf(node) : node;
  }

  /** An element comes first, then its namespaces, then its attributes. */
  private static String nameOf(Node node) {
    if (node instanceof Namespace namespace) {
      return " " + namespace.getPrefix();
    }
    return node instanceof Attribute attribute ? attribute.getQualifiedName() : "";
  }

  private Map<Node, Integer> placesIn(Branch parent) {
    return notes.about(
        parent,
        DocumentOrder.class,
        () -> {
          Map<Node, Integer> places = new HashMap<>();
          for (int at = 0; at < parent.nodeCount(); at++) {
            places.put(parent.node(at), at);
          }
          return places;
        });
  }
}
