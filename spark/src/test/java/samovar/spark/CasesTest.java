package samovar.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import samovar.compare.Case;
import samovar.compare.Trial;
import samovar.data.Failure;
import samovar.data.Guard;
import samovar.kettle.KettleReader;
import samovar.kettle.SharedObjects;
import samovar.model.Loader;
import samovar.model.Run;
import samovar.model.Split;
import samovar.model.Step;
import samovar.model.Transformation;
import samovar.model.Transformation.Node;

/**
 * Runs a sample of the cases on Spark. {@code -Devery=1} runs them all, and {@code -Dsuites=A,B}
 * takes other folders of {@code conformance/}.
 */
class CasesTest {
  private static final Path CASES = Path.of("../conformance");

  @TempDir Path scratch;

  @TestFactory
  Stream<DynamicTest> onThreePartitions() {
    List<Case> cases =
        Stream.of(System.getProperty("suites", "core,rows").split(",", -1))
            .flatMap(suite -> Case.foldersUnder(CASES.resolve(suite)).stream())
            .map(Case::read)
            .filter(found -> found.javaOptions().isEmpty())
            .toList();
    int every = Integer.getInteger("every", 6);
    return IntStream.iterate(0, i -> i < cases.size(), i -> i + every)
        .mapToObj(cases::get)
        .map(found -> DynamicTest.dynamicTest(found.folder().toString(), () -> run(found)));
  }

  private void run(Case found) throws IOException {
    found.obstacle().ifPresent(Assumptions::abort);
    Trial trial =
        new Trial(
            found,
            Files.createTempDirectory(scratch, "case"),
            (subject, words, folder) ->
                LocalSpark.samovar(folder, subject.timeZone(), LocalSpark.onSpark(words)));
    assertThat(trial.problems()).as(found.folder().toString()).isEmpty();
  }

  @Test
  void everyStepThatCanBeSplitCanBeSent() {
    try (Run run = Flow.newRun(scratch, line -> {})) {
      Loader loader = new KettleReader(new SharedObjects(scratch, null, run));
      List<Step> steps =
          Case.foldersUnder(CASES).stream()
              .map(folder -> folder.resolve("main.ktr").toAbsolutePath())
              .flatMap(file -> stepsOf(file, loader))
              .filter(step -> step.split() != Split.NONE)
              .toList();
      assertThat(steps).hasSizeGreaterThan(1000);
      for (Step step : steps) {
        assertThat(Parcel.of(step).open(run.conversions(Guard.STRICT))).isEqualTo(step);
      }
    }
  }

  @Test
  void explainsAJobWithoutRunningIt() throws IOException {
    String job = Path.of("../samples-ktr/tour-job/tour.kjb").toAbsolutePath().toString();
    Trial.Ended ended =
        LocalSpark.samovar(scratch, "UTC", List.of("run", job, "--engine", "spark", "--explain"));
    assertThat(ended.exitCode()).as(ended.log()).isZero();
    assertThat(new String(ended.out(), UTF_8))
        .contains("the job is walked", ".ktr:", "on Spark", "one task, on the driver");
    assertThat(scratch).isEmptyDirectory();
  }

  private static Stream<Step> stepsOf(Path file, Loader loader) {
    try {
      return ((Transformation) loader.load(file)).steps().stream().map(Node::step);
    } catch (Failure jobOrBrokenOnPurpose) {
      return Stream.empty();
    }
  }
}
