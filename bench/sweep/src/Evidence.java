import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Shows that steps did their work, since one with a mistyped setting can be very fast. */
final class Evidence {
  private static final Pattern FINISHED = Pattern.compile("(\\w+)\\.0 - Finished processing (.*)");
  private static final Pattern COUNT = Pattern.compile("\\d+");

  private Evidence() {}

  /** Each step must have had rows, and one of them all rows. */
  static void requireCounts(String log, List<String> steps, int rows) throws IOException {
    Map<String, Long> counts = new HashMap<>();
    FINISHED.matcher(log).results().forEach(line -> counts.put(line.group(1), most(line.group(2))));
    for (String step : steps) {
      if (counts.getOrDefault(step, 0L) == 0) {
        throw new IOException("the step " + step + " had no row");
      }
    }
    if (steps.stream().allMatch(step -> counts.get(step) < rows)) {
      throw new IOException("no step had all rows: " + counts);
    }
  }

  /** In a file of {@code --rows}, no field may be null throughout. */
  static void requireValues(Path file) throws IOException {
    List<JsonNode> lines =
        new ObjectMapper().readerFor(JsonNode.class).<JsonNode>readValues(file.toFile()).readAll();
    if (lines.size() < 2) {
      throw new IOException("the last step gave no row");
    }
    JsonNode fields = lines.get(0).get("fields");
    for (int i = 0; i < fields.size(); i++) {
      int field = i;
      if (lines.stream().skip(1).allMatch(row -> row.get(field).isNull())) {
        throw new IOException("the field " + fields.get(i).get("name") + " is always null");
      }
    }
  }

  private static long most(String counts) {
    return COUNT
        .matcher(counts)
        .results()
        .mapToLong(n -> Long.parseLong(n.group()))
        .max()
        .orElse(0);
  }
}
