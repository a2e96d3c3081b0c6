package samovar.talend.component;

import samovar.data.Failure;
import samovar.talend.code.Code;
import samovar.talend.graph.Java;
import samovar.talend.graph.Node;
import samovar.talend.graph.Struct;
import samovar.talend.row.Attribute;
import samovar.talend.runtime.text.Slot;

/** tFileOutputPositional: a delimited file with a slot for each value, and no field separator. */
final class PositionalFileOutput extends Writing {
  PositionalFileOutput(Node node) {
    super(node);
    node.refuse("USE_BYTE", "lengths in bytes");
  }

  @Override
  void open(Code code) {
    Struct row = code.own();
    int formats = node.table("FORMATS").size();
    if (formats != row.columns().size()) {
      throw new Failure("it has " + formats + " formats for " + row.columns().size() + " columns");
    }
    String names = Java.call(Attribute.class, "namesOf", row + ".attributes()");
    String header = Java.call(Slot.class, "line", Java.list(TextSettings.slots(node)), names);
    DelimitedFileOutput.openFile(node, row, header, code);
  }
}
