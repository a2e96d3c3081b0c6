import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An entry whose lines are the components of a Talend job. Its placeholders are context variables,
 * so that one job serves all sizes, and no timed run compiles it.
 */
record TalendEntry(Snippet snippet) implements Entry {
  private static final Pattern PLACEHOLDER = Pattern.compile("@([A-Z]{3,})\\b");
  private static final Pattern COMPONENT = Pattern.compile("`(t[A-Z]\\w+)`");
  private static final Pattern COUNTS = Pattern.compile("read (\\d+), filled \\[(.*)]");
  private static final String CHILD = "child_0.1.item";

  static Set<String> documentedTypes() throws IOException {
    String table = Files.readString(Path.of("docs/talend.md")).split("## Components")[1];
    return COMPONENT
        .matcher(table.split("\n## ")[0])
        .results()
        .map(type -> type.group(1))
        .collect(Collectors.toSet());
  }

  @Override
  public Timing time(int rows, Path folder, Workbench bench) throws Exception {
    TalendJob job = new TalendJob(snippet);
    Path file = folder.resolveSibling(snippet.name()).resolve("sweep_0.1.item");
    List<String> words = new ArrayList<>(List.of(Command.SAMOVAR, "run", file.toString()));
    String xml = job.toXml();
    List<String> variables =
        PLACEHOLDER.matcher(xml).results().map(found -> found.group(1)).distinct().toList();
    for (String name : variables) {
      words.addAll(List.of("-p", name + "=" + bench.fill("@" + name, snippet, rows)));
    }
    if (!Files.exists(file)) {
      Files.createDirectory(file.getParent());
      Files.copy(Sweep.HOME.resolve("files").resolve(CHILD), file.resolveSibling(CHILD));
      String nodes = PLACEHOLDER.matcher(xml).replaceAll("context.$1");
      Files.writeString(file, "<ProcessType>" + context(variables) + nodes + "</ProcessType>");
      Command.run(file.getParent(), words);
    }
    Command command = Command.run(folder, words);
    requireWork(command.output(), rows);
    return command.timing();
  }

  private static String context(List<String> variables) {
    return variables.stream()
        .map(
            name ->
                "<contextParameter name='%s' type='id_%s'/>"
                    .formatted(name, name.equals("ROWS") ? "Integer" : "String"))
        .collect(Collectors.joining("", "<context name='Default'>", "</context>"));
  }

  /** All rows must have been read or given, none dropped as bad, and no column null throughout. */
  private static void requireWork(String output, int rows) throws IOException {
    Matcher counts = COUNTS.matcher(output);
    if (!counts.find(Math.max(0, output.lastIndexOf("read "))) || output.contains("WARNING: ")) {
      throw new IOException(output.substring(0, Math.min(output.length(), 500)));
    }
    List<Long> filled = Stream.of(counts.group(2).split(", ")).map(Long::valueOf).toList();
    if (filled.contains(0L) || Math.max(Long.parseLong(counts.group(1)), filled.get(0)) < rows) {
      throw new IOException("the job did not do its work: " + counts.group());
    }
  }
}
