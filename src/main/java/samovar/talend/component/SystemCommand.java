package samovar.talend.component;

import samovar.talend.code.Code;
import samovar.talend.graph.Java;
import samovar.talend.graph.Node;
import samovar.talend.graph.Struct;
import samovar.talend.runtime.CommandRun;
import samovar.talend.runtime.TextRows;

/** tSystem. */
final class SystemCommand extends Reading {
  SystemCommand(Node node) {
    super(node);
  }

  @Override
  public void main(Code code) {
    code.add("var command_# = new %s($job, \"#\");", CommandRun.class);
    node.table("PARAMS")
        .forEach(
            variable ->
                code.add(
                    "command_#.setVariable(%s, %s);",
                    variable.string("NAME"), variable.string("VALUE")));
    String words =
        node.isOn("USE_ARRAY_COMMAND")
            ? Java.list(
                node.table("ARRAY_COMMAND").stream().map(word -> word.string("VALUE")).toList())
            : Java.call(CommandRun.class, "words", node.string("COMMAND"));
    code.add(
        "var lines_# = command_#.run(%s, %s, %s, %s);",
        words,
        node.isOn("ROOTDIR") ? node.string("DIRECTORY") : Java.quote("."),
        Java.quote(node.text("OUTPUT")),
        Java.quote(node.text("ERROROUTPUT")));
    if (node.text("OUTPUT").startsWith("NORMAL") || node.text("ERROROUTPUT").startsWith("NORMAL")) {
      read(code);
    } else {
      code.passOn();
    }
  }

  @Override
  String input(Struct row, Code code) {
    return Java.create(TextRows.class, code.expand("lines_#"), TextSettings.parser(node, row));
  }
}
