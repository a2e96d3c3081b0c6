package samovar.files.xml;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.dom4j.Attribute;
import org.dom4j.Branch;
import org.dom4j.Element;
import org.dom4j.Namespace;
import org.dom4j.Node;
import org.jspecify.annotations.Nullable;
import samovar.files.Cells;
import samovar.files.Document;
import samovar.model.Context;

/** Reads rows by any paths, from trees of the smallest parts of a document that they allow. */
final class TreeRows implements XmlQuery.RowReader {
  private final XmlQuery query;
  private final XmlParser parser;
  private final TreeBuilder builder;
  private final List<Function<Node, @Nullable String>> values = new ArrayList<>();
  private final TreeNotes notes = new TreeNotes();

  /** The path of the parts; empty for the whole document. */
  private final List<NameTest> partPath;

  private final boolean prunes;

  /** From a part to the nodes of its rows. */
  private final Function<Branch, List<Node>> loop;

  private boolean matched;

  TreeRows(
      XmlQuery query,
      List<NameTest> plainLoop,
      UnaryOperator<String> variables,
      XmlParser parser,
      Context context) {
    this.query = query;
    this.parser = parser;
    builder = new TreeBuilder(query.ignoresComments(), context.cancellation());
    boolean lenient = query.matchesDefaultNamespace();
    Function<String, XPath> compiler =
        path -> new XPath(path, lenient, builder::namespaceOf, variables, notes);
    int reach = 0;
    for (XmlQuery.Value value : query.values()) {
      PlainPath plain = PlainPath.relative(value.path(), lenient);
      if (plain != null && !plainLoop.isEmpty()) {
        reach = Math.max(reach, plain.reach());
        values.add(node -> describe(first(plain, node), value.asXml()));
      } else {
        XPath path = compiler.apply(value.path());
        reach = Math.max(reach, path.reach());
        values.add(node -> value.asXml() ? describe(path.first(node), true) : path.text(node));
      }
    }
    int partDepth = Math.max(0, plainLoop.size() - reach);
    List<NameTest> pruned = PlainPath.fromRoot(query.prunePath(), true);
    prunes = pruned.size() > partDepth;
    partPath =
        prunes
            ? pruned.stream().map(NameTest::inAnyNamespace).toList()
            : plainLoop.subList(0, partDepth);
    if (prunes || plainLoop.isEmpty()) {
      XPath path = compiler.apply(query.loop());
      loop = part -> path.all(part.getDocument());
    } else {
      loop = part -> descend(part, plainLoop.subList(partDepth, plainLoop.size()));
    }
  }

  @Override
  public boolean read(Document document, Cells rows) {
    matched = false;
    return parser.read(
        document,
        xml -> {
          if (partPath.isEmpty()) {
            readRows(builder.readAll(xml), rows);
          } else {
            builder.readParts(xml, partPath, prunes, part -> readRows(part, rows));
          }
          return matched;
        });
  }

  private boolean readRows(Branch part, Cells rows) {
    notes.forget();
    for (Node node : loop.apply(part)) {
      matched = true;
      for (int i = 0; i < values.size(); i++) {
        String value = values.get(i).apply(node);
        rows.column(i).add(value != null ? value : query.absent());
      }
      if (!rows.endRow()) {
        return false;
      }
    }
    return true;
  }

  private static @Nullable String describe(@Nullable Node node, boolean asXml) {
    return node == null ? null : asXml ? node.asXML() : XPath.textOf(node);
  }

  /** What is found under an ancestor is the same for all of its rows. */
  private @Nullable Node first(PlainPath path, Node from) {
    Branch start = (Branch) from;
    for (int i = 0; i < path.up() && start != null; i++) {
      start =
          start instanceof Element element && element.isRootElement()
              ? start.getDocument()
              : start.getParent();
    }
    if (start == null) {
      return null;
    }
    if (path.reach() == 0) {
      return first(path, 0, start);
    }
    Branch top = start;
    return notes.about(top, path, () -> Optional.ofNullable(first(path, 0, top))).orElse(null);
  }

  private static @Nullable Node first(PlainPath path, int step, Branch at) {
    if (step == path.down().size()) {
      return path.attribute() == null ? at : attribute(path.attribute(), at);
    }
    for (int i = 0; i < at.nodeCount(); i++) {
      if (at.node(i) instanceof Element child && matches(path.down().get(step), child)) {
        Node found = first(path, step + 1, child);
        if (found != null) {
          return found;
        }
      }
    }
    return null;
  }

  private static List<Node> descend(Branch from, List<NameTest> steps) {
    List<Node> reached = List.of(from);
    for (NameTest step : steps) {
      List<Node> children = new ArrayList<>();
      for (Node parent : reached) {
        for (Node child : ((Branch) parent).content()) {
          if (child instanceof Element element && matches(step, element)) {
            children.add(child);
          }
        }
      }
      reached = children;
    }
    return reached;
  }

  private static @Nullable Attribute attribute(NameTest test, Branch at) {
    if (at instanceof Element element) {
      for (int i = 0; i < element.attributeCount(); i++) {
        Attribute attribute = element.attribute(i);
        if (test.matchesLocal(attribute.getName())
            && isIn(attribute.getNamespace(), test, element)) {
          return attribute;
        }
      }
    }
    return null;
  }

  private static boolean matches(NameTest test, Element element) {
    return test.matchesLocal(element.getName()) && isIn(element.getNamespace(), test, element);
  }

  private static boolean isIn(Namespace namespace, NameTest test, Element scope) {
    return test.matchesNamespace(
        namespace.getPrefix(), namespace.getURI(), prefix -> XPath.namespaceAt(scope, prefix));
  }
}
