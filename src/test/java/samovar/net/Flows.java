package samovar.net;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import samovar.Command;
import samovar.cli.KettleXml;

/** Writes and runs small files around one step, entry or component. */
record Flows(Path folder) {
  /** The rows are lines, with commas between their values. */
  record Ran(int exitCode, String log, List<String> rows, List<String> rejected) {}

  /** XML from names and values in turn. A value that starts with a tag is not escaped. */
  static String tags(Object... pairs) {
    StringBuilder xml = new StringBuilder();
    for (int i = 0; i < pairs.length; i += 2) {
      String value = pairs[i + 1].toString();
      xml.append(
          "<%1$s>%2$s</%1$s>".formatted(pairs[i], value.startsWith("<") ? value : escape(value)));
    }
    return xml.toString();
  }

  static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace("\"", "&quot;")
        .replace("\r", "&#13;")
        .replace("\n", "&#10;");
  }

  /** Writes main.ktr, in which a grid feeds a step that has an error hop. */
  void write(String type, String settings, String fields, String... rows) throws IOException {
    String[] escaped = Stream.of(rows).map(Flows::escape).toArray(String[]::new);
    writeAfter(KettleXml.grid("in", fields, escaped), type, settings);
  }

  private void writeAfter(String source, String type, String settings) throws IOException {
    KettleXml.transformation(
        folder.resolve("main.ktr"),
        "in>it, it>good, it>bad",
        source,
        KettleXml.step("it", type, settings),
        output("good"),
        output("bad"),
        tags(
            "step_error_handling",
            tags(
                "error",
                tags("source_step", "it", "target_step", "bad", "is_enabled", "Y")
                    + tags("descriptions_valuename", "why", "codes_valuename", "code"))));
  }

  Ran step(String type, String settings, String fields, String... rows) throws IOException {
    write(type, settings, fields, rows);
    return run("main.ktr");
  }

  /** Runs a step on the lazy Integer field {@code n}, which has these texts. */
  Ran stepOnLazy(String type, String settings, String... texts) throws IOException {
    Files.write(folder.resolve("in.csv"), List.of(texts));
    String field = tags("field", tags("name", "n", "type", "Integer", "format", "0", "group", ","));
    String reading =
        tags("filename", "in.csv", "separator", ",", "lazy_conversion", "Y", "fields", field);
    writeAfter(KettleXml.step("in", "CsvInput", reading), type, settings);
    return run("main.ktr");
  }

  /** Runs a step that has no input. */
  Ran source(String type, String settings) throws IOException {
    KettleXml.transformation(
        folder.resolve("main.ktr"),
        "it>good",
        KettleXml.step("it", type, settings),
        output("good"));
    return run("main.ktr");
  }

  Ran job(String... entries) throws IOException {
    KettleXml.job(folder.resolve("main.kjb"), entries);
    return run("main.kjb");
  }

  private Ran run(String file) throws IOException {
    Files.deleteIfExists(folder.resolve("good"));
    Files.deleteIfExists(folder.resolve("bad"));
    Command.Ended ended = Command.in(folder).execute("run", file);
    return new Ran(ended.exitCode(), ended.log(), lines("good"), lines("bad"));
  }

  private List<String> lines(String name) throws IOException {
    Path file = folder.resolve(name);
    return Files.exists(file) ? Files.readAllLines(file) : List.of();
  }

  private static String output(String name) {
    return KettleXml.step(
        name, "TextFileOutput", tags("separator", ",", "file", tags("name", name)));
  }
}
