package samovar.cli;

import java.io.File;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import samovar.data.Suggestions;
import samovar.db.Drivers;
import samovar.launch.Durations;
import samovar.launch.Request;
import samovar.launch.UsageError;
import samovar.model.Log;
import samovar.talend.TalendReader;

/** Reads what a command line says about a run. */
final class RunOptions {
  private RunOptions() {}

  static Request requestOf(CommandWords words) {
    Map<String, String> parameters =
        Request.pairs("--context_param", words.values("context_param"));
    parameters.replaceAll((name, value) -> unescaped(value));
    parameters.putAll(Request.pairs("--param", words.values("param")));
    return new Request(
        parameters,
        words.arguments(),
        settingsOf(words),
        Request.pairs("--map-path", words.values("map-path")),
        words.has("debug"));
  }

  /** For each step that {@code --rows} names, the file for its rows. */
  static Map<String, String> rowFilesOf(CommandWords words) {
    Map<String, String> rowFiles = new LinkedHashMap<>();
    List<String> rows = words.values("rows");
    for (int i = 0; i < rows.size(); i += 2) {
      if (rowFiles.put(rows.get(i), rows.get(i + 1)) != null) {
        throw new UsageError("--rows names the step '" + rows.get(i) + "' twice.");
      }
    }
    return rowFiles;
  }

  /** The options that are short for a variable. */
  private static Map<String, String> settingsOf(CommandWords words) {
    if (words.has("timeout")) {
      Durations.parse("--timeout", words.value("timeout"));
    }
    Map<String, String> settings = new HashMap<>();
    settings.put(Drivers.VARIABLE, String.join(File.pathSeparator, words.values("driver")));
    settings.put(TalendReader.CONTEXT, words.value("context"));
    settings.put(Request.SECRETS, words.value("secrets"));
    settings.put(Request.TIMEOUT, words.value("timeout"));
    settings.put(Request.ENGINE, words.value("engine"));
    settings.put(Request.MASTER, words.value("master"));
    settings.put(Request.PARTITIONS, words.value("partitions"));
    settings.put(Request.AS_KETTLE, words.has("as-kettle") ? "Y" : "");
    settings.put(Request.RESUME, words.has("resume") ? "Y" : "");
    settings.values().removeIf(String::isEmpty);
    return settings;
  }

  /** Any other backslash stays, as it does in Talend. */
  private static String unescaped(String value) {
    return Pattern.compile("\\\\[\\\\ntrfb']")
        .matcher(value)
        .replaceAll(escape -> Matcher.quoteReplacement(escape.group().translateEscapes()));
  }

  static Log.Level levelOf(CommandWords words, Log.Level usual) {
    String name = words.value("level");
    try {
      return words.has("level") ? Log.Level.valueOf(name.toUpperCase(Locale.ROOT)) : usual;
    } catch (IllegalArgumentException e) {
      List<String> levels =
          Stream.of(Log.Level.values())
              .map(level -> level.name().toLowerCase(Locale.ROOT))
              .toList();
      throw new UsageError(
          "there is no log level '" + name + "'. " + Suggestions.among(name, levels, "levels"));
    }
  }
}
