package samovar.files.xml;

import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.dom4j.Attribute;
import org.dom4j.Branch;
import org.dom4j.CharacterData;
import org.dom4j.Comment;
import org.dom4j.Element;
import org.dom4j.Namespace;
import org.dom4j.Node;
import samovar.data.BadValue;
import samovar.data.Failure;
import samovar.files.Document;
import samovar.model.Context;

/** A whole document, to which others are added. Names are matched and kept as they are written. */
public final class XmlTree {
  private final XmlParser parser;
  private final TreeBuilder builder;
  private final org.dom4j.Document tree;
  private final String path;
  private final KeyedPath targets;

  /** {@code path} selects the element that is added to; see {@link KeyedPath}. */
  public XmlTree(Document document, String path, Context context) {
    parser = new XmlParser(context.log());
    builder = new TreeBuilder(false, context.cancellation());
    tree = parser.read(document, builder::readAll);
    this.path = path;
    targets = new KeyedPath(path, tree, builder::namespaceOf);
  }

  /** Finds the first element that the path selects for a key, and returns what appends to it. */
  public Consumer<Document> appenderFor(String key) {
    if (!(targets.first(key) instanceof Element parent)) {
      throw new Failure(
          "the XPath "
              + BadValue.quote(path)
              + " finds no element in the target XML"
              + (key.isEmpty() ? "" : " for the key " + BadValue.quote(key)));
    }
    return part -> {
      Element added = parser.read(part, builder::readAll).getRootElement();
      parent.add(added.detach());
      targets.added(added);
    };
  }

  /** Removes the elements that have no attribute and no content, or none but such elements. */
  public void removeEmptyElements() {
    removeEmpty(tree);
  }

  /**
   * Without a declaration, and with the attributes in the order of their names, as Kettle has it.
   */
  public String print(XmlText escapes) {
    StringBuilder text = new StringBuilder();
    tree.content().forEach(node -> print(node, escapes, text));
    return text.toString();
  }

  /** Refills the content, since dom4j searches it for each node that is detached. */
  private static void removeEmpty(Branch parent) {
    List<Node> content = List.copyOf(parent.content());
    parent.clearContent();
    for (Node node : content) {
      if (node instanceof Element element) {
        removeEmpty(element);
        if (element.attributeCount() == 0 && element.nodeCount() == 0) {
          continue;
        }
      }
      parent.add(node);
    }
  }

  private static void print(Node node, XmlText escapes, StringBuilder text) {
    if (node instanceof Element element) {
      printElement(element, escapes, text);
    } else if (node instanceof CharacterData && !(node instanceof Comment)) {
      text.append(escapes.escape("", node.getText(), false));
    } else {
      text.append(node.asXML());
    }
  }

  private static void printElement(Element element, XmlText escapes, StringBuilder text) {
    BiConsumer<String, String> attribute =
        (name, value) -> text.append(" " + name + "=\"" + escapes.escape(name, value, true) + '"');
    text.append('<').append(element.getQualifiedName());
    for (Namespace declared : element.declaredNamespaces()) {
      String prefix = declared.getPrefix();
      attribute.accept(prefix.isEmpty() ? "xmlns" : "xmlns:" + prefix, declared.getURI());
    }
    element.attributes().stream()
        .sorted(Comparator.comparing(Attribute::getQualifiedName))
        .forEach(next -> attribute.accept(next.getQualifiedName(), next.getValue()));
    List<Node> content =
        element.content().stream().filter(node -> !(node instanceof Namespace)).toList();
    if (content.isEmpty()) {
      text.append("/>");
    } else {
      text.append('>');
      content.forEach(node -> print(node, escapes, text));
      text.append("</").append(element.getQualifiedName()).append('>');
    }
  }
}
