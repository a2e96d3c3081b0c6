package samovar.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.cli.Options;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.files.InputFile;
import samovar.files.PropertyFiles;
import samovar.launch.Durations;
import samovar.launch.ExitCode;
import samovar.launch.Host;
import samovar.launch.LogFormat;
import samovar.launch.Request;
import samovar.launch.UsageError;
import samovar.model.Errors;
import samovar.model.Log;
import samovar.parallel.Cancelled;
import samovar.server.CarteServer;
import samovar.server.ServerOptions;

/** {@code samovar serve}: runs a server until it is told to stop. */
final class ServeCommand {
  static final String USER = "SAMOVAR_SERVER_USER";
  static final String PASSWORD = "SAMOVAR_SERVER_PASSWORD";
  static final String STORE_PASSWORD = "SAMOVAR_TLS_PASSWORD";
  static final String KEY_PASSWORD = "SAMOVAR_TLS_KEY_PASSWORD";
  private static final int USUAL_PORT = 8080;

  private final Host host;
  private final CommandWords words;
  private final Log log;

  ServeCommand(Host host, List<String> given) {
    this.host = host;
    Options own =
        new Options()
            .addOption(null, "allow-uploads", false, "")
            .addOption(null, "as-kettle", false, "");
    Stream.of(
            "root",
            "host",
            "port",
            "password-file",
            "tls",
            "history",
            "repository",
            "max-runs",
            "keep-runs",
            "keep-for",
            "log-lines",
            "timeout",
            "log-format")
        .forEach(name -> own.addOption(null, name, true, ""));
    words = CommandWords.parse(given, own);
    if (!words.operands().isEmpty() || !words.has("root")) {
      throw new UsageError("serve needs --root FOLDER, with the files that it may run.");
    }
    LogFormat format = LogFormat.of(words.value("log-format"), host);
    log =
        Log.ofLines(
            line -> host.err().println(format.print(line)), Log.Level.BASIC, host.timeZone());
  }

  ExitCode execute() {
    Map<String, String> ofRuns = new HashMap<>(host.settings());
    ofRuns.keySet().removeAll(List.of(USER, PASSWORD, STORE_PASSWORD, KEY_PASSWORD));
    try {
      ServerOptions options = options();
      try (CarteServer server = new CarteServer(host.with(ofRuns, host.sizes()), options, log)) {
        warnOfOpenDoors(options);
        log.basic("Listening on " + server.url());
        host.cancellation().sleep(Long.MAX_VALUE);
      }
    } catch (Cancelled e) {
      log.basic("Stopped");
    } catch (UsageError problem) {
      throw problem;
    } catch (Failure problem) {
      log.error(Errors.describe(problem, words.has("debug")));
      return ExitCode.NOT_PREPARED;
    }
    return ExitCode.SUCCESS;
  }

  private ServerOptions options() {
    int port = count("port", 0, USUAL_PORT);
    ServerOptions.Bounds usual = ServerOptions.Bounds.USUAL;
    Request asked = RunOptions.requestOf(words);
    return new ServerOptions(
        words.has("host") ? words.value("host") : "127.0.0.1",
        port,
        words.values("root").stream().map(this::pathOf).toList(),
        words.value("repository"),
        passwords(),
        tls(),
        words.has("history")
            ? pathOf(words.value("history"))
            : host.stateFolder().resolve("server-" + port),
        words.has("allow-uploads"),
        new ServerOptions.Bounds(
            count("max-runs", 1, usual.runs()),
            count("keep-runs", 1, usual.keptRuns()),
            words.has("keep-for")
                ? Durations.parse("--keep-for", words.value("keep-for"))
                : usual.keptFor(),
            count("log-lines", 1, usual.logLines())),
        asked.plus(Map.of(), asked.parameters(), List.of()));
  }

  private Map<String, String> passwords() {
    if (!words.has("password-file") && !host.setting(PASSWORD).isEmpty()) {
      return Map.of(
          host.setting(USER).isEmpty() ? "samovar" : host.setting(USER), host.setting(PASSWORD));
    }
    Path file =
        words.has("password-file")
            ? pathOf(words.value("password-file"))
            : host.kettleHome().resolve(".kettle/kettle.pwd");
    Map<String, String> passwords = new HashMap<>();
    if (words.has("password-file") || Files.exists(file)) {
      // Roles may follow a comma.
      PropertyFiles.read(InputFile.of(file), UTF_8)
          .forEach((user, rest) -> passwords.put(user, rest.replaceFirst(",.*", "").strip()));
    }
    passwords.values().removeIf(String::isEmpty);
    if (passwords.isEmpty()) {
      throw new UsageError(
          "the server has no password. Set "
              + PASSWORD
              + ", or write a line 'USER: PASSWORD' into "
              + file
              + ".");
    }
    return passwords;
  }

  private ServerOptions.@Nullable Tls tls() {
    String ofKey =
        host.setting(host.setting(KEY_PASSWORD).isEmpty() ? STORE_PASSWORD : KEY_PASSWORD);
    return words.has("tls")
        ? new ServerOptions.Tls(pathOf(words.value("tls")), host.setting(STORE_PASSWORD), ofKey)
        : null;
  }

  private void warnOfOpenDoors(ServerOptions options) {
    if (options.tls() == null && !options.address().matches("localhost|127\\..*|::1")) {
      log.warn("without --tls, passwords cross the network as plain text");
    }
    if (options.passwords().containsKey("cluster")) {
      log.warn("the user 'cluster' comes with Kettle. Make sure that its password is your own.");
    }
  }

  private int count(String option, int least, int otherwise) {
    return (int) Math.min(Integer.MAX_VALUE, words.number(option, least, otherwise));
  }

  private Path pathOf(String name) {
    return host.workingDirectory().resolve(name).normalize();
  }
}
