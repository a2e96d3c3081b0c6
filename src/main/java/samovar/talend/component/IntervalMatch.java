package samovar.talend.component;

import samovar.talend.code.Code;
import samovar.talend.graph.Link;
import samovar.talend.graph.Node;
import samovar.talend.graph.Struct;
import samovar.talend.runtime.flow.Intervals;

/**
 * tIntervalMatch: adds a value of the first lookup row whose interval holds that of a main column.
 */
final class IntervalMatch extends Counting {
  IntervalMatch(Node node) {
    super(node);
  }

  @Override
  public void loadLookups(Code code) {
    Link lookup = Lookup.onlyOf(node);
    code.member(
        "private %s<%s> intervals_#;",
        Intervals.class, lookup.row().column(column("LOOKUP_COLUMN")).type().className());
    code.add(
        "intervals_# = new %s<>(%s, %s);",
        Intervals.class, node.isOn("LOOKUP_MIN_BOUNDS"), node.isOn("LOOKUP_MAX_BOUNDS"));
    code.run(lookup.source());
    code.add("intervals_#.index();");
  }

  @Override
  public void takeLookupRow(Link link, Code code) {
    Struct row = link.row();
    code.add(
        "intervals_#.add(%s, %s, %s);",
        row.field(column("LOOKUP_MIN")),
        row.field(column("LOOKUP_MAX")),
        row.field(column("LOOKUP_COLUMN")));
  }

  @Override
  void row(Code code) {
    Struct out = code.out();
    code.add("%s.clear();", out);
    code.copy(code.in(), out);
    code.add("var found_# = intervals_#.find(%s);", code.in().field(node.text("MAIN_COLUMN")));
    code.add("if (found_# != null) %s = found_#;", out.field("LOOKUP"));
    code.sendOut();
  }

  private String column(String setting) {
    return Lookup.bare(node.text(setting));
  }
}
