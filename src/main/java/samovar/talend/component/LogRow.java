package samovar.talend.component;

import java.util.List;
import samovar.talend.code.Code;
import samovar.talend.graph.Java;
import samovar.talend.graph.Node;
import samovar.talend.graph.Settings;
import samovar.talend.graph.Struct;
import samovar.talend.runtime.text.BoxPrinter;
import samovar.talend.runtime.text.LinesPrinter;
import samovar.talend.runtime.text.TablePrinter;

/** tLogRow. */
final class LogRow extends Counting {
  LogRow(Node node) {
    super(node);
  }

  @Override
  void open(Code code) {
    code.add("var printer_# = $subjob.own(%s);", printer(code.own()));
    if (node.isOn("PRINT_HEADER") && !node.isOn("TABLE_PRINT") && !node.isOn("VERTICAL")) {
      code.add("printer_#.printHeader();");
    }
  }

  @Override
  void row(Code code) {
    code.copy(code.in(), code.own());
    code.add("printer_#.print(%s);", code.own());
    code.passOn();
  }

  @Override
  void close(Code code) {
    code.add("printer_#.finish(); $subjob.end(printer_#);");
  }

  private String printer(Struct row) {
    String attributes = row + ".attributes()";
    if (node.isOn("TABLE_PRINT")) {
      return Java.create(TablePrinter.class, "$job", row, Java.quote(node.label()));
    }
    if (node.isOn("VERTICAL")) {
      return Java.create(BoxPrinter.class, "$job", attributes, Java.quote(boxTitle()));
    }
    List<Settings> lengths = node.isOn("USE_FIXED_LENGTH") ? node.table("LENGTHS") : List.of();
    return Java.create(
        LinesPrinter.class,
        "$job",
        attributes,
        Java.quote(node.isOn("PRINT_UNIQUE_NAME") ? "[" + node + "] " : ""),
        node.required("FIELDSEPARATOR"),
        node.isOn("PRINT_COLNAMES"),
        Java.list(lengths.stream().map(length -> length.number("LENGTH", 0)).toList()));
  }

  private String boxTitle() {
    if (node.isOn("PRINT_UNIQUE_LABEL")) {
      return node.name() + "--" + node.label();
    }
    return node.isOn("PRINT_LABEL") ? node.label() : node.name();
  }
}
