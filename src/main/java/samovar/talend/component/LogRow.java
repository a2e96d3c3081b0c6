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
    Struct row = code.own();
    String attributes = row + ".attributes()";
    if (node.isOn("TABLE_PRINT")) {
      code.add(
          "var printer_# = new %s($subjob, %s, %s);",
          TablePrinter.class, row, Java.quote(node.label()));
    } else if (node.isOn("VERTICAL")) {
      code.add(
          "var printer_# = new %s($job, %s, %s);",
          BoxPrinter.class, attributes, Java.quote(boxTitle()));
    } else {
      List<Settings> lengths = node.isOn("USE_FIXED_LENGTH") ? node.table("LENGTHS") : List.of();
      code.add(
          "var printer_# = %s;",
          Java.create(
              LinesPrinter.class,
              "$job",
              attributes,
              Java.quote(node.isOn("PRINT_UNIQUE_NAME") ? "[" + node + "] " : ""),
              node.required("FIELDSEPARATOR"),
              node.isOn("PRINT_COLNAMES"),
              Java.list(lengths.stream().map(length -> length.number("LENGTH", 0)).toList())));
      if (node.isOn("PRINT_HEADER")) {
        code.add("printer_#.printHeader();");
      }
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
    code.add("printer_#.finish();");
  }

  private String boxTitle() {
    if (node.isOn("PRINT_UNIQUE_LABEL")) {
      return node.name() + "--" + node.label();
    }
    return node.isOn("PRINT_LABEL") ? node.label() : node.name();
  }
}
