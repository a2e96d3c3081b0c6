package samovar.cli;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.cli.Options;
import samovar.compare.FileDiff;
import samovar.compare.Rules;
import samovar.data.convert.Conversions;
import samovar.files.FileNames;
import samovar.launch.ExitCode;
import samovar.launch.Host;
import samovar.launch.UsageError;
import samovar.model.Run;

/** {@code samovar diff}: compares two files or folders by row and field. */
final class DiffCommand {
  private static final int USUALLY_SHOWN = 20;

  private final Host host;
  private final CommandWords words;
  private final Map<String, Long> counts = new LinkedHashMap<>();
  private final long mostShown;

  DiffCommand(Host host, List<String> given) {
    this.host = host;
    Options options = new Options().addOption("n", "most", true, "");
    List.of("key", "ignore", "tolerance", "separator", "encoding")
        .forEach(name -> options.addOption(null, name, true, ""));
    List.of("any-order", "no-header").forEach(name -> options.addOption(null, name, false, ""));
    words = CommandWords.parsePlain(given, options);
    if (words.operands().size() != 2) {
      throw new UsageError("diff takes two files or two folders.");
    }
    if (words.has("any-order") && words.has("tolerance") && !words.has("key")) {
      throw new UsageError("rows in any order need a --key to be compared with a tolerance.");
    }
    mostShown = words.number("most", 0, USUALLY_SHOWN);
  }

  ExitCode execute() {
    return Attempt.of(host, words, launch -> compare(launch.run()));
  }

  private ExitCode compare(Run run) {
    new FileDiff(rules(), run, host.cancellation(), this::show)
        .compare(
            FileNames.toPath(words.operands().get(0), run),
            FileNames.toPath(words.operands().get(1), run));
    counts.forEach(
        (place, count) ->
            host.out()
                .println(
                    TextTable.inert(place)
                        + ": "
                        + count
                        + (count == 1 ? " difference" : " differences")));
    if (counts.isEmpty()) {
      host.out().println("no differences in rows and fields");
    }
    return counts.isEmpty() ? ExitCode.SUCCESS : ExitCode.FAILED;
  }

  private void show(String place, String how) {
    if (counts.merge(place, 1L, Long::sum) <= mostShown) {
      host.out().println(TextTable.inert(place + ": " + how));
    }
  }

  private Rules rules() {
    return new Rules(
        names("key"),
        names("ignore"),
        words.has("tolerance") ? tolerance(words.value("tolerance")) : null,
        words.has("any-order"),
        !words.has("no-header"),
        words.value("separator").replace("\\t", "\t"),
        Conversions.charset(words.value("encoding")));
  }

  private List<String> names(String option) {
    return words.values(option).stream().flatMap(list -> Stream.of(list.split(",", -1))).toList();
  }

  private static BigDecimal tolerance(String text) {
    if (!text.matches("\\d*\\.?\\d+([eE]-?\\d{1,2})?")) {
      throw new UsageError("--tolerance takes a number, such as 0.01.");
    }
    return new BigDecimal(text);
  }
}
