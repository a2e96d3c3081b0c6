package samovar.talend.component;

import java.nio.file.Path;
import java.util.List;
import samovar.talend.code.Code;
import samovar.talend.code.Component;
import samovar.talend.graph.Java;
import samovar.talend.graph.Node;
import samovar.talend.runtime.Console;
import samovar.talend.runtime.file.Unpacking;
import samovar.talend.runtime.file.ZipPassword;

/** tFileUnarchive. Its iterate links run for each file, once all are extracted. */
final class Unarchive extends Component {
  Unarchive(Node node) {
    super(node);
    if (!node.text("DECRYPT_METHOD").equals("ZIP4J_DECRYPT")) {
      node.refuse("CHECKPASSWORD", "the \"Java\" encryption of archives");
    }
  }

  @Override
  public boolean canStart() {
    return true;
  }

  @Override
  public void main(Code code) {
    code.add("%1$s<%2$s> files_# = %1$s.of();", List.class, Path.class);
    Action.tolerating(code, node.isOn("DIE_ON_ERROR", true), this::extract);
    code.add("for (var file_# : files_#) {");
    code.put("CURRENT_FILE", "file_#.getFileName().toString()");
    code.put("CURRENT_FILEPATH", "file_#.toString()");
    if (node.isOn("PRINTOUT")) {
      code.add("%s.out().println(\"Extracted \" + file_#);", Console.class);
    }
    code.iterate();
    code.add("}");
  }

  private void extract(Code code) {
    code.add(
        "files_# = %s.extract(%s);",
        Java.create(
            Unpacking.class,
            "$job",
            FileComponents.path(node, "ZIPFILE"),
            FileComponents.path(node, "DIRECTORY"),
            node.isOn("ROOTNAME"),
            node.isOn("EXTRACTPATH", true)),
        node.isOn("CHECKPASSWORD")
            ? Java.create(ZipPassword.class, node.password("PASSWORD"), 0)
            : "null");
  }
}
