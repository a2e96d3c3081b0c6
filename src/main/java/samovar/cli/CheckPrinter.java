package samovar.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.IntPredicate;
import samovar.data.Failure;
import samovar.inspect.Checker;
import samovar.inspect.FileReport;
import samovar.inspect.Finding;
import samovar.inspect.TreeReport;
import samovar.inspect.Unlock;
import samovar.launch.Host;

/** Writes the result of {@code samovar check} to standard output. */
record CheckPrinter(Checker.Report report, Host host) {
  private static final int MOST_UNLOCKS = 15;
  private static final int MOST_NAMES = 4;

  void printText() {
    report.files().forEach(this::printFile);
    printTrees();
    printUnlocks();
    printTotals();
  }

  /** A line for each file. That of a tree's root tells of the tree too. */
  void printJson() {
    Map<Path, TreeReport> trees = new HashMap<>();
    report.trees().forEach(tree -> trees.put(tree.root(), tree));
    JsonFactory factory = new JsonFactory().setRootValueSeparator(null);
    try (JsonGenerator json =
        factory.createGenerator(host.out()).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)) {
      for (FileReport file : report.files()) {
        json.writeStartObject();
        writeFile(file, json);
        if (trees.containsKey(file.file())) {
          writeTree(trees.get(file.file()), json);
        }
        json.writeEndObject();
        json.writeRaw('\n');
      }
    } catch (IOException e) {
      throw Failure.cannot("write the report", e);
    }
  }

  private void writeFile(FileReport file, JsonGenerator json) throws IOException {
    json.writeStringField("file", nameOf(file.file()));
    json.writeStringField("status", word(file.status()));
    writeTexts("unsupported", file.unsupported(), json);
    json.writeArrayFieldStart("problems");
    for (Finding finding : file.findings()) {
      json.writeStartObject();
      json.writeStringField("severity", word(finding.severity()));
      json.writeStringField("kind", word(finding.kind()));
      json.writeStringField("place", finding.place());
      json.writeStringField("message", finding.message());
      json.writeEndObject();
    }
    json.writeEndArray();
    writeTexts("calls", file.calls().stream().map(this::nameOf).toList(), json);
  }

  private void writeTree(TreeReport tree, JsonGenerator json) throws IOException {
    json.writeObjectFieldStart("tree");
    json.writeStringField("status", word(tree.status()));
    json.writeNumberField("files", tree.files().size());
    writeTexts("unsupported", tree.unsupported(), json);
    writeTexts("blocked", blockedNames(tree), json);
    json.writeEndObject();
  }

  private static void writeTexts(String name, List<String> texts, JsonGenerator json)
      throws IOException {
    json.writeFieldName(name);
    json.writeArray(texts.toArray(String[]::new), 0, texts.size());
  }

  private void printFile(FileReport file) {
    if (file.unsupported().isEmpty() && file.findings().isEmpty()) {
      return;
    }
    print(nameOf(file.file()));
    file.unsupported().forEach(feature -> print("  unsupported: " + feature));
    // The same words about several places take one line.
    Map<List<String>, List<String>> places = new LinkedHashMap<>();
    for (Finding finding : file.findings()) {
      places
          .computeIfAbsent(
              List.of(word(finding.severity()), finding.message()), key -> new ArrayList<>())
          .add(finding.place());
    }
    places.forEach(
        (words, all) -> {
          String where = String.join(", ", all);
          print("  " + words.get(0) + ": " + (where.isEmpty() ? "" : where + ": ") + words.get(1));
        });
    print("");
  }

  private void printTrees() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Status", "Files", "Job tree"));
    for (TreeReport tree : report.trees()) {
      String cause =
          switch (tree.status()) {
            case RUNNABLE -> "";
            case INCOMPLETE -> ": a call cannot be followed";
            case BLOCKED ->
                ": " + some(tree.unsupported().isEmpty() ? blockedNames(tree) : tree.unsupported());
          };
      rows.add(List.of(word(tree.status()), "" + tree.files().size(), nameOf(tree.root()) + cause));
    }
    printTable(rows, column -> column == 1);
  }

  private void printUnlocks() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("What would unlock the most", "Used by", "Unlocks files", "and trees"));
    Unlock.rank(report.files(), report.trees()).stream()
        .limit(MOST_UNLOCKS)
        .forEach(
            one ->
                rows.add(
                    List.of(one.feature(), "" + one.users(), "" + one.files(), "" + one.trees())));
    printTable(rows, column -> column > 0);
  }

  private void printTotals() {
    List<FileReport> files = report.files();
    long ok = files.stream().filter(file -> file.status() == FileReport.Status.OK).count();
    long unreadable =
        files.stream().filter(file -> file.status() == FileReport.Status.UNREADABLE).count();
    long faulty =
        files.stream()
            .filter(file -> file.status() == FileReport.Status.OK && file.hasErrors())
            .count();
    print(
        "Files: %d runnable, %d with errors, %d unsupported, %d unreadable"
            .formatted(ok - faulty, faulty, files.size() - ok - unreadable, unreadable));
    if (!report.trees().isEmpty()) {
      StringJoiner counts = new StringJoiner(", ", "Job trees: ", "");
      for (TreeReport.Status status : TreeReport.Status.values()) {
        long count = report.trees().stream().filter(tree -> tree.status() == status).count();
        counts.add(count + " " + word(status));
      }
      print(counts.toString());
    }
  }

  private void printTable(List<List<String>> rows, IntPredicate isToTheRight) {
    if (rows.size() > 1) {
      TextTable.lines(rows, isToTheRight).forEach(this::print);
      print("");
    }
  }

  private void print(String line) {
    host.out().println(TextTable.inert(line.replaceAll("\\R +", " | ")));
  }

  private List<String> blockedNames(TreeReport tree) {
    return tree.blockedFiles().stream().map(file -> nameOf(file.file())).toList();
  }

  private String nameOf(Path file) {
    Path here = host.workingDirectory();
    return (file.startsWith(here) ? here.relativize(file) : file).toString();
  }

  private static String some(List<String> names) {
    String first = String.join(", ", names.subList(0, Math.min(names.size(), MOST_NAMES)));
    return names.size() > MOST_NAMES
        ? first + " and " + (names.size() - MOST_NAMES) + " more"
        : first;
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
