package samovar.talend.component;

import samovar.talend.code.Code;
import samovar.talend.graph.Java;
import samovar.talend.graph.Node;
import samovar.talend.graph.Struct;
import samovar.talend.runtime.text.RegexReader;

/** tFileInputRegex. */
final class RegexFileInput extends Reading {
  RegexFileInput(Node node) {
    super(node);
  }

  @Override
  String input(Struct row, Code code) {
    return Java.create(
        RegexReader.class,
        "$job",
        TextSettings.source(node),
        TextSettings.layout(node, TextSettings.EMPTY),
        node.required("REGEX"),
        node.isOn("AVOID_MESSAGE_FOR_UNMATCHED"),
        TextSettings.parser(node, row));
  }
}
