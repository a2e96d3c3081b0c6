package samovar.talend.component;

import samovar.talend.code.Code;
import samovar.talend.graph.Java;
import samovar.talend.graph.Node;
import samovar.talend.graph.Struct;
import samovar.talend.runtime.text.RecordReader;

/** tFixedFlowInput and tRowGenerator, whose values are evaluated anew for each row. */
final class FixedFlow extends Reading {
  FixedFlow(Node node) {
    super(node);
  }

  @Override
  public void main(Code code) {
    code.add(
        "for (long turn_# = 0, turns_# = %s; turn_# < turns_#; turn_#++) {",
        node.number("NB_ROWS", 1));
    code.add("$subjob.check();");
    if (node.isOn("USE_INLINECONTENT")) {
      read(code);
    } else if (node.isOn("USE_INTABLE")) {
      Columns.forEachListedRow(node.table("INTABLE"), () -> sendRow(code), code);
    } else {
      Columns.assignListed(
          node.table("VALUES"),
          node.component().equals("tRowGenerator") ? "ARRAY" : "VALUE",
          code.out(),
          code);
      sendRow(code);
    }
    code.add("}");
  }

  @Override
  String input(Struct row, Code code) {
    return Java.call(
        RecordReader.class,
        "inline",
        Java.quote(node.text("INLINECONTENT")),
        node.java("ROWSEPARATOR", TextSettings.NEWLINE),
        node.required("FIELDSEPARATOR"),
        TextSettings.parser(node, row));
  }

  @Override
  boolean diesOnError() {
    return true;
  }

  private static void sendRow(Code code) {
    code.add("nb_line_#++;");
    code.sendOut();
  }
}
