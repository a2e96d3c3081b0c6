import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An entry as the catalogue has it, for one shape of data. The README has the format. */
record Snippet(String name, Shape shape, Map<String, String> options, List<String> lines) {
  private static final Pattern OPTION = Pattern.compile("([a-z]+): (.*)");

  static List<Snippet> readAll(Path folder) throws IOException {
    List<Snippet> snippets = new ArrayList<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.sorted().toList()) {
        String text = Files.readString(file).replaceAll("(?m)^#.*", "").replaceAll("\n +", " ");
        Stream.of(text.split("(?m)^== ")).skip(1).forEach(part -> snippets.addAll(parse(part)));
      }
    }
    return snippets;
  }

  private static List<Snippet> parse(String text) {
    List<String> lines = new ArrayList<>();
    Map<String, String> options = new HashMap<>();
    for (String line : text.lines().filter(line -> !line.isBlank()).toList()) {
      Matcher option = OPTION.matcher(line);
      if (option.matches()) {
        options.put(option.group(1), option.group(2));
      } else {
        lines.add(line);
      }
    }
    String name = lines.remove(0);
    List<Snippet> snippets = new ArrayList<>();
    for (String data : options.getOrDefault("data", "narrow").split(" ")) {
      Shape shape = Shape.valueOf(data.toUpperCase(Locale.ROOT));
      snippets.add(
          new Snippet(snippets.isEmpty() ? name : name + "." + data, shape, options, lines));
    }
    return snippets;
  }

  String option(String key, String otherwise) {
    return options.getOrDefault(key, otherwise);
  }

  /**
   * As many sizes as were asked for. Where those are too large, they go down by tens from the top.
   */
  List<Integer> sizes(List<Integer> asked) {
    int top = Math.min(shape.top(), Integer.parseInt(option("top", "" + Integer.MAX_VALUE)));
    if (asked.get(asked.size() - 1) <= top) {
      return asked;
    }
    return Stream.iterate(top, size -> size > 0, size -> size / 10)
        .limit(asked.size())
        .sorted()
        .toList();
  }
}
