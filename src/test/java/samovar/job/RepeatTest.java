package samovar.job;

import static org.assertj.core.api.Assertions.assertThat;
import static samovar.job.JobFiles.entry;
import static samovar.job.JobFiles.script;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import samovar.Command;
import samovar.cli.KettleXml;

class RepeatTest {
  private static final String COUNT =
      script("parent_job.setVariable('N', '' + (parseInt(parent_job.getVariable('N')) + 1)); true");
  private static final String NOTE =
      entry(
          "WRITE_TO_FILE",
          "<filename>seen</filename><appendFile>Y</appendFile><content>${N};</content>");

  @TempDir Path folder;

  @Test
  void goesOnUntilAVariableOfTheCalledJobHasItsValue() throws IOException {
    Command.Ended ended =
        repeat(
            "<keep_values>Y</keep_values><variable_name>N</variable_name>"
                + "<variable_value>3</variable_value><logfile_enabled>Y</logfile_enabled>"
                + "<logfile_base>round</logfile_base><logfile_extension>log</logfile_extension>"
                + "<logfile_add_repetition>Y</logfile_add_repetition>",
            COUNT,
            NOTE);
    assertThat(ended.exitCode()).isZero();
    assertThat(folder.resolve("seen")).hasContent("1;2;3;");
    assertThat(folder.resolve("round_0003.log")).content().contains("Starting entry");
  }

  @Test
  void endsAtEndRepeat() throws IOException {
    assertThat(repeat("", NOTE, entry("EndRepeat", "")).exitCode()).isZero();
    assertThat(folder.resolve("seen")).hasContent("0;");
  }

  @Test
  void failsWithTheFirstRoundThatFails() throws IOException {
    String isLow = script("parent_job.getVariable('N') < 2");
    assertThat(repeat("<keep_values>Y</keep_values>", COUNT, NOTE, isLow).exitCode()).isOne();
    assertThat(folder.resolve("seen")).hasContent("1;2;");
  }

  private Command.Ended repeat(String settings, String... entries) throws IOException {
    KettleXml.job(folder.resolve("round.kjb"), entries);
    return JobFiles.run(
        folder,
        entry(
            "Repeat",
            "<filename>round.kjb</filename>"
                + "<parameters><parameter><name>N</name><value>0</value></parameter></parameters>"
                + settings));
  }
}
