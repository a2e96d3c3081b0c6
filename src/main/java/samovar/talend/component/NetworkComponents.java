package samovar.talend.component;

import static samovar.talend.component.NetworkSettings.NO_LOGIN;
import static samovar.talend.component.NetworkSettings.login;
import static samovar.talend.component.NetworkSettings.pairs;
import static samovar.talend.component.NetworkSettings.text;

import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.model.Unsupported;
import samovar.net.Pair;
import samovar.net.http.Call;
import samovar.net.mail.Letter;
import samovar.net.mail.MailServer;
import samovar.talend.code.Code;
import samovar.talend.code.Component;
import samovar.talend.graph.Java;
import samovar.talend.graph.Node;
import samovar.talend.graph.Settings;
import samovar.talend.runtime.SystemProperties;
import samovar.talend.runtime.network.Fetch;
import samovar.talend.runtime.network.Mails;

/** The components that call web services and send mail. */
final class NetworkComponents {
  private NetworkComponents() {}

  static @Nullable Component of(Node node) {
    return switch (node.component()) {
      case "tSendMail" ->
          Action.tolerant(node, node.isOn("DIE_ON_ERROR", true), code -> sendMail(node, code));
      case "tFileFetch" ->
          Action.tolerant(node, node.isOn("DIE_ON_ERROR", true), code -> fetch(node, code));
      case "tRESTClient" -> new RestService(node);
      case "tREST" -> new Rest(node);
      case "tHttpRequest" -> new HttpRequest(node);
      case "tSetProxy" -> new Action(node, code -> setProxy(node, code));
      default -> null;
    };
  }

  private static void setProxy(Node node, Code code) {
    String type = node.text("PROXY_TYPE");
    if (type.equals("HTTPS_PROXY") ? node.isOn("USE_AUTH") : node.isSet("PROXY_USERNAME")) {
      throw new Unsupported("tSetProxy with a login");
    }
    String prefix =
        switch (type) {
          case "SOCKS_PROXY" -> "socksProxy";
          case "HTTPS_PROXY" -> "https.proxy";
          case "FTP_PROXY" -> "ftp.proxy";
          default -> "http.proxy";
        };
    String setting = "%s.of($job).set(\"%s\", %s);";
    code.add(setting, SystemProperties.class, prefix + "Host", text(node, "PROXY_HOST"));
    code.add(setting, SystemProperties.class, prefix + "Port", text(node, "PROXY_PORT"));
    if (prefix.equals("http.proxy") || prefix.equals("ftp.proxy")) {
      code.add(
          setting,
          SystemProperties.class,
          prefix.replace("proxy", "nonProxyHosts"),
          text(node, "NONPROXYHOSTS"));
    }
  }

  private static void sendMail(Node node, Code code) {
    String priority =
        switch (node.text("IMPORTANCE")) {
          case "High" -> "1";
          case "Low" -> "5";
          default -> "3";
        };
    code.add(
        "var headers_# = new java.util.ArrayList<%s>(%s);",
        Pair.class, pairs(node, "HEADERS", "KEY", "VALUE"));
    code.add("headers_#.add(new %s(\"X-Priority\", \"%s\"));", Pair.class, priority);
    String files =
        Java.list(node.table("ATTACHMENTS").stream().map(row -> text(row, "FILE")).toList());
    String letter =
        Java.create(
            Letter.class,
            envelope(node),
            text(node, "SUBJECT"),
            code.expand("headers_#"),
            Java.create(
                Letter.Text.class,
                NetworkSettings.memo(node, "MESSAGE"),
                node.text("TEXT_SUBTYPE").equals("html"),
                TextSettings.encoding(node)),
            Java.call(Mails.class, "attachments", "$job", node.isOn("CHECK_ATTACHMENT"), files),
            Java.list(List.of()));
    code.add("%s.send($job, %s, %s);", Mails.class, letter, server(node));
  }

  private static String envelope(Node node) {
    return Java.create(
        Letter.Envelope.class,
        text(node, "FROM"),
        node.isOn("NEED_PERSONAL_NAME") ? text(node, "PERSONAL_NAME") : TextSettings.EMPTY,
        TextSettings.EMPTY,
        text(node, "TO"),
        text(node, "CC"),
        text(node, "BCC"));
  }

  private static String server(Node node) {
    String mode = node.text("AUTH_MODE");
    if (mode.startsWith("OAUTH")) {
      throw new Unsupported("tSendMail with OAuth");
    }
    boolean logsIn = mode.isEmpty() ? node.isOn("NEED_AUTH") : mode.equals("BASIC");
    MailServer.Security plain =
        node.isOn("STARTTLS") ? MailServer.Security.STARTTLS : MailServer.Security.NONE;
    return Java.create(
        MailServer.class,
        text(node, "SMTP_HOST"),
        Java.call(MailServer.class, "port", text(node, "SMTP_PORT")),
        node.isOn("SSL") ? MailServer.Security.TLS : plain,
        logsIn ? login(node, "AUTH_USERNAME", "AUTH_PASSWORD") : NO_LOGIN,
        node.isOn("SET_LOCALHOST") ? text(node, "LOCALHOST") : TextSettings.EMPTY);
  }

  private static void fetch(Node node, Code code) {
    if (List.of("ftp", "smb").contains(node.text("PROTO"))) {
      throw new Unsupported("tFileFetch over FTP or SMB");
    }
    node.refuse("PROXY_NTLM", "tFileFetch with NTLM");
    boolean posts = node.isOn("POST");
    NetworkSettings.declareCall(
        code,
        posts ? "POST" : "GET",
        NetworkSettings.url(node, "URI"),
        NetworkSettings.route(node, node.number("TIMEOUT", 0), "0", NetworkSettings.proxy(node)),
        node.isOn("REDIRECT") ? Call.Redirects.ALL : Call.Redirects.OF_READS);
    if (node.isOn("ADD_HEADER")) {
      code.add("call_#.headers(%s);", pairs(node, "HEADERS", "HEADER_NAME", "HEADER_VALUE"));
    }
    if (node.isOn("NEED_AUTH")) {
      code.add("call_#.loginWhenAsked(%s);", login(node, "AUTH_USERNAME", "AUTH_PASSWORD"));
    }
    code.add("var fetch_# = new %s($job, call_#);", Fetch.class);
    if (posts) {
      postParts(node, code);
    }
    if (!node.text("COOKIE_POLICY").equals("IGNORE_COOKIES") && node.isOn("READ_COOKIE")) {
      code.add("fetch_#.readCookies(%s);", FileComponents.path(node, "COOKIE_DIR"));
    }
    if (node.isOn("SAVE_COOKIE")) {
      code.add("fetch_#.saveCookies(%s);", FileComponents.path(node, "COOKIE_DIR"));
    }
    if (node.isOn("PRINT")) {
      code.add("fetch_#.printHeaders();");
    }
    if (node.isOn("USE_CACHE")) {
      code.add("fetch_#.toStream(\"#_INPUT_STREAM\");");
    } else {
      code.add(
          "fetch_#.toFile(%s, %s, %s);",
          FileComponents.path(node, "DIRECTORY"), text(node, "FILENAME"), node.isOn("MAKEDIRS"));
    }
  }

  private static void postParts(Node node, Code code) {
    for (Settings row : node.table("COMMON_PARAMS")) {
      code.add(
          "fetch_#.addValue(%s, %s);",
          text(row, "COMMON_PARAMS_NAME"), text(row, "COMMON_PARAMS_VALUE"));
    }
    for (Settings row : node.isOn("UPLOAD") ? node.table("FILE_PARAMS") : List.<Settings>of()) {
      code.add(
          "fetch_#.addFile(%s, $job.path(%s), %s, %s);",
          text(row, "FILE_PARAMS_NAME"),
          text(row, "FILE_PARAMS_VALUE"),
          text(row, "FILE_PARAMS_CONTENT_TYPE"),
          text(row, "FILE_PARAMS_CHARSET"));
    }
    code.add("fetch_#.postParts();");
  }
}
