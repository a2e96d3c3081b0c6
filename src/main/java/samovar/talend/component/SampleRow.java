package samovar.talend.component;

import samovar.talend.code.Code;
import samovar.talend.graph.Node;
import samovar.talend.runtime.flow.Ranges;

/** tSampleRow. */
final class SampleRow extends Counting {
  SampleRow(Node node) {
    super(node);
  }

  @Override
  void open(Code code) {
    code.add("var ranges_# = new %s(%s);", Ranges.class, node.required("RANGE"));
  }

  @Override
  void row(Code code) {
    code.add("if (ranges_#.hold(nb_line_#)) {");
    code.passOn();
    code.add("}");
  }
}
