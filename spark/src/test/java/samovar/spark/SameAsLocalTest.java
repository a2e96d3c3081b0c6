package samovar.spark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import samovar.data.Field;
import samovar.data.Ordering;
import samovar.data.Type;
import samovar.engine.Outcome;
import samovar.model.Transformation.Node;
import samovar.steps.aggregate.Aggregate;
import samovar.steps.field.AddSequence;
import samovar.steps.flow.BlockingStep;
import samovar.steps.flow.Dummy;
import samovar.steps.group.GroupBy;
import samovar.steps.group.MemoryGroupBy;
import samovar.steps.group.SortRows;
import samovar.steps.group.UniqueRows;
import samovar.steps.group.UniqueRowsByHash;
import samovar.steps.join.AppendStreams;
import samovar.steps.join.MergeJoin;
import samovar.steps.join.MergeRows;
import samovar.steps.join.StreamLookup;

/** Random data gives the same rows in the same order, and the same counters, however it is cut. */
class SameAsLocalTest {
  private static final Field KEY = Field.of("key", Type.INTEGER);
  private static final Field TEXT = Field.of("text", Type.STRING);
  private static final Field AMOUNT = Field.of("amount", Type.NUMBER).withMask("0.###");
  private static final List<Aggregate> SUM =
      List.of(new Aggregate("sum", "amount", Aggregate.Kind.SUM, ""));

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void everyKindOfSplit(int seed) throws IOException {
    Random random = new Random(seed);
    int keys = List.of(2, 40, 300, 30_000).get(seed - 1);
    write("a.csv", random, seed == 4 ? 9000 : 600, keys, UTF_8);
    write("b.csv", random, 30, keys, UTF_8);
    List<String> key = List.of("key");
    Flow flow =
        new Flow(folder)
            .add("a", Flow.csv("a.csv", "UTF-8", KEY, TEXT, AMOUNT))
            .add("b", Flow.csv("b.csv", "UTF-8", KEY, TEXT, AMOUNT))
            .add("sort a", sort("key", "text"), "a")
            .add("sort b", sort("key"), "b")
            .add(
                "join",
                new MergeJoin(MergeJoin.Kind.FULL_OUTER, "sort b", key, "sort a", key),
                "sort a",
                "sort b")
            .add(
                "diff",
                new MergeRows("sort a", "sort b", key, List.of("text"), "flag"),
                "sort a",
                "sort b")
            .add("sorted runs", new GroupBy(key, SUM, false, "", true), "sort a")
            .add("any runs", new GroupBy(key, SUM, true, "line", false), "a")
            .add(
                "unique",
                new UniqueRows(List.of(new UniqueRows.Key("text", true)), "n", false, ""),
                "sort a")
            .add("hashed", new MemoryGroupBy(key, SUM, true), "a")
            .add("first", new UniqueRowsByHash(List.of("key", "text"), false, ""), "a")
            .add(
                "lookup",
                new StreamLookup(
                    "b",
                    List.of(new StreamLookup.Key("key", "key")),
                    List.of(new StreamLookup.Value("text", "found", "none", Type.STRING))),
                "a",
                "b")
            .add(
                new Node(
                    "deal",
                    "made up",
                    new AddSequence("id", "", "50", "-7", "-400"),
                    "1",
                    true,
                    null,
                    null),
                "join")
            .add("one", new Dummy(), "deal")
            .add("two", new BlockingStep(true), "deal")
            .add("three", new AddSequence("n", "", "1", "1", "1"), "deal")
            .add("append", new AppendStreams(List.of("b", "a")), "a", "b")
            .add("back", sort("id"), "two");
    assertThat(flow.plan()).filteredOn(line -> line.contains("on the driver")).hasSize(1);
    Flow.Ran local = flow.runLocally();
    assertThat(local.status()).as("%s", local.errors()).isEqualTo(Outcome.Status.SUCCEEDED);
    assertThat(flow.runOnSpark(2 * seed)).isEqualTo(local);
  }

  @Test
  void filesAreCutBetweenRecords() throws IOException {
    Random random = new Random(1);
    for (int round = 0; round < 12; round++) {
      Charset charset = round % 3 == 0 ? ISO_8859_1 : UTF_8;
      write("a.csv", random, random.nextInt(60), 9, charset);
      Flow flow = new Flow(folder).add("a", Flow.csv("a.csv", charset.name(), KEY, TEXT, AMOUNT));
      assertThat(flow.runOnSpark(2 + random.nextInt(20))).isEqualTo(flow.runLocally());
    }
  }

  @Test
  void anErrorNamesTheLineOfTheFile() throws IOException {
    write("a.csv", new Random(1), 200, 9, UTF_8);
    Files.writeString(folder.resolve("a.csv"), "seven,x,1\n", StandardOpenOption.APPEND);
    Flow flow = new Flow(folder).add("a", Flow.csv("a.csv", "UTF-8", KEY, TEXT, AMOUNT));
    Flow.Ran ran = flow.runOnSpark(5);
    assertThat(ran.status()).isEqualTo(Outcome.Status.FAILED);
    assertThat(ran.errors()).hasSize(1).isEqualTo(flow.runLocally().errors());
  }

  @Test
  void unsortedInputOfAJoinIsFoundOut() throws IOException {
    write("a.csv", new Random(1), 100, 9, UTF_8);
    List<String> key = List.of("key");
    Flow flow =
        new Flow(folder)
            .add("a", Flow.csv("a.csv", "UTF-8", KEY, TEXT, AMOUNT))
            .add("sorted", sort("key"), "a")
            .add(
                "join",
                new MergeJoin(MergeJoin.Kind.INNER, "a", key, "sorted", key),
                "a",
                "sorted");
    assertThat(flow.runOnSpark(3).errors()).hasSize(1).isEqualTo(flow.runLocally().errors());
  }

  static SortRows sort(String... keys) {
    return new SortRows(
        Stream.of(keys).map(key -> new SortRows.SortKey(key, Ordering.NATURAL, false)).toList(),
        false,
        "");
  }

  /** Many of the quoted values hold lines that look like records. */
  private void write(String name, Random random, int rows, int keys, Charset charset)
      throws IOException {
    List<String> texts =
        List.of(
            "a",
            "A",
            "é",
            "",
            "\"x\n1,y,2\n\"",
            "\"\n\n\"",
            "\"\"\"\r\n3,\"\"\"",
            "\"" + "4,z,5\n".repeat(30) + "\"");
    List<String> breaks = List.of("\n", "\n", "\r\n", "\n\n");
    StringBuilder text = new StringBuilder("key,text,amount\n");
    for (int row = 0; row < rows; row++) {
      text.append(random.nextInt(50) == 0 ? "" : random.nextInt(keys))
          .append(',')
          .append(texts.get(random.nextInt(texts.size())))
          .append(',')
          .append(random.nextInt(100_000) / 1000.0)
          .append(breaks.get(random.nextInt(breaks.size())));
    }
    Files.writeString(folder.resolve(name), text, charset);
  }
}
