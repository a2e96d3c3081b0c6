package samovar.talend.component;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import samovar.talend.code.Code;
import samovar.talend.graph.Java;
import samovar.talend.graph.Link;
import samovar.talend.graph.Node;
import samovar.talend.graph.Struct;
import samovar.talend.item.Mapper;
import samovar.talend.row.RowTable;

/** One lookup table of a tMap: how it is loaded, and how a main row is matched against it. */
final class MapLookup {
  private final Node node;
  private final Mapper.Table table;
  private final Lookup lookup;
  private final Struct row;

  /** The {@code row} is the link's own, or one with more columns. */
  MapLookup(Node node, Mapper.Table table, Link link, Struct row) {
    this.node = node;
    this.table = table;
    this.row = row;
    Map<String, String> keys = new LinkedHashMap<>();
    for (Mapper.Entry entry : table.entries) {
      if (!Java.isBlank(entry.expression) && row.find(entry.name).isPresent()) {
        keys.put(entry.name, RowMap.expression(node, table, entry));
      }
    }
    RowTable.Keep keep =
        switch (table.matchingMode) {
          case "FIRST_MATCH" -> RowTable.Keep.FIRST;
          case "ALL_MATCHES", "ALL_ROWS" -> RowTable.Keep.ALL;
          case "" -> keys.isEmpty() ? RowTable.Keep.ALL : RowTable.Keep.LAST;
          default -> RowTable.Keep.LAST;
        };
    lookup =
        new Lookup(
            link,
            row,
            keep,
            table.matchingMode.equals("ALL_ROWS") ? Map.of() : keys,
            node.isOn("CHANGE_HASH_AND_EQUALS_FOR_BIGDECIMAL"));
  }

  Lookup lookup() {
    return lookup;
  }

  boolean loadsOnce() {
    return !table.lookupMode.equals("RELOAD") && !caches();
  }

  /** For one that is loaded while the main rows flow. */
  void prepareReloads(Code code) {
    lookup.create(code);
    if (caches()) {
      code.add("var loaded_%s = new %s<Object>();", row, HashSet.class);
    }
  }

  /**
   * Matches, and opens a block that runs for each match, or once if there is none.
   *
   * @param lost Java for whether an inner join before this one has failed
   * @return the same after this one
   */
  String open(String lost, Code code) {
    String address = "at_" + row;
    code.add("long %s = %s.NONE; if (!%s) {", address, RowTable.class, lost);
    if (!loadsOnce()) {
      reload(code);
    } else {
      lookup.announce(keyExpressions(), code);
    }
    lookup.find(address, code);
    code.add("} boolean again_%s = false;", row);
    code.add(repeats() ? "do {" : "{");
    code.add(
        "boolean found_%1$s = false; while (!found_%1$s && %2$s != %3$s.NONE) {",
        row, address, RowTable.class);
    code.add("%1$s = %2$s.read(%1$s, %3$s);", address, lookup.table(), row.unread());
    code.copy(row, lookup.link().row());
    code.add("found_%s = %s; }", row, RowMap.filter(node, table));
    if (repeats()) {
      code.add("if (!found_%1$s && again_%1$s) break; again_%1$s = true;", row);
    }
    code.add("if (!found_%1$s) %1$s.clear();", row);
    code.copy(row, lookup.link().row());
    return table.innerJoin ? "(" + lost + " || !found_" + row + ")" : lost;
  }

  void close(Code code) {
    code.add(repeats() ? "} while (at_%s != %s.NONE);" : "}", row, RowTable.class);
  }

  private List<String> keyExpressions() {
    return table.entries.stream()
        .filter(entry -> lookup.keys().containsKey(entry.name))
        .map(entry -> entry.expression.strip())
        .toList();
  }

  private void reload(Code code) {
    List<String> values = new ArrayList<>();
    for (Mapper.Entry entry : table.globalMapKeysValues) {
      String key = Java.expression(node + ", a globalMap key of " + row, entry.name);
      code.add("globalMap.put(%s, %s);", key, RowMap.expression(node, table, entry));
      values.add("globalMap.get(" + key + ")");
    }
    if (caches()) {
      code.add("if (loaded_%s.add(%s.asList(new Object[] {%s})))", row, Arrays.class, values);
      code.run(lookup.link().source());
    } else {
      lookup.load(code);
    }
  }

  private boolean caches() {
    return table.lookupMode.equals("CACHE_OR_RELOAD");
  }

  private boolean repeats() {
    return lookup.keep() == RowTable.Keep.ALL;
  }
}
