package samovar.talend.component;

import java.util.List;
import samovar.files.OutputFile;
import samovar.talend.code.Code;
import samovar.talend.graph.Java;
import samovar.talend.graph.Node;
import samovar.talend.graph.Struct;
import samovar.talend.row.Attribute;
import samovar.talend.runtime.RowOutput;
import samovar.talend.runtime.text.DelimitedOutput;

/** tFileOutputDelimited. */
final class DelimitedFileOutput extends Writing {
  DelimitedFileOutput(Node node) {
    super(node);
  }

  /**
   * Declares the {@link RowOutput} {@code rows_#}. The header is Java for a line without its end.
   */
  static void openFile(Node node, Struct row, String header, Code code) {
    node.refuse("USESTREAM", "writing to an output stream");
    code.add("var path_# = $job.path(%s);", node.java("FILENAME", "null"));
    String step =
        Java.create(
            DelimitedOutput.class,
            TextSettings.columns(node, row),
            target(node, code),
            marks(node),
            node.isOn("INCLUDEHEADER") ? header : "null",
            node.isOn("SPLIT") ? node.number("SPLIT_EVERY", 0) : "0");
    code.add(
        "var rows_# = $subjob.own(new %s($job, \"#\", %s, %s.attributes()));",
        RowOutput.class, step, row);
    if (node.isOn("FLUSHONROW")) {
      code.add("rows_#.sendEvery(%s);", node.number("FLUSHONROW_NUM", 1));
    }
    code.put("FILE_NAME", "path_#.toString()");
  }

  @Override
  void open(Code code) {
    String names = Java.call(Attribute.class, "namesOf", code.own() + ".attributes()");
    openFile(
        node,
        code.own(),
        Java.call(String.class, "join", TextSettings.fieldSeparator(node), names),
        code);
  }

  static String target(Node node, Code code) {
    boolean appends = node.isOn("APPEND");
    OutputFile.Mode mode =
        node.isOn("FLUSHONROW") ? OutputFile.Mode.IN_PLACE : OutputFile.Mode.REPLACE;
    return Java.create(
        DelimitedOutput.Target.class,
        code.expand("path_#"),
        TextSettings.encoding(node),
        appends ? OutputFile.Mode.APPEND : mode,
        node.isOn("COMPRESS") && !appends && !node.isOn("SPLIT"),
        node.isOn("CREATE", true),
        node.isOn("FILE_EXIST_EXCEPTION"),
        node.isOn("DELETE_EMPTYFILE"));
  }

  static String marks(Node node) {
    String rowSeparator = TextSettings.rowSeparator(node);
    if (node.isOn("CSV_OPTION") && node.isOn("OS_LINE_SEPARATOR_AS_ROW_SEPARATOR", true)) {
      rowSeparator += ".replaceFirst(\"^(\\r|\\n|\\r\\n)$\", System.lineSeparator())";
    }
    List<String> slots = TextSettings.slots(node);
    return Java.create(
        DelimitedOutput.Marks.class,
        slots.isEmpty() ? TextSettings.fieldSeparator(node) : TextSettings.EMPTY,
        rowSeparator,
        TextSettings.enclosure(node),
        node.java("ESCAPE_CHAR", TextSettings.QUOTE),
        Java.list(slots));
  }
}
