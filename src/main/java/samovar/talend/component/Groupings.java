package samovar.talend.component;

import java.util.ArrayList;
import java.util.List;
import samovar.talend.code.Code;
import samovar.talend.graph.Java;
import samovar.talend.graph.Node;
import samovar.talend.graph.SchemaColumn;
import samovar.talend.graph.Settings;
import samovar.talend.graph.Struct;
import samovar.talend.runtime.flow.Grouping;
import samovar.talend.runtime.flow.Summary;

/** Writes the {@link Grouping} of a component that aggregates or denormalizes. */
record Groupings(Node node, Struct in, Struct out) {
  static String of(Node node, Code code) {
    Groupings writer = new Groupings(node, code.in(), code.out());
    return node.component().startsWith("tAggregate") ? writer.aggregating() : writer.joining();
  }

  private String aggregating() {
    node.refuse("CHECK_TYPE_OVERFLOW", "the check for type overflow");
    node.refuse("CHECK_ULP", "the check of the unit in the last place");
    List<String> keys =
        node.table("GROUPBYS").stream()
            .map(group -> key(group.text("INPUT_COLUMN"), group.text("OUTPUT_COLUMN")))
            .toList();
    List<String> operations = new ArrayList<>();
    for (Settings operation : node.table("OPERATIONS")) {
      Summary.requireKnown(operation.text("FUNCTION"));
      operations.add(
          Java.create(
              Grouping.Operation.class,
              Java.quote(operation.text("FUNCTION")),
              in.indexOf(operation.text("INPUT_COLUMN")),
              out.indexOf(operation.text("OUTPUT_COLUMN")),
              operation.isOn("IGNORE_NULL"),
              node.java("LIST_DELIMITER", "\",\"")));
    }
    boolean isSorted = node.component().equals("tAggregateSortedRow");
    return create(keys, operations, node.isOn("USE_FINANCIAL_PRECISION", !isSorted));
  }

  /** The values of some columns are joined, over the rows that agree in all others. */
  private String joining() {
    List<String> joined = new ArrayList<>();
    List<String> operations = new ArrayList<>();
    for (Settings column : node.table("DENORMALIZE_COLUMNS")) {
      String name = column.text("INPUT_COLUMN");
      joined.add(name);
      operations.add(
          Java.create(
              Grouping.Operation.class,
              Java.quote(column.isOn("MERGE") ? "list_distinct" : "list"),
              in.indexOf(name),
              out.indexOf(name),
              false,
              column.string("DELIMITER")));
    }
    List<String> keys =
        out.columns().stream()
            .map(SchemaColumn::name)
            .filter(name -> !joined.contains(name))
            .map(name -> key(name, name))
            .toList();
    return create(keys, operations, false);
  }

  private String key(String input, String output) {
    return Java.create(Grouping.Column.class, in.indexOf(input), out.indexOf(output));
  }

  private String create(List<String> keys, List<String> operations, boolean inDecimal) {
    return Java.create(
        Grouping.class,
        "$job",
        in + ".attributes()",
        out + ".attributes()",
        Java.list(keys),
        Java.list(operations),
        inDecimal);
  }
}
