package samovar.talend.component;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import samovar.talend.code.Code;
import samovar.talend.graph.Link;
import samovar.talend.graph.Node;
import samovar.talend.graph.Settings;
import samovar.talend.graph.Struct;
import samovar.talend.row.RowTable;

/** tJoin. Of the lookup rows with the same key, the last counts. */
final class Join extends Counting {
  Join(Node node) {
    super(node);
  }

  @Override
  public void loadLookups(Code code) {
    lookup(code).load(code);
  }

  @Override
  public void takeLookupRow(Link link, Code code) {
    lookup(code).takeRow(code);
  }

  @Override
  void row(Code code) {
    Lookup lookup = lookup(code);
    Struct found = lookup.link().row();
    Struct out = code.out();
    code.add("%s.clear(); long at_#;", out);
    code.copy(code.in().compatibleWith(out), out);
    lookup.announce(lookup.keys().values(), code);
    lookup.find(code.expand("at_#"), code);
    code.add("if (at_# != %s.NONE) { %s.read(at_#, %s);", RowTable.class, lookup.table(), found);
    for (Settings copied :
        node.isOn("USE_LOOKUP_COLS") ? node.table("LOOKUP_COLS") : List.<Settings>of()) {
      code.add(
          "%s = %s;",
          out.field(copied.text("OUTPUT_COLUMN")),
          found.field(Lookup.bare(copied.text("LOOKUP_COLUMN"))));
    }
    code.add("} if (at_# != %s.NONE || !%s) {", RowTable.class, node.isOn("USE_INNER_JOIN"));
    code.sendOut();
    code.add("} else {");
    code.sendReject(code.in(), "null", "null");
    code.add("}");
  }

  private Lookup lookup(Code code) {
    Map<String, String> keys = new LinkedHashMap<>();
    for (Settings key : node.table("JOIN_KEY")) {
      keys.put(Lookup.bare(key.text("LOOKUP_COLUMN")), code.in().field(key.text("INPUT_COLUMN")));
    }
    return new Lookup(Lookup.onlyOf(node), RowTable.Keep.LAST, keys, false);
  }
}
