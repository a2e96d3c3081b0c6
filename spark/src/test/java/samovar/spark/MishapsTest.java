package samovar.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import samovar.data.Field;
import samovar.data.LongColumn;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.engine.Outcome;
import samovar.files.Compression;
import samovar.files.NamePattern;
import samovar.model.Operator;
import samovar.model.RowWise;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.model.Transformation.Node;
import samovar.parallel.Cancellation;
import samovar.steps.BatchMap;
import samovar.steps.Source;
import samovar.steps.field.NullIf;
import samovar.steps.flow.Dummy;
import samovar.steps.output.LineFormat;
import samovar.steps.output.TextFileOutput;

/** What happens when tasks fail, rows are lost or the run is stopped; and Hadoop's files. */
class MishapsTest {
  private static final int ROWS = 300;
  private static final Field KEY = Field.of("key", Type.INTEGER);

  private static final Set<PosixFilePermission> PRIVATE =
      PosixFilePermissions.fromString("rw-------");

  @TempDir Path folder;

  /** Passes its rows on, and fails when it first comes to the last one. */
  private record Flaky() implements RowWise {
    @Override
    public Operator bind(List<Schema> inputs, StepContext context) {
      Path folder = context.run().settings().workingDirectory();
      return new BatchMap(
          inputs.get(Operator.MAIN),
          "",
          batch -> {
            if (Objects.equals(batch.column(0).get(batch.size() - 1), (long) ROWS)
                && folder.resolve("tried").toFile().mkdir()) {
              throw new IllegalStateException("the disk is on fire");
            }
            return batch;
          });
    }
  }

  /** Adds a value that is never the same twice. */
  private record Clock() implements RowWise {
    @Override
    public Operator bind(List<Schema> inputs, StepContext context) {
      Schema schema = inputs.get(Operator.MAIN).plus(Field.of("now", Type.INTEGER));
      return new BatchMap(
          schema,
          "",
          batch -> batch.plus(schema, LongColumn.counting(System.nanoTime(), 1, batch.size())));
    }
  }

  /** Never ends by itself. */
  private record Stuck() implements RowWise {
    @Override
    public Operator bind(List<Schema> inputs, StepContext context) {
      context.run().settings().workingDirectory().resolve("stuck").toFile().mkdir();
      context.cancellation().sleep(Long.MAX_VALUE);
      throw new AssertionError();
    }
  }

  @BeforeEach
  void writeInput() throws IOException {
    Stream<String> keys = IntStream.rangeClosed(1, ROWS).mapToObj(String::valueOf);
    Files.write(folder.resolve("in.csv"), Stream.concat(Stream.of("key"), keys).toList());
  }

  @Test
  void aTaskThatIsRepeatedCountsAndWritesOnce() throws IOException {
    Flow.Ran ran =
        reading("in.csv")
            .add("flaky", new Flaky(), "in")
            .add("out", writer("out"), "flaky")
            .runOnSpark(3);
    assertThat(folder.resolve("tried")).exists();
    assertThat(ran.counters().get("flaky"))
        .containsExactly(0L, 0L, (long) ROWS, (long) ROWS, 0L, 0L);
    assertThat(Files.readAllLines(folder.resolve("out.txt")))
        .hasSize(1 + ROWS)
        .doesNotHaveDuplicates();
  }

  @Test
  void rowsThatAreLostAreMadeAgain() {
    Flow flow = losingRowsOf(new Dummy());
    assertThat(flow.runOnSpark(3)).isEqualTo(flow.runLocally());
  }

  @Test
  void rowsThatComeOutDifferentFailTheRun() {
    assertThat(losingRowsOf(new Clock()).runOnSpark(3).errors())
        .singleElement()
        .asString()
        .contains("step 'made'", "came out different");
  }

  @Test
  void aFailureInATaskNamesItsStepAndLeavesNoFile() {
    Flow.Ran ran =
        reading("in.csv")
            .add("out", writer("out"), "in")
            .add("bad", new NullIf(List.of(new NullIf.Rule("absent", "1"))), "in")
            .runOnSpark(3);
    assertThat(ran.errors()).singleElement().asString().contains("step 'bad'", "absent");
    assertThat(folder.toFile().list()).containsExactly("in.csv");
  }

  @Test
  @Timeout(60)
  void stoppingTheRunFreesTheCores() throws InterruptedException {
    Cancellation cancellation = new Cancellation();
    CompletableFuture<Flow.Ran> ran =
        CompletableFuture.supplyAsync(
            () -> reading("in.csv").add("stuck", new Stuck(), "in").runOnSpark(3, cancellation));
    while (!Files.exists(folder.resolve("stuck"))) {
      Thread.sleep(20);
    }
    cancellation.cancel();
    assertThat(ran.join().status()).isEqualTo(Outcome.Status.FAILED);
    assertThat(reading("in.csv").runOnSpark(3).rows().get("in")).hasSize(ROWS);
  }

  @Test
  void readsAndWritesThroughHadoop() throws IOException {
    reading("in.csv").add("out", writer("local"), "in").runLocally();
    Files.writeString(folder.resolve("out.txt"), "old");
    String lake = "viewfs://lake" + folder;
    Flow.Ran ran = reading(lake + "/in.csv").add("out", writer(lake + "/out"), "in").runOnSpark(3);
    assertThat(ran.errors()).isEmpty();
    assertThat(folder.resolve("out.txt")).hasSameBinaryContentAs(folder.resolve("local.txt"));
    assertThat(folder.toFile().list()).noneMatch(name -> name.contains("partial"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "viewfs://lake"})
  void eachCopyOfAWriterIsATask(String store) throws IOException {
    Path local = Files.createDirectory(folder.resolve("local"));
    Path out = Files.createDirectory(folder.resolve("out"));
    writingCopies(local + "/part", "7").runLocally();
    Files.setPosixFilePermissions(Files.createFile(out.resolve("part_3.txt")), PRIVATE);
    Flow flow = writingCopies(store + out + "/part", "7");
    assertThat(flow.plan()).contains("'out': on Spark, in a task for each copy");
    assertThat(flow.runOnSpark(3).errors()).isEmpty();
    assertThat(out.toFile().list()).filteredOn(name -> !name.endsWith(".crc")).hasSize(7);
    for (String name : local.toFile().list()) {
      assertThat(out.resolve(name)).hasSameBinaryContentAs(local.resolve(name));
    }
    assertThat(Files.getPosixFilePermissions(out.resolve("part_3.txt"))).isEqualTo(PRIVATE);
  }

  @Test
  void noCopyOfAWriterCommitsUnlessAllSucceed() throws IOException {
    Files.createDirectories(folder.resolve("out/part_2.txt"));
    assertThat(writingCopies("out/part", "3").runOnSpark(3).errors())
        .singleElement()
        .asString()
        .contains("step 'out'", "part_2.txt", "it is a folder");
    assertThat(folder.resolve("out").toFile().list()).containsExactly("part_2.txt");
  }

  @Test
  void anUnknownSchemeIsNamed() {
    assertThat(reading("nowhere://host/in.csv").runOnSpark(3).errors())
        .singleElement()
        .asString()
        .contains("cannot reach a 'nowhere:' file");
  }

  /** All that Spark has kept is dropped after the step has run, and before the sort reads it. */
  private Flow losingRowsOf(Step step) {
    Step loser =
        (inputs, context) ->
            new Source(
                inputs.get(Operator.MAIN),
                out ->
                    LocalSpark.start()
                        .getPersistentRDDs()
                        .values()
                        .forEach(rows -> rows.unpersist(true)));
    return reading("in.csv")
        .add("made", step, "in")
        .add("loser", loser, "made")
        .add("sort", SameAsLocalTest.sort("key"), "made", "loser");
  }

  private Flow reading(String file) {
    return new Flow(folder).add("in", Flow.csv(file, "UTF-8", KEY));
  }

  private Flow writingCopies(String name, String copies) {
    return new Flow(folder)
        .add(new Node("in", "made up", Flow.csv("in.csv", "UTF-8", KEY), "1", true, null, null))
        .add(new Node("out", "made up", writer(name, true), copies, true, null, null), "in");
  }

  private static Step writer(String name) {
    return writer(name, false);
  }

  private static Step writer(String name, boolean addsCopy) {
    return new TextFileOutput(
        new TextFileOutput.Destination(
            name,
            "",
            new NamePattern("txt", false, false, "", addsCopy, false),
            "UTF-8",
            Compression.NONE,
            "",
            false,
            false,
            true,
            false),
        new LineFormat(",", "", "\n", false, false, LineFormat.Padding.OFF, false, List.of()),
        true,
        false,
        "");
  }
}
