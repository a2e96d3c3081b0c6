package samovar.talend.component;

import org.jspecify.annotations.Nullable;
import samovar.talend.code.Code;
import samovar.talend.code.Component;
import samovar.talend.graph.Java;
import samovar.talend.graph.Node;
import samovar.talend.runtime.file.PropertiesFile;
import samovar.talend.runtime.json.JsonFile;

/** The components for Excel, JSON, XML and properties. */
final class FormatComponents {
  private FormatComponents() {}

  static @Nullable Component of(Node node) {
    return switch (node.component()) {
      case "tFileInputExcel" -> new ExcelFileInput(node);
      case "tFileOutputExcel" -> new ExcelFileOutput(node);
      case "tFileInputJSON", "tFileInputXML" -> new DocumentFileInput(node);
      case "tExtractJSONFields", "tExtractXMLField" -> new ExtractDocument(node);
      case "tFileOutputJSON" -> new DocumentFileOutput(node, code -> json(node, code));
      case "tFileOutputXML" -> new DocumentFileOutput(node, code -> XmlFiles.plain(node, code));
      case "tAdvancedFileOutputXML" ->
          new DocumentFileOutput(node, code -> XmlFiles.advanced(node, code));
      case "tWriteJSONField", "tWriteXMLField" -> new WriteDocumentField(node);
      case "tXMLMap" -> new XmlMap(node);
      case "tFileInputProperties" -> new PropertiesFileInput(node);
      case "tFileOutputProperties" -> new DocumentFileOutput(node, code -> properties(node));
      default -> null;
    };
  }

  private static String json(Node node, Code code) {
    return Java.create(
        JsonFile.class,
        FileComponents.target(node),
        TextSettings.encoding(node, "UTF-8"),
        node.isOn("GENERATE_JSON_ARRAY") ? "null" : node.string("DATABLOCKNAME"),
        TextSettings.columns(node, code.own()));
  }

  private static String properties(Node node) {
    return Java.call(
        PropertiesFile.class,
        "writer",
        "$job",
        PropertiesFileInput.file(node),
        node.isOn("CREATE", true),
        node.string("COMMENT"));
  }
}
