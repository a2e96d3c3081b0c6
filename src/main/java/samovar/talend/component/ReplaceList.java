package samovar.talend.component;

import java.util.HashMap;
import java.util.List;
import routines.system.StringUtils;
import samovar.talend.code.Code;
import samovar.talend.graph.Java;
import samovar.talend.graph.Link;
import samovar.talend.graph.Node;
import samovar.talend.graph.Struct;

/** tReplaceList: replaces each text of a lookup, in the order of a hash map, as Talend does. */
final class ReplaceList extends Counting {
  ReplaceList(Node node) {
    super(node);
  }

  @Override
  public void loadLookups(Code code) {
    code.member("private java.util.Map<String, String> pairs_#;");
    code.add("pairs_# = new %s<>();", HashMap.class);
    code.run(Lookup.onlyOf(node).source());
  }

  @Override
  public void takeLookupRow(Link link, Code code) {
    Struct row = link.row();
    code.add(
        "pairs_#.put(%s, %s);",
        row.field(Lookup.bare(node.text("LOOKUP_SEARCH_COLUMN"))),
        row.field(Lookup.bare(node.text("LOOKUP_REPLACEMENT_COLUMN"))));
  }

  @Override
  void row(Code code) {
    List<String> anyCase = node.tickedColumns("COLUMN_OPTIONS", "CASE_INSENSITIVE");
    code.add("for (var $pair : pairs_#.entrySet()) {");
    for (String column : node.tickedColumns("COLUMN_OPTIONS", "REPLACE")) {
      String field = code.in().field(column);
      code.add(
          "%s = %s;",
          field,
          Java.call(
              StringUtils.class,
              "replaceAllStrictly",
              field,
              "$pair.getKey()",
              "$pair.getValue()",
              false,
              !anyCase.contains(column)));
    }
    code.add("}");
    code.passOn();
  }
}
