package samovar.talend.component;

import samovar.talend.code.Code;
import samovar.talend.graph.Java;
import samovar.talend.graph.Node;
import samovar.talend.graph.Struct;
import samovar.talend.runtime.TextRows;

/** tContextDump: a row with a key and a value for each context variable. */
final class ContextDump extends Reading {
  ContextDump(Node node) {
    super(node);
  }

  @Override
  String input(Struct row, Code code) {
    return Java.create(
        TextRows.class,
        "context.dump(" + node.isOn("HIDE_PASSWORD") + ")",
        TextSettings.parser(node, row));
  }
}
