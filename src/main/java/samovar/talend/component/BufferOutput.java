package samovar.talend.component;

import samovar.talend.code.Code;
import samovar.talend.graph.Node;
import samovar.talend.row.ValueText;
import samovar.talend.runtime.TextRows;

/** tBufferOutput: keeps rows as text, for tBufferInput and for the job that has called this one. */
final class BufferOutput extends Counting {
  BufferOutput(Node node) {
    super(node);
  }

  @Override
  void open(Code code) {
    code.add(
        "var texts_# = %s.of(%s.attributes(), $job.conversions());", ValueText.class, code.own());
  }

  @Override
  void row(Code code) {
    code.copy(code.in(), code.own());
    code.add("$job.buffer().add(%s.textsOf(%s, texts_#));", TextRows.class, code.own());
    code.passOn();
  }
}
