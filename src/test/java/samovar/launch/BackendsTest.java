package samovar.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import samovar.Command;

/** The options for another engine, where there is none. */
class BackendsTest {
  private static final String TOUR = Path.of("samples-ktr/tour.ktr").toAbsolutePath().toString();

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "--engine=spark, samovar-spark.jar",
    "--engine=flink, there is no engine 'flink'",
    "--master=local, go with --engine spark",
    "--partitions=3, go with --engine spark"
  })
  void nothingRunsLocallyInstead(String option, String message) {
    Command.Ended ended = Command.in(folder).execute("run", TOUR, "-p", "OUT=" + folder, option);
    assertThat(ended.exitCode()).isEqualTo(ExitCode.USAGE.number());
    assertThat(ended.log()).contains(message);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void explainingRunsNothing() {
    Command.Ended ended =
        Command.in(folder).execute("run", TOUR, "-p", "OUT=" + folder, "--explain");
    assertThat(ended.out()).contains("every step runs in this process");
    assertThat(folder).isEmptyDirectory();
  }
}
