package samovar.talend.runtime.json;

import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.dom4j.DocumentFactory;
import org.dom4j.Element;
import org.dom4j.Node;
import org.dom4j.QName;
import org.jspecify.annotations.Nullable;
import samovar.files.json.JsonTree;
import samovar.files.xml.XPath;
import samovar.talend.runtime.JobRun;

/**
 * Finds records in JSON by XPath. A member is an element, an array repeats its element, and a
 * member whose name starts with {@code @} is an attribute.
 */
public final class XPathRecords extends JsonRecords {
  private final List<Query> queries;
  private final XPath loop;
  private final List<XPath> paths;
  private final IdentityHashMap<Node, @Nullable Object> values = new IdentityHashMap<>();

  public XPathRecords(JobRun job, String loop, List<Query> queries) {
    super(job);
    this.queries = queries;
    String below = loop.startsWith("/") ? loop : "/" + loop;
    this.loop = XPath.of("/root/object" + below.replaceFirst("/$", ""));
    paths =
        queries.stream()
            .map(query -> XPath.of(query.path().isEmpty() ? "." : query.path()))
            .toList();
  }

  @Override
  boolean findIn(JsonParser parser, Predicate<List<@Nullable String>> receiver) throws IOException {
    values.clear();
    org.dom4j.Document tree = DocumentFactory.getInstance().createDocument();
    add(tree.addElement("root"), "object", JsonTree.read(parser, cancellation));
    for (Node node : loop.all(tree)) {
      List<@Nullable String> texts = new ArrayList<>();
      for (int column = 0; column < paths.size(); column++) {
        texts.add(textAt(node, queries.get(column), paths.get(column)));
      }
      if (!receiver.test(texts)) {
        return false;
      }
    }
    return true;
  }

  private @Nullable String textAt(Node node, Query query, XPath path) {
    if (query.path().isEmpty()) {
      return null;
    }
    if (!query.asNode() && !query.asArray()) {
      String text = path.text(node);
      if (text == null || !text.isEmpty() || query.path().endsWith(")")) {
        return text;
      }
    }
    List<@Nullable Object> found = new ArrayList<>();
    path.all(node).forEach(match -> found.add(values.getOrDefault(match, match.getText())));
    if (found.isEmpty()) {
      return null;
    }
    return textOf(query.asArray() || (query.asNode() && found.size() > 1) ? found : found.get(0));
  }

  private void add(Element parent, String name, @Nullable Object value) {
    if (value instanceof List<?> elements) {
      elements.forEach(element -> add(parent, name, element));
    } else if (name.startsWith("@")) {
      parent.addAttribute(qualified(name.substring(1)), textOf(value));
    } else {
      Element element = parent.addElement(qualified(name));
      values.put(element, value);
      if (value instanceof Map<?, ?> members) {
        members.forEach((key, member) -> add(element, key.toString(), member));
      } else if (value != null) {
        element.addText(value.toString());
      }
    }
  }

  /** A key can be any text. No path could name those that XML forbids, so one name serves all. */
  private static QName qualified(String key) {
    try {
      return QName.get(key.replace(':', '_'));
    } catch (IllegalArgumentException e) {
      return QName.get("_");
    }
  }
}
