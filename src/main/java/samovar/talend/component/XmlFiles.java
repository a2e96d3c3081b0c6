package samovar.talend.component;

import java.util.ArrayList;
import java.util.List;
import samovar.talend.code.Code;
import samovar.talend.component.XmlShapes.Draft;
import samovar.talend.graph.Java;
import samovar.talend.graph.Node;
import samovar.talend.graph.SchemaColumn;
import samovar.talend.graph.Settings;
import samovar.talend.graph.Struct;
import samovar.talend.runtime.xml.AppendedXmlFile;
import samovar.talend.runtime.xml.RowContents;
import samovar.talend.runtime.xml.Shape.Kind;
import samovar.talend.runtime.xml.XmlFile;
import samovar.talend.runtime.xml.XmlPrinter;

/** The Java for the {@link XmlFile} of the two components that write one. */
final class XmlFiles {
  private XmlFiles() {}

  /** tFileOutputXML. */
  static String plain(Node node, Code code) {
    String printer =
        Java.create(
            XmlPrinter.class,
            "$job",
            TextSettings.encoding(node),
            TextSettings.EMPTY,
            XmlPrinter.Layout.LINES,
            XmlPrinter.Empty.ONE_TAG);
    if (node.isOn("INPUT_IS_DOCUMENT")) {
      return Java.call(
          XmlFile.class,
          "ofDocuments",
          FileComponents.target(node),
          TextSettings.encoding(node),
          code.own().indexOf(node.text("DOCUMENT_COL")),
          printer);
    }
    return file(node, plainShape(node, code.own()), contents(node, code.own(), true), printer);
  }

  /** tAdvancedFileOutputXML. */
  static String advanced(Node node, Code code) {
    String shape = XmlShapes.fromTables(node, code.own());
    String contents = contents(node, code.own(), node.isOn("ADD_DOCUMENT_AS_NODE"));
    String printer = XmlShapes.printer(node, node.isOn("PRETTY_COMPACT"), prolog(node));
    if (!node.isOn("MERGE")) {
      return file(node, shape, contents, printer);
    }
    return Java.call(
        AppendedXmlFile.class,
        "open",
        "$job",
        FileComponents.target(node),
        TextSettings.encoding(node),
        shape,
        contents,
        printer);
  }

  private static String file(Node node, String shape, String contents, String printer) {
    return Java.create(
        XmlFile.class,
        FileComponents.target(node),
        TextSettings.encoding(node),
        node.isOn("SPLIT") ? node.number("SPLIT_EVERY", 0) : "0",
        shape,
        contents,
        printer);
  }

  private static String contents(Node node, Struct row, boolean nestsDocuments) {
    return Java.create(
        RowContents.class, TextSettings.columns(node, row), nestsDocuments, node.isOn("TRIM"));
  }

  private static String prolog(Node node) {
    if (!node.isOn("FILE_VALID")) {
      return TextSettings.EMPTY;
    }
    boolean isStylesheet = node.isOn("XSL_VALID");
    return Java.call(
        String.class,
        "format",
        Java.quote(
            isStylesheet
                ? "<?xml-stylesheet type=\"%s\" href=\"%s\"?>\n"
                : "<!DOCTYPE %s SYSTEM \"%s\">\n"),
        node.string(isStylesheet ? "XSL_TYPE" : "DTD_NAME"),
        node.string(isStylesheet ? "XSL_HREF" : "DTD_SYSTEMID"));
  }

  /** The root tags, then a tag for each group, then the row. */
  private static String plainShape(Node node, Struct row) {
    Draft top = new Draft("", Kind.ELEMENT);
    Draft parent = top;
    for (Settings tag : node.table("ROOT_TAGS")) {
      parent = parent.add(new Draft(tag.string("TAG"), Kind.ELEMENT));
    }
    if (top.children().isEmpty()) {
      parent = top.add(new Draft(Java.quote("root"), Kind.ELEMENT));
    }
    List<String> rest = new ArrayList<>(row.columns().stream().map(SchemaColumn::name).toList());
    if (node.isOn("USE_DYNAMIC_GROUPING")) {
      for (Settings group : node.table("GROUP_BY")) {
        String column = group.text("COLUMN");
        parent = parent.add(new Draft(nameOf(node, column), Kind.GROUP));
        parent.add(
            new Draft(
                group.required("LABEL"), Kind.ATTRIBUTE, row.indexOf(column), TextSettings.EMPTY));
        rest.remove(column);
      }
    }
    Draft loop = parent.add(new Draft(node.java("ROW_TAG", Java.quote("row")), Kind.LOOP));
    List<String> attributes = node.tickedColumns("MAPPING", "AS_ATTRIBUTE");
    for (String column : rest) {
      Kind kind = attributes.contains(column) ? Kind.ATTRIBUTE : Kind.ELEMENT;
      loop.add(new Draft(nameOf(node, column), kind, row.indexOf(column), TextSettings.EMPTY));
    }
    return top.children().get(0).java();
  }

  private static String nameOf(Node node, String column) {
    return node.table("MAPPING").stream()
        .filter(
            line ->
                line.text("SCHEMA_COLUMN").equals(column) && !line.isOn("SCHEMA_COLUMN_NAME", true))
        .map(line -> line.required("LABEL"))
        .findFirst()
        .orElse(Java.quote(column));
  }
}
