package samovar.talend.component;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import samovar.model.Unsupported;
import samovar.talend.code.Code;
import samovar.talend.component.XmlShapes.Draft;
import samovar.talend.graph.Java;
import samovar.talend.graph.Link;
import samovar.talend.graph.SchemaColumn;
import samovar.talend.graph.Struct;
import samovar.talend.item.Mapper;
import samovar.talend.item.Mapper.TreeNode;
import samovar.talend.row.JavaType;
import samovar.talend.row.ValueText;
import samovar.talend.runtime.xml.MappedDocuments;
import samovar.talend.runtime.xml.RowContents;
import samovar.talend.runtime.xml.Shape;
import samovar.talend.runtime.xml.Shape.Kind;
import samovar.talend.runtime.xml.TreeWriter;
import samovar.talend.runtime.xml.XmlPrinter;

/**
 * An output of tXMLMap that builds a Document. The map fills a row with a column for each node that
 * has an expression, and documents are made of those rows.
 */
final class XmlMapOutput {
  private final Link link;
  private final Mapper.Table tree;
  private final String document;
  private final Draft shape;
  private final List<TreeNode> mapped = new ArrayList<>();
  private final List<Integer> aggregates = new ArrayList<>();
  private int loops;

  XmlMapOutput(Link link, Mapper.Table tree, TreeNode column) {
    this.link = link;
    this.tree = tree;
    document = column.name;
    shape = draft(column.children.get(0));
    if (loops > 1) {
      throw new Unsupported("several loops in one tree of tXMLMap");
    }
  }

  /** By the name of its column, each node that has an expression. */
  Map<String, TreeNode> values() {
    Map<String, TreeNode> values = new LinkedHashMap<>();
    mapped.forEach(node -> values.put("node$" + values.size(), node));
    return values;
  }

  /** Whether its documents are complete only when all rows have come. */
  boolean takesAllRows() {
    return tree.allInOne || !aggregates.isEmpty();
  }

  MapOutputs.Outlet outlet() {
    return new MapOutputs.Outlet(
        row(), code -> code.add("documents_%1$s.add(%1$s); %1$s = new %1$sStruct();", row()));
  }

  void begin(Code code) {
    List<String> attributes = new ArrayList<>();
    values().forEach((name, node) -> attributes.add(printedAs(name, node).attribute()));
    String columns = Java.call(ValueText.class, "of", Java.list(attributes), "$job.conversions()");
    String printer =
        Java.create(
            XmlPrinter.class,
            "$job",
            Java.quote("UTF-8"),
            TextSettings.EMPTY,
            XmlPrinter.Layout.COMPACT,
            tree.enableEmptyElement ? XmlPrinter.Empty.ONE_TAG : XmlPrinter.Empty.LEFT_OUT);
    String writer =
        Java.create(
            TreeWriter.class,
            shape.java(),
            Java.create(RowContents.class, columns, true, false),
            printer);
    code.add(
        "var documents_%s = %s;",
        row(), Java.create(MappedDocuments.class, writer, Java.list(aggregates)));
  }

  /** Sends the documents of the rows so far. */
  void send(Code code) {
    Struct last = row().named("last_" + row());
    code.add(
        "for (var made_%1$s = documents_%1$s.next(); made_%1$s != null; made_%1$s = documents_%1$s.next()) {",
        row());
    code.add("var %s = (%2$sStruct) made_%2$s.row();", last, row());
    code.copy(last, link.row());
    code.add("%s = made_%s.document();", link.row().field(document), row());
    code.send(link);
    code.add("}");
  }

  /** As in Talend, an expression need not have the type of its node. */
  private Struct row() {
    List<SchemaColumn> columns = new ArrayList<>();
    values().keySet().forEach(name -> columns.add(SchemaColumn.of(name, JavaType.OBJECT, true)));
    columns.addAll(link.row().columns());
    return new Struct("mapped_" + link.label(), columns);
  }

  /** A date column prints any other value as it is. */
  private static SchemaColumn printedAs(String name, TreeNode node) {
    return SchemaColumn.of(name, JavaType.DATE, node.pattern);
  }

  private Draft draft(TreeNode node) {
    if (node.nodeType.equals("NAME_SPACE")) {
      return XmlShapes.namespace(node.name, node.defaultValue);
    }
    int column = Java.isBlank(node.expression) ? Shape.UNMAPPED : mapped.size();
    if (column != Shape.UNMAPPED) {
      mapped.add(node);
      aggregates.addAll(node.aggregate ? List.of(column) : List.of());
    }
    loops += node.loop ? 1 : 0;
    Draft draft =
        new Draft(
            Java.quote(node.name),
            kindOf(node),
            column,
            node.defaultValue.isEmpty() ? "null" : Java.quote(node.defaultValue));
    node.children.forEach(child -> draft.add(draft(child)));
    return draft;
  }

  private static Kind kindOf(TreeNode node) {
    if (node.nodeType.equals("ATTRIBUT")) {
      return Kind.ATTRIBUTE;
    }
    return node.loop ? Kind.LOOP : node.group ? Kind.GROUP : Kind.ELEMENT;
  }
}
