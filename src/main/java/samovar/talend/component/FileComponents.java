package samovar.talend.component;

import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.model.Unsupported;
import samovar.talend.code.Code;
import samovar.talend.code.Component;
import samovar.talend.graph.Java;
import samovar.talend.graph.Node;
import samovar.talend.runtime.file.FileActions;
import samovar.talend.runtime.file.FileFacts;
import samovar.talend.runtime.file.FileTarget;
import samovar.talend.runtime.file.Packing;
import samovar.talend.runtime.file.ZipPassword;

/** The components that handle files whole. */
final class FileComponents {
  private FileComponents() {}

  static @Nullable Component of(Node node) {
    return switch (node.component()) {
      case "tFileList" -> new ListFiles(node);
      case "tFileExist" -> new Action(node, code -> exists(node, code));
      case "tFileDelete" -> new Action(node, code -> delete(node, code));
      case "tFileCopy" ->
          Action.tolerant(node, node.isOn("FAILON", true), code -> copy(node, code));
      case "tFileInputRaw" -> new RawFileInput(node);
      case "tFileOutputRaw" ->
          Action.tolerant(node, node.isOn("DIE_ON_ERROR"), code -> writeRaw(node, code));
      case "tFileRowCount" -> new Action(node, code -> countRows(node, code));
      case "tFileTouch" -> new Action(node, code -> touch(node, code));
      case "tCreateTemporaryFile" -> new Action(node, code -> createTemporary(node, code));
      case "tFileProperties" -> new FileFactsRow(node, code -> FileFactsRow.properties(node));
      case "tFileCompare" -> new FileFactsRow(node, code -> FileFactsRow.comparison(node, code));
      case "tFileArchive" -> new Action(node, code -> archive(node, code));
      case "tFileUnarchive" -> new Unarchive(node);
      case "tWaitForFile" -> new WaitForFile(node);
      default -> null;
    };
  }

  /** Java for the path that a setting names. */
  static String path(Node node, String setting) {
    return "$job.path(" + node.java(setting, "null") + ")";
  }

  /** Java for the {@link FileTarget} of a component that writes a whole file. */
  static String target(Node node) {
    return Java.create(
        FileTarget.class,
        path(node, "FILENAME"),
        node.isOn("CREATE", true),
        node.isOn("DELETE_EMPTYFILE"),
        "$job.context().run()");
  }

  private static void countRows(Node node, Code code) {
    code.put(
        "COUNT",
        "%s.countRows($job, %s, %s, %s)",
        FileFacts.class,
        TextSettings.source(node),
        TextSettings.rowSeparator(node),
        node.isOn("IGNORE_EMPTY_ROW"));
  }

  private static void touch(Node node, Code code) {
    code.add(
        "%s.touch($job, %s, %s);",
        FileActions.class, path(node, "FILENAME"), node.isOn("CREATEDIR"));
  }

  private static void createTemporary(Node node, Code code) {
    code.put(
        "FILEPATH",
        "%s.createTemporary($job, %s, %s, %s, %s).toString()",
        FileActions.class,
        node.isOn("USE_DEFAULT_DIR", true) ? "null" : path(node, "DIRECTORY"),
        node.string("TEMPLATE"),
        node.string("SUFFIX"),
        node.isOn("REMOVE"));
  }

  private static void archive(Node node, Code code) {
    String format = node.text("ARCHIVE_FORMAT").isEmpty() ? "zip" : node.text("ARCHIVE_FORMAT");
    List<String> masks =
        node.isOn("ALL_FILES", true)
            ? List.of(Java.quote("*"))
            : node.table("MASK").stream().map(mask -> mask.string("FILEMASK")).toList();
    code.add("var archive_# = %s;", path(node, "TARGET"));
    code.add(
        "%s.pack($job, %s, %s, %s);",
        Java.create(
            Packing.class,
            code.expand("archive_#"),
            Java.quote(format),
            node.number("LEVEL", 4),
            TextSettings.encoding(node),
            node.isOn("MKDIR"),
            node.isOn("OVERWRITE", true),
            format.equals("zip") && node.isOn("ENCRYPT_FILES") ? zipPassword(node) : "null"),
        path(node, format.equals("gzip") ? "SOURCE_FILE" : "SOURCE"),
        node.isOn("SUB_DIRECTROY"),
        Java.list(masks));
    code.put("ARCHIVE_FILEPATH", "archive_#.toString()");
    code.put("ARCHIVE_FILENAME", "archive_#.getFileName().toString()");
  }

  private static String zipPassword(Node node) {
    int aesBits =
        switch (node.text("ENCRYPT_METHOD")) {
          case "ENC_METHOD_STANDARD" -> 0;
          case "ENC_METHOD_AES" -> node.text("AES_KEY_STRENGTH").endsWith("128") ? 128 : 256;
          default -> throw new Unsupported("the \"Java\" encryption of archives");
        };
    return Java.create(ZipPassword.class, node.password("PASSWORD"), aesBits);
  }

  private static void exists(Node node, Code code) {
    code.add("Object name_# = %s;", node.java("FILE_NAME", "null"));
    code.put("EXISTS", "!\"\".equals(name_#) && $job.path(name_#).toFile().exists()");
    code.put("FILENAME", "name_#");
  }

  private static void delete(Node node, Code code) {
    boolean either = node.isOn("FOLDER_FILE");
    boolean folder = node.isOn("FOLDER");
    code.add(
        "Object name_# = %s;",
        node.java(either ? "PATH" : folder ? "DIRECTORY" : "FILENAME", "null"));
    code.put("DELETE_PATH", "name_#");
    code.put(
        "CURRENT_STATUS",
        "%s.delete($job.path(name_#), %s, %s, %s)",
        FileActions.class,
        either || !folder,
        either || folder,
        node.isOn("FAILON"));
  }

  private static void copy(Node node, Code code) {
    code.add("var folder_# = %s;", path(node, "DESTINATION"));
    if (node.isOn("ENABLE_COPY_DIRECTORY")) {
      code.add("var source_# = %s;", path(node, "SOURCE_DERECTORY"));
      code.add("%s.copyFolder($job, source_#, folder_#);", FileActions.class);
      code.put("SOURCE_DIRECTORY", "source_#.toString()");
    } else {
      code.add("var source_# = %s;", path(node, "FILENAME"));
      String name =
          node.isOn("RENAME")
              ? node.string("DESTINATION_RENAME")
              : code.expand("source_#.getFileName()");
      code.add("var target_# = $job.path(folder_# + \"/\" + %s);", name);
      code.add(
          "%s.copy($job, source_#, target_#, %s, %s, %s);",
          FileActions.class,
          node.isOn("REMOVE_FILE"),
          node.isOn("REPLACE_FILE", true),
          node.isOn("CREATE_DIRECTORY", true));
      code.put("DESTINATION_FILENAME", "target_#.getFileName().toString()");
      code.put("DESTINATION_FILEPATH", "target_#.toString()");
      code.put("SOURCE_DIRECTORY", "source_#.getParent().toString()");
    }
    code.put("DESTINATION_DIRECTORY", "folder_#.toString()");
  }

  private static void writeRaw(Node node, Code code) {
    code.add(
        "%s.writeRaw($job, %s, %s.get(0), %s);",
        FileActions.class, path(node, "FILENAME"), code.in(), TextSettings.encoding(node));
  }
}
