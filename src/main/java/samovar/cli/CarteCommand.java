package samovar.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.cli.Options;
import samovar.data.Failure;
import samovar.files.FileNames;
import samovar.kettle.FileRepository;
import samovar.kettle.Tag;
import samovar.kettle.TagParser;
import samovar.launch.ExitCode;
import samovar.launch.Host;
import samovar.launch.UsageError;
import samovar.model.Passwords;
import samovar.model.Run;
import samovar.model.Unsupported;

/** {@code carte.sh}: puts Carte's arguments and its configuration file as options of serve. */
final class CarteCommand {
  private final Host host;
  private final List<String> words;
  private final List<String> options = new ArrayList<>();
  private final Map<String, String> settings;

  CarteCommand(Host host, List<String> words) {
    this.host = host;
    this.words = words;
    settings = new HashMap<>(host.settings());
  }

  ExitCode execute() {
    List<String> own = words.stream().takeWhile(word -> !word.startsWith("-")).toList();
    if (own.isEmpty() || own.size() > 2) {
      throw new UsageError(
          "carte takes HOST PORT, or a configuration file; options of serve may follow.");
    }
    options.addAll(words.subList(own.size(), words.size())); // The first of two counts.
    ExitCode read =
        Attempt.of(
            host,
            CommandWords.parse(List.of(), new Options()),
            launch -> configure(own, launch.run()));
    return read.isSuccess()
        ? new ServeCommand(host.with(settings, host.sizes()), options).execute()
        : read;
  }

  private ExitCode configure(List<String> own, Run run) {
    if (own.size() == 2) {
      add("host", own.get(0));
      add("port", own.get(1));
    } else {
      configure(TagParser.parse(FileNames.toPath(own.get(0), run)), run);
    }
    for (FileRepository repository : FileRepository.listed(host.kettleHome())) {
      if (repository.isOnFiles() && !words.contains("--root")) {
        add("root", FileRepository.rootOf(repository.name(), host.kettleHome(), run).toString());
      }
    }
    return ExitCode.SUCCESS;
  }

  private void configure(Tag file, Run run) {
    if (!file.name().equals("slave_config")) {
      throw new Failure(
          "the configuration of Carte starts with <slave_config>, not <" + file.name() + ">");
    }
    if (file.flag("report_to_masters")
        || file.has("sequences/sequence")
        || !file.text("slaveserver/network_interface").isEmpty()) {
      throw new Unsupported(
          "Carte's clusters, sequences and <network_interface> are not supported", List.of());
    }
    Tag server = file.child("slaveserver");
    add("host", run.variables().resolve(server.text("hostname")));
    add("port", run.variables().resolve(server.text("port")));
    add("tls", run.variables().resolve(server.text("sslConfig/keyStore")));
    add("repository", file.text("repository/name"));
    add(
        "log-lines",
        file.integer("max_log_lines", 0) > 0 ? file.text("max_log_lines").strip() : "");
    add(
        "keep-for",
        file.integer("object_timeout_minutes", 0) > 0
            ? file.text("object_timeout_minutes").strip() + "m"
            : "");
    if (server.flag("sslMode") && !options.contains("--tls")) {
      throw new Failure("<sslMode> is on, and <sslConfig> names no key store");
    }
    Map.of(
            ServeCommand.USER, "username",
            ServeCommand.PASSWORD, "password",
            ServeCommand.STORE_PASSWORD, "sslConfig/keyStorePassword",
            ServeCommand.KEY_PASSWORD, "sslConfig/keyPassword")
        .forEach(
            (setting, tag) ->
                settings.putIfAbsent(
                    setting, Passwords.reveal(server.text(tag), run.variables(), run.log())));
  }

  private void add(String option, String value) {
    if (!value.isEmpty()) {
      options.addAll(List.of("--" + option, value));
    }
  }
}
