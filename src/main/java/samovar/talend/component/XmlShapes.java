package samovar.talend.component;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import samovar.data.Failure;
import samovar.talend.graph.Java;
import samovar.talend.graph.Node;
import samovar.talend.graph.Settings;
import samovar.talend.graph.Struct;
import samovar.talend.runtime.xml.Shape;
import samovar.talend.runtime.xml.Shape.Kind;
import samovar.talend.runtime.xml.XmlPrinter;

/** Writes the Java for a {@link Shape}, as from the tree that Studio's XML editor saves. */
final class XmlShapes {
  /** A shape under construction. Its name and fallback are Java. */
  record Draft(String name, Kind kind, int column, String fallback, List<Draft> children) {
    Draft(String name, Kind kind, int column, String fallback) {
      this(name, kind, column, fallback, new ArrayList<>());
    }

    Draft(String name, Kind kind) {
      this(name, kind, Shape.UNMAPPED, "null");
    }

    /** Returns the child. */
    Draft add(Draft child) {
      children.add(child);
      return child;
    }

    String java() {
      return Java.create(
          Shape.class,
          name,
          kind,
          column,
          fallback,
          Java.list(children.stream().map(Draft::java).toList()));
    }
  }

  private XmlShapes() {}

  static Draft namespace(String prefix, String uri) {
    boolean isDefault = prefix.isBlank() || prefix.equals("(default)");
    return new Draft(
        Java.quote(isDefault ? "xmlns" : "xmlns:" + prefix),
        Kind.ATTRIBUTE,
        Shape.UNMAPPED,
        Java.quote(uri));
  }

  /**
   * The tables ROOT, GROUP and LOOP each list a part of the tree, depth first. An element has its
   * path there, and is followed by its attributes.
   */
  static String fromTables(Node node, Struct row) {
    Map<String, Draft> byPath = new HashMap<>(Map.of("", new Draft("", Kind.ELEMENT)));
    IdentityHashMap<Draft, Integer> orders = new IdentityHashMap<>();
    for (String table : List.of("ROOT", "GROUP", "LOOP")) {
      Draft element = requireNonNull(byPath.get(""));
      boolean first = true;
      for (Settings line : node.table(table)) {
        String path = line.text("PATH");
        switch (line.text("ATTRIBUTE")) {
          case "ns" -> element.add(namespace(path, line.text("VALUE")));
          case "attri" -> element.add(draft(node, line, path, Kind.ATTRIBUTE, row));
          default -> {
            Draft parent = byPath.get(path.substring(0, Math.max(0, path.lastIndexOf('/'))));
            if (parent == null) {
              throw new Failure("its tree has " + path + ", and no element above it");
            }
            String name = path.substring(path.lastIndexOf('/') + 1);
            element = parent.add(draft(node, line, name, kindOf(table, line, first), row));
            byPath.put(path, element);
            orders.put(
                element,
                line.text("ORDER").matches("\\d{1,9}") ? Integer.parseInt(line.text("ORDER")) : 0);
            parent.children().sort(Comparator.comparing(child -> orders.getOrDefault(child, 0)));
          }
        }
        first = false;
      }
    }
    List<Draft> roots = requireNonNull(byPath.get("")).children();
    if (roots.size() != 1) {
      throw new Failure("its tree needs one root, and has " + roots.size());
    }
    return roots.get(0).java();
  }

  /** The printer of tAdvancedFileOutputXML and tWriteXMLField. The {@code prolog} is Java. */
  static String printer(Node node, boolean compact, String prolog) {
    node.refuse("OUTPUT_AS_XSD", "generating a schema for XML");

    return Java.create(
        XmlPrinter.class,
        "$job",
        TextSettings.encoding(node),
        node.isOn("REMOVE_HEADER") ? "null" : prolog + " + " + Java.quote(compact ? "" : "\n"),
        compact ? XmlPrinter.Layout.COMPACT : XmlPrinter.Layout.INDENTED,
        emptyElements(node));
  }

  /** The mode "Null" is the one that Studio calls fast. Only Dom4j can add to a file. */
  private static XmlPrinter.Empty emptyElements(Node node) {
    boolean isFast = node.text("GENERATION_MODE").equals("Null") && !node.isOn("MERGE");
    if (!node.isOn("CREATE_EMPTY_ELEMENT", true)) {
      return isFast ? XmlPrinter.Empty.LEFT_OUT_IF_NULL : XmlPrinter.Empty.LEFT_OUT;
    }
    return isFast || node.isOn("EXPAND_EMPTY_ELM")
        ? XmlPrinter.Empty.TWO_TAGS
        : XmlPrinter.Empty.ONE_TAG;
  }

  private static Kind kindOf(String table, Settings line, boolean first) {
    if (table.equals("LOOP") && first) {
      return Kind.LOOP;
    }
    return table.equals("GROUP") && line.text("ATTRIBUTE").equals("main")
        ? Kind.GROUP
        : Kind.ELEMENT;
  }

  private static Draft draft(Node node, Settings line, String name, Kind kind, Struct row) {
    String column = line.text("COLUMN");
    boolean keptEmpty =
        kind == Kind.ATTRIBUTE
            && node.isOn(column.isEmpty() ? "ADD_UNMAPPED_ATTRIBUTE" : "ADD_EMPTY_ATTRIBUTE");
    return new Draft(
        Java.quote(name),
        kind,
        column.isEmpty() ? Shape.UNMAPPED : row.indexOf(column),
        line.text("VALUE").isEmpty() && !keptEmpty ? "null" : Java.quote(line.text("VALUE")));
  }
}
