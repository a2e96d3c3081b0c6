import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** An entry whose lines are the steps of a transformation. */
record KettleEntry(Snippet snippet) implements Entry {
  private static final Pattern STEP = Pattern.compile("(\\w+)(?: <([\\w,]*))?(.*)");
  private static final Pattern FIELDS = Pattern.compile("@fields(?:\\{([^}]*)})?");

  /** The names under which a snippet can read its data. */
  private static final List<String> READERS = List.of("In", "In2", "In3");

  private static final String READER =
      "type=CsvInput filename=\"@CSV\" separator=; header=Y encoding=@ENCODING @fields";

  static Set<String> documentedTypes() throws IOException {
    String steps = Files.readString(Path.of("docs/steps.md")).split("## Job entries")[0];
    return steps
        .lines()
        .filter(line -> line.startsWith("|"))
        .flatMap(line -> Pattern.compile("`(\\w+)`").matcher(line.split("\\|")[2]).results())
        .map(type -> type.group(1))
        .collect(Collectors.toSet());
  }

  @Override
  public Timing time(int rows, Path folder, Workbench bench) throws Exception {
    Element root = Element.parse("transformation", "info/name=sweep " + connection());
    List<String> steps = new ArrayList<>();
    int repeats = Integer.parseInt(bench.fill(snippet.option("repeat", "1"), snippet, rows));
    for (int i = 0; i < repeats; i++) {
      for (String line : snippet.lines()) {
        addStep(root, bench.fill(withFields(line), snippet, rows), steps);
      }
    }
    for (String reader : READERS) {
      if (root.toXml().contains("<from>" + reader + "</from>")) {
        String settings = bench.fill(withFields(READER), snippet, rows);
        root.children().add(Element.parse("step", "name=" + reader + " " + settings));
      }
    }
    Path file = Files.writeString(folder.resolve("sweep.ktr"), root.toXml());
    Way way = Way.valueOf(snippet.option("way", "run").toUpperCase(Locale.ROOT));
    return way.time(file, steps, rows);
  }

  private static void addStep(Element root, String line, List<String> steps) {
    Matcher parts = STEP.matcher(line);
    if (!parts.matches()) {
      throw new IllegalArgumentException("this is no step: " + line);
    }
    String type = parts.group(1);
    Element step = Element.parse("step", "type=" + type + " GUI/draw=Y" + parts.group(3));
    if (step.child("name") == null) {
      step.add("name", steps.contains(type) ? type + steps.size() : type);
    }
    String name = step.child("name").text();
    String previous = steps.isEmpty() ? READERS.get(0) : steps.get(steps.size() - 1);
    for (String source : (parts.group(2) == null ? previous : parts.group(2)).split(",")) {
      if (!source.isEmpty()) {
        Element hop = root.add("order/hop", "");
        hop.add("from", source);
        hop.add("to", name);
      }
    }
    root.children().add(step);
    steps.add(name);
  }

  /** Lists the columns of the data, each with the given settings, where % is its name. */
  private String withFields(String line) {
    return FIELDS
        .matcher(line)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(fields(found.group(1) == null ? "" : found.group(1))));
  }

  private String fields(String more) {
    return snippet.shape().columns().stream()
        .map(
            column ->
                "fields/field{name=%s type=%s format=\"%s\" %s}"
                    .formatted(
                        column.name(),
                        column.type(),
                        column.mask(),
                        more.replace("%", column.name())))
        .collect(Collectors.joining(" "));
  }

  private String connection() {
    if (!Database.isNeeded(snippet)) {
      return "";
    }
    return """
        connection{name=db type=%s server=127.0.0.1 port=%s database=%3$s username=%3$s password=%3$s
          attributes/attribute{code=EXTRA_OPTION_POSTGRESQL.currentSchema attribute=%4$s}}"""
        .formatted(
            Database.isPostgres(snippet) ? "POSTGRESQL" : "MARIADB",
            Database.port(snippet),
            Database.LOGIN,
            Database.SPACE);
  }
}
