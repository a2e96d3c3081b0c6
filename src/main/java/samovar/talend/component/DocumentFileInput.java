package samovar.talend.component;

import samovar.talend.code.Code;
import samovar.talend.graph.Java;
import samovar.talend.graph.Node;
import samovar.talend.graph.Struct;
import samovar.talend.runtime.file.DocumentFile;
import samovar.talend.runtime.text.TextSource;

/** tFileInputJSON and tFileInputXML. */
final class DocumentFileInput extends Reading {
  DocumentFileInput(Node node) {
    super(node);
    node.refuse("USEURL", "reading JSON from a URL");
    if (node.text("GENERATION_MODE").equals("Xerces")) {
      node.refuse("USE_SEPARATOR", "joining the texts of several nodes");
    }
  }

  @Override
  String input(Struct row, Code code) {
    String encoding = TextSettings.encoding(node, "UTF-8");
    return Java.create(
        DocumentFile.class,
        "$job",
        Java.quote(node.name()),
        Java.call(TextSource.class, "of", node.java("FILENAME", "null"), encoding, false, "$job"),
        new DocumentMapping(node).finder(row),
        TextSettings.parser(node, row),
        node.number("LIMIT", -1),
        diesOnError());
  }
}
