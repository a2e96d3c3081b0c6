package samovar.talend.row;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import samovar.parallel.Workers;
import samovar.spill.Leftovers;
import samovar.spill.MemoryBudget;
import samovar.spill.Spill;

/** The table against a map of lists, on the heap and in a file. */
class RowTableTest {
  @TempDir Path folder;

  static Stream<Arguments> settings() {
    return Stream.of(RowTable.Keep.values())
        .flatMap(
            keep ->
                Stream.of(
                    Arguments.of(keep, 0),
                    Arguments.of(keep, 50_000),
                    Arguments.of(keep, 1 << 30)));
  }

  @ParameterizedTest
  @MethodSource("settings")
  void findsWhatAMapFinds(RowTable.Keep keep, int memory) {
    Random random = new Random(memory + keep.name().length());
    Map<List<Object>, List<String>> expected = new HashMap<>();
    try (Workers workers = new Workers();
        RowTable table =
            new RowTable(
                new Spill(new MemoryBudget(memory), folder, new Leftovers(), workers, 2), keep)) {
      for (int count = 0; count < 20_000; count++) {
        List<String> rows =
            expected.computeIfAbsent(randomKey(random, table), key -> new ArrayList<>());
        TextRow row = new TextRow();
        row.text = count % 5000 == 7 ? "é".repeat(700_000) : "r" + count;
        assertThat(table.add(row)).isEqualTo(rows.isEmpty());
        if (keep == RowTable.Keep.LAST) {
          rows.clear();
        }
        if (rows.isEmpty() || keep == RowTable.Keep.ALL) {
          rows.add(row.text);
        }
      }
      for (int count = 0; count < 20_000; count++) {
        List<Object> key = randomKey(random, table);
        List<String> found = new ArrayList<>();
        TextRow row = new TextRow();
        for (long at = table.find(); at != RowTable.NONE; found.add(row.text)) {
          at = table.read(at, row);
        }
        assertThat(found).isEqualTo(expected.getOrDefault(key, List.of()));
      }
    }
  }

  private static List<Object> randomKey(Random random, RowTable table) {
    long number = random.nextInt(3000);
    String text = Arrays.asList(null, "", "a", "a\0", "a longer key").get(random.nextInt(5));
    ValueWriter key = table.newKey();
    key.putLong(number);
    if (text == null) {
      key.putNull();
    } else {
      key.putText(text);
    }
    return Arrays.asList(number, text);
  }

  private static final class TextRow extends Row {
    String text = "";

    @Override
    public List<Attribute> attributes() {
      return List.of(Attribute.of("text", JavaType.STRING, ""));
    }

    @Override
    public Object get(int column) {
      return text;
    }

    @Override
    public void set(int column, Object value) {
      text = (String) value;
    }

    @Override
    public void load(ValueReader values) {
      text = values.skipNull() ? null : values.nextText();
    }

    @Override
    public void store(ValueWriter values) {
      values.putText(text);
    }

    @Override
    public void clear() {
      text = null;
    }
  }
}
