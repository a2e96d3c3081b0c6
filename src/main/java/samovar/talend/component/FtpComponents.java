package samovar.talend.component;

import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.model.Unsupported;
import samovar.net.Login;
import samovar.net.Timeouts;
import samovar.net.transfer.Server;
import samovar.talend.code.Code;
import samovar.talend.code.Component;
import samovar.talend.graph.Java;
import samovar.talend.graph.Node;
import samovar.talend.runtime.network.FtpSession;

/** The components for FTP, FTPS and SFTP. */
final class FtpComponents {
  private FtpComponents() {}

  static @Nullable Component of(Node node) {
    return switch (node.component()) {
      case "tFTPConnection" ->
          new Action(
              node,
              code ->
                  code.add(
                      "globalMap.put(\"conn_#\", $job.resources().own(%s));", newSession(node)));
      case "tFTPClose" -> new Action(node, code -> code.add("%s.close();", existingSession(node)));
      case "tFTPGet" ->
          transfer(node, "get", FileComponents.path(node, "LOCALDIR"), chosenFiles(node));
      case "tFTPPut" ->
          transfer(node, "put", FileComponents.path(node, "LOCALDIR"), chosenFiles(node));
      case "tFTPDelete" -> transfer(node, "delete", chosenFiles(node));
      case "tFTPRename" -> transfer(node, "rename", chosenFiles(node));
      case "tFTPFileExist" -> new Action(node, code -> exists(node, code));
      case "tFTPFileList" -> new FtpFileList(node);
      default -> null;
    };
  }

  /** Writes work on {@code ftp_#}, in the component's folder on the server. */
  static void inFolder(Node node, Code code, Runnable work) {

    if (node.isOn("USE_EXISTING_CONNECTION")) {
      code.add("{ var ftp_# = %s;", existingSession(node));
    } else {
      code.add("try (var ftp_# = %s) {", newSession(node));
    }
    code.add(
        "try (var visit_# = ftp_#.enter(%s, %s, %s)) {",
        node.string("REMOTEDIR"),
        node.isOn("CREATE_DIR_IF_NOT_EXIST"),
        node.isOn("MOVE_TO_THE_CURRENT_DIRECTORY", true));
    work.run();
    code.add("} }");
  }

  static String chosenFiles(Node node) {
    List<String> masks =
        node.table("FILES").stream()
            .map(
                row ->
                    Java.create(
                        FtpSession.Mask.class, row.string("FILEMASK"), row.string("NEWNAME")))
            .toList();
    boolean appends = node.isOn("APPEND") || node.text("SFTPOVERWRITE").equals("append");
    return Java.create(
        FtpSession.Transfer.class,
        Java.list(masks),
        node.isOn("PERL5_REGEX"),
        Java.quote(appends ? "append" : node.text("OVERWRITE")));
  }

  private static Component transfer(Node node, String method, String... arguments) {
    if (node.text("SFTPOVERWRITE").equals("resume")
        || node.text("TARGET_TYPE").equals("DIRECTORY")) {
      throw new Unsupported("resuming a transfer, or deleting folders on a server");
    }
    boolean text = node.text("MODE").equals("ascii");
    return Action.tolerant(
        node,
        node.isOn("DIE_ON_ERROR", true),
        code ->
            inFolder(
                node,
                code,
                () ->
                    code.put(
                        "NB_FILE", "ftp_#.asText(%s).%s(%s)", text, method, List.of(arguments))));
  }

  private static void exists(Node node, Code code) {
    inFolder(node, code, () -> code.put("EXISTS", "ftp_#.exists(%s)", node.string("FILENAME")));
    code.put("FILENAME", "%s", node.string("FILENAME"));
  }

  private static String existingSession(Node node) {
    return Java.call(FtpSession.class, "named", Java.quote(node.text("CONNECTION")), "$job");
  }

  private static String newSession(Node node) {
    if (node.isOn("FTPS") && node.isSet("KEYSTORE_FILE")) {
      throw new Unsupported("a key store for FTPS");
    }
    boolean isConnection = node.component().equals("tFTPConnection");
    Server.Protocol secure =
        node.text("SECURITY_MODE").equals("EXPLICIT")
            ? Server.Protocol.FTP_THEN_TLS
            : Server.Protocol.FTP_IN_TLS;
    boolean hasKey = node.isOn("SFTP") && node.text("AUTH_METHOD").equals("PUBLICKEY");
    String timeout = node.number("CONNECTION_TIMEOUT", 0);
    String server =
        Java.create(
            Server.class,
            node.isOn("SFTP")
                ? Server.Protocol.SFTP
                : node.isOn("FTPS") ? secure : Server.Protocol.FTP,
            node.string("HOST"),
            port(node, node.isOn("FTPS") && node.isSet("FTPS_PORT") ? "FTPS_PORT" : "PORT"),
            Java.create(
                Login.class,
                node.string(isConnection ? "USER" : "USERNAME"),
                hasKey ? TextSettings.EMPTY : node.password(isConnection ? "PASS" : "PASSWORD")),
            hasKey
                ? Java.create(
                    Server.Key.class,
                    FileComponents.path(node, "PRIVATEKEY"),
                    node.password("PASSPHRASE"))
                : "null",
            Java.call(Timeouts.class, "of", timeout, timeout, "$job.context()"),
            Java.create(
                Server.Options.class,
                node.text("CONNECT_MODE").equals("ACTIVE"),
                false,
                node.isOn("USE_ENCODING") ? TextSettings.encoding(node) : Java.quote("ISO-8859-1"),
                false),
            node.isOn("USE_PROXY") ? relay(node) : "null");
    return Java.create(FtpSession.class, server, "$job");
  }

  private static String relay(Node node) {
    String login =
        Java.create(Login.class, node.string("PROXY_USERNAME"), node.password("PROXY_PASSWORD"));
    return Java.create(
        Server.Relay.class,
        Server.Relay.Kind.SOCKS,
        node.string("PROXY_HOST"),
        port(node, "PROXY_PORT"),
        login);
  }

  private static String port(Node node, String setting) {
    return "Integer.parseInt(\"\" + " + node.number(setting, 0) + ")";
  }
}
