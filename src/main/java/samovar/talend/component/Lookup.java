package samovar.talend.component;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import samovar.data.Failure;
import samovar.talend.code.Code;
import samovar.talend.graph.Link;
import samovar.talend.graph.Node;
import samovar.talend.graph.Struct;
import samovar.talend.row.RowTable;

/**
 * The rows of a lookup link, in a {@link RowTable}.
 *
 * @param row what is kept of each
 * @param keys for each key column, Java for the value that it must have
 * @param decimalsByValue whether 1.0 and 1.00 are the same key
 */
record Lookup(
    Link link, Struct row, RowTable.Keep keep, Map<String, String> keys, boolean decimalsByValue) {
  Lookup(Link link, RowTable.Keep keep, Map<String, String> keys, boolean decimalsByValue) {
    this(link, link.row(), keep, keys, decimalsByValue);
  }

  /** The link of a component that has just one. */
  static Link onlyOf(Node node) {
    List<Link> lookups = node.inputs(Link.Kind.LOOKUP);
    if (lookups.size() != 1) {
      throw new Failure("it needs one lookup link, and has " + lookups.size());
    }
    return lookups.get(0);
  }

  /** A lookup's column may be saved after the name of its link. */
  static String bare(String column) {
    return column.substring(column.indexOf('.') + 1);
  }

  /** The field that holds the table. */
  String table() {
    return "lookup_" + link.label();
  }

  /** Makes the table empty, for the lookup's subjob to fill. */
  void create(Code code) {
    code.member("private %s %s;", RowTable.class, table());
    code.add("if (%1$s != null) $subjob.end(%1$s);", table());
    code.add("%s = $subjob.table(%s);", table(), keep);
  }

  void load(Code code) {
    create(code);
    code.run(link.source());
  }

  void takeRow(Code code) {
    writeKey(row::field, code);
    code.add("%s.add(%s);", table(), row.unread());
  }

  /** Sets the variable {@code address} to the first row that matches. */
  void find(String address, Code code) {
    writeKey(keys::get, code);
    code.add("%s = %s.find();", address, table());
  }

  /** Where each key is just a column of the main row, the table can look ahead. */
  void announce(Collection<String> expressions, Code code) {
    Struct main = code.in();
    List<String> fields = main.columns().stream().map(column -> main.field(column.name())).toList();
    List<Integer> columns = expressions.stream().map(fields::indexOf).toList();
    if (!columns.isEmpty() && !columns.contains(-1)) {
      code.member("private final int[] keys_%s = {%s};", row, columns);
      code.add("%s.expect(%s, keys_%s);", table(), main.unread(), row);
    }
  }

  private void writeKey(UnaryOperator<String> valueOf, Code code) {
    code.add("{ var $key = %s.newKey();", table());
    for (String column : keys.keySet()) {
      Columns.writeKey(row.column(column), valueOf.apply(column), "$key", decimalsByValue, code);
    }
    code.add("}");
  }
}
