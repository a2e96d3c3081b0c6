package samovar.talend.component;

import java.lang.reflect.Array;
import samovar.talend.code.Code;
import samovar.talend.graph.Node;
import samovar.talend.runtime.Required;

/** tMemorizeRows: keeps the last values of some columns in arrays, the newest first. */
final class MemorizeRows extends Counting {
  MemorizeRows(Node node) {
    super(node);
  }

  @Override
  void open(Code code) {
    code.add(
        "int iRows_# = %s.size(\"ROW_COUNT\", 1,  %s);",
        Required.class, node.number("ROW_COUNT", 1));
    for (String column : node.tickedColumns("SPECIFY_COLS", "MEMORIZE_IT")) {
      code.add(
          "var %1$s_# = (%2$s[]) %3$s.newInstance(%2$s.class, iRows_#);",
          column, code.in().column(column).javaType(), Array.class);
      code.put(column, "%s_#", column);
    }
    code.put("NB_LINE_ROWS", "iRows_#");
  }

  @Override
  void row(Code code) {
    for (String column : node.tickedColumns("SPECIFY_COLS", "MEMORIZE_IT")) {
      code.add(
          "System.arraycopy(%1$s_#, 0, %1$s_#, 1, iRows_# - 1); %1$s_#[0] = %2$s;",
          column, code.in().field(column));
    }
    code.passOn();
  }
}
