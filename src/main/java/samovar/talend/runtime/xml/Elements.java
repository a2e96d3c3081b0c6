package samovar.talend.runtime.xml;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.dom4j.Attribute;
import org.dom4j.Element;
import org.dom4j.Namespace;
import org.dom4j.Node;
import org.dom4j.Text;
import samovar.talend.runtime.xml.TreePrinter.Content;
import samovar.talend.runtime.xml.TreePrinter.Form;

/** Prints XML that has been parsed, in the layout of a {@link TreePrinter}. */
final class Elements {
  private Elements() {}

  /** An element with more than elements in it keeps its content as it stands. */
  static void print(Element element, TreePrinter printer) {
    List<Node> content =
        element.content().stream().filter(node -> !(node instanceof Namespace)).toList();
    boolean onlyElements =
        (content.isEmpty() || !element.elements().isEmpty())
            && content.stream()
                .allMatch(
                    node ->
                        node instanceof Element
                            || (node instanceof Text && node.getText().isBlank()));
    printer.start(
        element.getQualifiedName(),
        attributesOf(element),
        onlyElements
            ? null
            : new Content(
                content.stream().map(Elements::markupOf).collect(Collectors.joining()),
                Form.MARKUP));
    if (onlyElements) {
      element.elements().forEach(child -> print(child, printer));
    }
    printer.end();
  }

  private static String markupOf(Node node) {
    return node instanceof Text
        ? node.getText()
            .replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            .replace("\r", "&#xD;")
        : node.asXML();
  }

  /** With the namespaces that its parent lacks. */
  static Map<String, String> attributesOf(Element element) {
    Map<String, String> attributes = new LinkedHashMap<>();
    List<Namespace> used = new ArrayList<>(element.declaredNamespaces());
    used.add(element.getNamespace());
    element.attributes().stream()
        .map(Attribute::getNamespace)
        .filter(namespace -> !namespace.getPrefix().isEmpty())
        .forEach(used::add);
    for (Namespace namespace : used) {
      String prefix = namespace.getPrefix();
      Element scope = element.getParent();
      Namespace outer = scope == null ? null : scope.getNamespaceForPrefix(prefix);
      if (!namespace.getURI().equals(outer == null ? "" : outer.getURI())) {
        attributes.put(prefix.isEmpty() ? "xmlns" : "xmlns:" + prefix, namespace.getURI());
      }
    }
    element.attributes().forEach(next -> attributes.put(next.getQualifiedName(), next.getValue()));
    return attributes;
  }
}
