package samovar.talend.component;

import java.util.List;
import samovar.data.Failure;
import samovar.talend.code.Code;
import samovar.talend.graph.Java;
import samovar.talend.graph.JobGraph;
import samovar.talend.graph.Node;
import samovar.talend.graph.SchemaColumn;
import samovar.talend.graph.Struct;
import samovar.talend.row.RowTable;
import samovar.talend.runtime.flow.Stores;

/** tHashOutput. Its rows go to disk when they must, whatever its settings say. */
final class HashOutput extends Counting {
  HashOutput(Node node) {
    super(node);
  }

  /** The name under which the rows of a tHashOutput or a tHashInput are kept. */
  static String storeOf(Node node, JobGraph graph) {
    Node owner = node;
    for (int links = 0; owner.isOn("LINK_WITH") && links < graph.nodes().size(); links++) {
      String name = owner.text("LIST");
      owner =
          graph
              .node(name)
              .orElseThrow(
                  () -> new Failure("it is linked with '" + name + "', which is not active"));
    }
    return Java.quote(owner.name());
  }

  @Override
  void open(Code code) {
    String store = storeOf(node, code.graph());
    if (!node.isOn("LINK_WITH") && !node.isOn("APPEND", true)) {
      code.add("%s.of($job).release(%s);", Stores.class, store);
    }
    boolean keepsFirst = node.text("KEYS_MANAGEMENT").equals("KEEP_FIRST") && !keys(code).isEmpty();
    code.add(
        "var store_# = %s.of($job).open(%s, %s, $job);",
        Stores.class, store, keepsFirst ? RowTable.Keep.FIRST : RowTable.Keep.ALL);
  }

  @Override
  void row(Code code) {
    Struct row = code.own();
    code.copy(code.in(), row);
    code.add("synchronized (store_#) { var $key = store_#.newKey();");
    keys(code).forEach(column -> code.write(column, row.field(column.name()), "$key"));
    code.add("store_#.add(%s); }", row);
    code.passOn();
  }

  private List<SchemaColumn> keys(Code code) {
    return code.own().columns().stream().filter(column -> column.saved().key).toList();
  }
}
