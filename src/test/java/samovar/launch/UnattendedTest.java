package samovar.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static samovar.cli.KettleXml.connection;
import static samovar.cli.KettleXml.fileOutput;
import static samovar.cli.KettleXml.grid;
import static samovar.cli.KettleXml.job;
import static samovar.cli.KettleXml.sql;
import static samovar.cli.KettleXml.step;
import static samovar.cli.KettleXml.transformation;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import samovar.Command;

/** Time limits, stalls, JSON logs and secrets. */
class UnattendedTest {
  private static final String SHOWS_KEY =
      "<type>SHELL</type><insertScript>Y</insertScript><script>echo 'key ${KEY}' | tee key</script>";

  @TempDir Path folder;

  @Test
  void aTimeOutStopsTheRunAndSaysWhatItWasDoing() throws IOException {
    writeStuckTransformation();

    Command.Ended ended =
        Command.in(folder)
            .withSetting("SAMOVAR_STALL_TIME", "0.2s")
            .execute("run", "stuck.ktr", "--timeout", "2s");

    assertThat(ended.exitCode()).isEqualTo(1);
    assertThat(ended.log())
        .containsSubsequence(
            "WARNING: no progress for",
            "stuck.ktr, step 'make' waits for 'slow' to take its rows",
            "stuck.ktr, step 'slow' pauses",
            "stuck.ktr, step 'write' waits for rows from 'slow'",
            "ERROR: the time limit of 2s is over",
            "Stopped after");
    assertThat(folder).isDirectoryNotContaining("glob:**out*");
  }

  @Test
  void aStallNamesTheDatabase() throws IOException {
    transformation(
        folder.resolve("query.ktr"),
        "",
        connection("db", "org.h2.Driver", "jdbc:h2:mem:", ""),
        sql(
            "read",
            "TableInput",
            "db",
            "SELECT SUM(a.X * b.X) FROM SYSTEM_RANGE(1, 999999) a, SYSTEM_RANGE(1, 999999) b"));

    assertThat(Command.in(folder).execute("run", "query.ktr", "--timeout", "3s").log())
        .contains("step 'read' waits for the database")
        .doesNotContain("left behind");
  }

  @ParameterizedTest
  @CsvSource({"90, PT90S", "10m, PT10M", "1H30m, PT90M", "7d, PT168H", "0.25s, PT0.25S"})
  void readsLengthsOfTime(String text, Duration expected) {
    assertThat(Durations.parse("x", text)).isEqualTo(expected);
    assertThat(Durations.parse("x", Durations.print(expected))).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "-5s", "ten", "5 weeks", "99999999999999999999h"})
  void refusesOtherTimeOuts(String text) {
    Command.Ended ended = Command.in(folder).execute("run", "a.ktr", "--timeout=" + text);

    assertThat(ended.exitCode()).isEqualTo(9);
    assertThat(ended.log()).contains("--timeout takes a length of time");
  }

  @Test
  void eachLineOfAJsonLogIsOneMessage() throws IOException {
    transformation(
        folder.resolve("a.ktr"),
        "g>say \"hi\"",
        grid("g", "n Integer", "1"),
        step("say \"hi\"", "Abort", "<message>two\nlines</message>"));
    Command command = Command.in(folder);

    String ofRun = command.execute("run", "a.ktr", "--log-format", "json").log();
    Command.Ended ofPan =
        command.withSetting("SAMOVAR_LOG_FORMAT", "json").execute("pan", "-file=a.ktr");

    for (String log : List.of(ofRun, ofPan.out() + ofPan.log())) {
      List<JsonNode> lines = new ArrayList<>();
      for (String line : log.lines().toList()) {
        lines.add(new ObjectMapper().readTree(line));
      }
      assertThat(lines)
          .allMatch(line -> Instant.parse(line.get("time").asText()).isAfter(Instant.EPOCH))
          .anyMatch(
              line ->
                  line.get("level").asText().equals("error")
                      && line.get("subject").asText().equals("say \"hi\".0")
                      && line.get("message").asText().contains("two\nlines"));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"SAMOVAR_SECRET_KEY|a\\b=c#d", "SAMOVAR_SECRETS|file", "SAMOVAR_SECRETS|folder"})
  void aSecretIsUsedAndNeverShown(String setting) throws IOException {
    Files.writeString(folder.resolve("file"), "\uFEFF# Saved on Windows\r\n\r\nKEY=a\\b=c#d\r\n");
    Files.writeString(Files.createDirectory(folder.resolve("folder")).resolve("KEY"), "a\\b=c#d\n");
    job(folder.resolve("a.kjb"), SHOWS_KEY.replace("echo", "printf %s"));
    String[] parts = setting.split("\\|", -1);

    Command.Ended ended =
        Command.in(folder).withSetting(parts[0], parts[1]).execute("kitchen", "-file=a.kjb");

    assertThat(folder.resolve("key")).hasContent("key a\\b=c#d");
    assertThat(ended.out()).contains("key ********").doesNotContain("c#d");
  }

  @Test
  void aBrokenFileOfSecretsIsNamedAndNotQuoted() throws IOException {
    Files.writeString(folder.resolve("file"), "A=1\nhunter22\n");

    Command.Ended ended = Command.in(folder).execute("run", "a.kjb", "--secrets", "file");

    assertThat(ended.log()).contains("file, line 2 is not NAME=VALUE").doesNotContain("hunter22");
  }

  private void writeStuckTransformation() throws IOException {
    transformation(
        folder.resolve("stuck.ktr"),
        "make>slow, slow>write",
        step("make", "RowGenerator", "<limit>1000000</limit>"),
        step("slow", "Delay", "<timeout>1</timeout><scaletime>hours</scaletime>"),
        fileOutput("write", "out"));
  }
}
