package samovar.talend.component;

import samovar.net.transfer.Remote;
import samovar.talend.code.Code;
import samovar.talend.code.Component;
import samovar.talend.graph.Node;

/** tFTPFileList. It lists all files before the first iteration. */
final class FtpFileList extends Component {
  FtpFileList(Node node) {
    super(node);
    node.refuse("DIR_FULL", "the detailed listing");
  }

  @Override
  public boolean canStart() {
    return true;
  }

  @Override
  public void main(Code code) {
    code.add("List<%s> files_#; String folder_#;", Remote.Listed.class);
    FtpComponents.inFolder(
        node,
        code,
        () ->
            code.add(
                "files_# = ftp_#.list(%s); folder_# = ftp_#.folder();",
                FtpComponents.chosenFiles(node)));
    code.add("for (var file_# : files_#) {");
    code.put("CURRENT_FILE", "file_#.name()");
    code.put("CURRENT_FILEPATH", "folder_#.replaceFirst(\"/$\", \"\") + \"/\" + file_#.name()");
    code.iterate();
    code.add("}");
    code.put("NB_FILE", "files_#.size()");
  }
}
