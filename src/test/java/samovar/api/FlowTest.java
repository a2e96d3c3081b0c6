package samovar.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static samovar.cli.KettleXml.fileOutput;
import static samovar.cli.KettleXml.grid;
import static samovar.cli.KettleXml.sort;
import static samovar.cli.KettleXml.step;
import static samovar.cli.KettleXml.transformation;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlowTest {
  private static final Path GREETING = Path.of("samples-ktr/parameters.ktr");

  @TempDir Path folder;

  @Test
  void givesTheRowsOfAStep() throws IOException {
    transformation(
        folder.resolve("a.ktr"),
        "g>sort",
        grid("g", "n Integer, day Date", "2,2024-01-31", "1,"),
        sort("sort", "n"));
    List<Row> rows = new ArrayList<>();

    RunOutcome outcome = Flow.load(folder.resolve("a.ktr")).newRun().onRow("Sort", rows::add).run();

    assertThat(outcome).isEqualTo(new RunOutcome(0, false, List.of()));
    assertThat(rows.get(0).fieldNames()).containsExactly("n", "day");
    assertThat(rows.get(0).values()).containsExactly(1L, null);
    assertThat(rows.get(1).get("DAY", Instant.class)).isEqualTo("2024-01-31T00:00:00Z");
  }

  @Test
  void runsAtOnceWithDifferentParameters() {
    Flow flow = Flow.load(GREETING);

    assertThat(flow.parameters()).containsEntry("GREETING", "Hello");
    assertThat(IntStream.range(0, 20).parallel().mapToObj(n -> greeting(flow, "no. " + n)))
        .containsExactlyElementsOf(IntStream.range(0, 20).mapToObj(n -> "no. " + n).toList());
  }

  @Test
  void refusesNamesThatTheFileDoesNotHave() {
    FlowRun run = Flow.load(GREETING).newRun();

    assertThatThrownBy(() -> run.parameter("GRETING", "x")).hasMessageContaining("GREETING");
    assertThatThrownBy(() -> run.onRow("Lag", row -> {})).hasMessageContaining("no step 'Lag'");
    assertThatThrownBy(() -> Flow.load(folder.resolve("gone.ktr")))
        .isInstanceOfSatisfying(
            FlowException.class, problem -> assertThat(problem.exitCode()).isEqualTo(7));
  }

  @Test
  void leavesNoFileWhenItIsCancelledTimesOutOrItsListenerFails() throws IOException {
    transformation(
        folder.resolve("a.ktr"),
        "make>write",
        step("make", "RowGenerator", "<limit>999999999999</limit>"),
        fileOutput("write", "out"));
    Flow flow = Flow.load(folder.resolve("a.ktr"));
    FlowRun cancelled = flow.newRun().workingDirectory(folder);

    assertThat(cancelled.onRow("write", row -> cancelled.cancel()).run())
        .isEqualTo(new RunOutcome(1, true, List.of()));
    assertThat(
            flow.newRun().workingDirectory(folder).timeout(Duration.ofMillis(50)).run().stopped())
        .isTrue();
    assertThat(
            flow.newRun()
                .workingDirectory(folder)
                .onRow("make", row -> row.get("none", String.class))
                .run()
                .errors())
        .singleElement()
        .asString()
        .contains("step 'make'", "there is no field 'none'");
    assertThat(folder).isDirectoryNotContaining("glob:**out*");
  }

  private static String greeting(Flow flow, String given) {
    StringBuilder seen = new StringBuilder();
    flow.newRun()
        .parameter("GREETING", given)
        .onRow("Log", row -> seen.append(row.get("greeting", String.class)))
        .run();
    return seen.toString();
  }
}
