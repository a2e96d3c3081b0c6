package samovar.talend.component;

import samovar.talend.code.Code;
import samovar.talend.code.Component;
import samovar.talend.graph.Node;
import samovar.talend.graph.Struct;
import samovar.talend.runtime.flow.SortedAggregator;

/** tAggregateSortedRow and tDenormalizeSortedRow, which send each group when the next begins. */
final class GroupSortedRows extends Component {
  GroupSortedRows(Node node) {
    super(node);
  }

  @Override
  public void begin(Code code) {
    code.add(
        "int nb_line_# = 0; var groups_# = new %s(%s);",
        SortedAggregator.class, Groupings.of(node, code));
  }

  @Override
  public void main(Code code) {
    sendIf(code.expand("groups_#.endsBefore(%s)", code.in()), code);
    code.add("groups_#.add(%s);", code.in());
  }

  @Override
  public void end(Code code) {
    sendIf(code.expand("groups_#.hasGroup()"), code);
    code.put("NB_LINE", "nb_line_#");
  }

  private static void sendIf(String condition, Code code) {
    Struct out = code.out();
    code.add("if (%s) { nb_line_#++;", condition);
    code.add("groups_#.take(%s = new %sStruct());", out.unread(), out);
    code.sendOut();
    code.add("}");
  }
}
