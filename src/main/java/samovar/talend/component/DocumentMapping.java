package samovar.talend.component;

import java.util.List;
import java.util.Optional;
import samovar.model.Unsupported;
import samovar.talend.graph.Java;
import samovar.talend.graph.Node;
import samovar.talend.graph.SchemaColumn;
import samovar.talend.graph.Settings;
import samovar.talend.graph.Struct;
import samovar.talend.row.JavaType;
import samovar.talend.runtime.file.RecordFinder;
import samovar.talend.runtime.json.LoopRecords;
import samovar.talend.runtime.json.XPathRecords;
import samovar.talend.runtime.json.ZippedRecords;
import samovar.talend.runtime.xml.XmlRecords;

/** The loop and the paths of a component that reads JSON or XML. */
final class DocumentMapping {
  private final Node node;
  private final String language;
  private final List<Settings> paths;

  DocumentMapping(Node node) {
    this.node = node;
    boolean isFile = node.component().equals("tFileInputJSON");
    if (node.component().contains("XML")) {
      language = "XML";
    } else if (!node.text("READ_BY").isEmpty()) {
      language = node.text("READ_BY");
    } else {
      language = isFile && !node.isOn("READBYXPATH") ? "JSONPATH_WITHOUTPUT_LOOP" : "XPATH";
    }
    if (language.startsWith("JSONPATH") && node.text("JSON_PATH_VERSION").startsWith("0_")) {
      throw new Unsupported("JsonPath 0.8");
    }
    paths =
        node.table(
            switch (language) {
              case "JSONPATH" -> isFile ? "MAPPING_JSONPATH" : "MAPPING_4_JSONPATH";
              case "XPATH" -> isFile ? "MAPPINGXPATH" : "MAPPING";
              default -> "MAPPING";
            });
  }

  /** The columns of a row that have a path. */
  List<SchemaColumn> mappedOf(Struct row) {
    return row.columns().stream().filter(column -> pathOf(column).isPresent()).toList();
  }

  /** Java for a {@link RecordFinder} whose records fit the row. */
  String finder(Struct row) {
    String queries = Java.list(row.columns().stream().map(this::query).toList());
    String loop = node.required("LOOP_QUERY");
    return switch (language) {
      case "XML" -> Java.create(XmlRecords.class, "$job", loop, queries, ignoresNamespaces());
      case "XPATH" -> Java.create(XPathRecords.class, "$job", loop, queries);
      case "JSONPATH" ->
          Java.create(
              LoopRecords.class,
              "$job",
              node.required("JSON_LOOP_QUERY"),
              queries,
              node.isOn("USE_LOOP_AS_ROOT", true));
      default -> Java.create(ZippedRecords.class, "$job", queries);
    };
  }

  private String query(SchemaColumn column) {
    Optional<Settings> path = pathOf(column);
    if (path.isPresent() && column.type() == JavaType.LIST && !node.isOn("SPLIT_LIST", true)) {
      throw new Unsupported("List columns that are not split");
    }
    return Java.create(
        RecordFinder.Query.class,
        path.map(found -> found.required("QUERY")).orElse(TextSettings.EMPTY),
        path.filter(found -> found.isOn("NODECHECK") && !isIn("Xerces")).isPresent(),
        path.filter(found -> found.isOn("ISARRAY")).isPresent());
  }

  private boolean ignoresNamespaces() {
    return node.isOn("IGNORE_NS") && !isIn("Xerces") && !isIn("SAX");
  }

  private boolean isIn(String mode) {
    return node.text("GENERATION_MODE").equals(mode);
  }

  private Optional<Settings> pathOf(SchemaColumn column) {
    return paths.stream()
        .filter(path -> path.text("SCHEMA_COLUMN").equals(column.name()) && path.isSet("QUERY"))
        .findFirst();
  }
}
