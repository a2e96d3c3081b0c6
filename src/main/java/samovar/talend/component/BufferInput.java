package samovar.talend.component;

import samovar.talend.code.Code;
import samovar.talend.graph.Java;
import samovar.talend.graph.Node;
import samovar.talend.graph.Struct;
import samovar.talend.runtime.TextRows;

/** tBufferInput. */
final class BufferInput extends Reading {
  BufferInput(Node node) {
    super(node);
  }

  @Override
  String input(Struct row, Code code) {
    return Java.create(TextRows.class, "$job.buffer()", TextSettings.parser(node, row));
  }

  @Override
  boolean diesOnError() {
    return true;
  }
}
