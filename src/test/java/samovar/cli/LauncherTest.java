package samovar.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the launch scripts as processes, the way cron and Airflow do. */
@Timeout(value = 5, unit = TimeUnit.MINUTES) // The first of them builds.
class LauncherTest {
  private static final Path HOME = Path.of("").toAbsolutePath();

  @TempDir Path folder;

  private record Ended(int code, String out, String err) {}

  @BeforeEach
  void writeFiles() throws IOException {
    Path repository = Files.createDirectories(folder.resolve("repository/daily"));
    String greeting = Files.readString(HOME.resolve("samples-ktr/parameters.ktr"));
    Files.writeString(repository.resolve("greet.ktr"), greeting);
    Files.writeString(folder.resolve("greet.ktr"), greeting);
    Files.writeString(
        folder.resolve("fails.ktr"), greeting.replace("<type>String", "<type>Integer"));
    Files.writeString(
        folder.resolve("unprepared.ktr"), greeting.replace("<copies>1", "<copies>none"));
    Files.writeString(folder.resolve("broken.xml"), greeting.substring(0, 200));
    for (String called : List.of("greet", "fails")) {
      Files.writeString(folder.resolve(called + ".kjb"), jobThatRuns(called + ".ktr"));
    }
    Files.writeString(
        Files.createDirectory(folder.resolve(".kettle")).resolve("repositories.xml"),
        "<repositories><repository><id>KettleFileRepository</id><name>Shop</name><base_directory>"
            + repository.getParent()
            + "</base_directory></repository></repositories>");
  }

  @ParameterizedTest
  @CsvSource({"pan.sh, trans, greet.ktr", "kitchen.sh, job, greet.kjb"})
  void takesTheLineThatAirflowSends(String script, String nameOption, String file)
      throws Exception {
    Ended ended =
        shell(
            HOME
                + "/bin/"
                + script
                + " -rep=None -user=None -pass=None -dir=None -"
                + nameOption
                + "=None -level=Basic -logfile=/dev/stdout -safemode=false -maxloglines=0 -maxlogtimeout=0 -file="
                + folder.resolve(file)
                + " -norep=true -param:GREETING=Olá 2>&1");

    assertThat(ended.code()).as(ended.out()).isZero();
    assertThat(ended.out())
        .containsOnlyOnce("greeting = Olá")
        .containsPattern(
            "(?m)^\\d{4}/\\d\\d/\\d\\d \\d\\d:\\d\\d:\\d\\d - Log\\.0 - Finished processing \\(I=0, O=0, R=1, W=1, U=0, E=0\\)$")
        .contains(" - Finished!", " - Processing ended after ")
        .doesNotContainIgnoringCase("error");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          pan.sh /file:greet.ktr                          | 0 | Step Log.0 ended successfully, processed 1 lines
          pan.sh -file greet.ktr '' first -param GREETING=x | 0 | argument = first
          pan.sh -rep=shop -dir=/daily -trans=greet       | 0 | greeting = Hello
          pan.sh -listrep                                 | 0 | #1 : Shop
          pan.sh -rep=Shop -listdir                       | 0 | daily
          pan.sh -rep=Shop -dir=/daily -listtrans         | 0 | greet
          pan.sh -file=fails.ktr                          | 1 | ERROR (version
          pan.sh -file=absent.ktr                         | 1 | Processing has stopped because of an error
          pan.sh -file=broken.xml                         | 1 | not well-formed
          pan.sh -file=greet.ktr -logfile=absent/log      | 2 | cannot write the log file
          pan.sh -file=unprepared.ktr                     | 3 | number of copies
          pan.sh -version                                 | 7 | Kettle version
          pan.sh -rep=Shed -trans=greet                   | 7 | Did you mean 'Shop'?
          pan.sh -rep=Shop -dir=/weekly -trans=greet      | 7 | does not exist
          pan.sh -file=greet.ktr -listparam -param:GREETING=x | 7 | Parameter: GREETING=x, default=Hello : What to log
          pan.sh -file=greet.ktr -param:GREETING          | 8 | NAME=VALUE
          pan.sh -file                                    | 8 | has no value
          pan.sh                                          | 9 | -listtrans
          kitchen.sh -file=greet.kjb -param:GREETING      | 0 | Finished job entry [call] (result=[true])
          kitchen.sh -rep=Shop -listjobs -listdir=N       | 0 | ''
          kitchen.sh -file=fails.kjb                      | 1 | Finished with errors
          kitchen.sh -file=greet.kjb -logfile=absent/log  | 1 | cannot write the log file
          kitchen.sh -file=absent.kjb                     | 7 | Kitchen can't continue
          kitchen.sh -file=broken.xml                     | 7 | not well-formed
          kitchen.sh -level=Basic                         | 7 | nothing to load
          kitchen.sh -listrep                             | 7 | #1 : Shop
          kitchen.sh                                      | 9 | -listjobs
          """)
  void keepsKettlesExitCodes(String line, int code, String said) throws Exception {
    Ended ended = shell(HOME + "/bin/" + line);

    assertThat(ended.code()).as("%s", ended).isEqualTo(code);
    assertThat(ended.out() + ended.err()).contains(said);
  }

  @Test
  void honoursJavaOptionsAndALogFileAndWorksThroughALink() throws Exception {
    Files.createSymbolicLink(folder.resolve("pan"), HOME.resolve("bin/pan.sh"));

    Ended ended =
        shell(
            "PENTAHO_DI_JAVA_OPTIONS='-Xms128m -Xmx512m -XX:MaxPermSize=256m -DKETTLE_TRANS_PAN_JVM_EXIT_CODE=42' ./pan -file=fails.ktr -logfile=run.log");

    assertThat(ended.code()).isEqualTo(42);
    assertThat(ended.out()).contains("Start of run.").doesNotContain("ERROR");
    assertThat(folder.resolve("run.log")).content().contains("Start of run.", ended.err().strip());
  }

  @Test
  void aSignalStopsTheRunAndLeavesNoFile() throws Exception {
    String sample = Files.readString(HOME.resolve("samples-ktr/copy-and-distribute.ktr"));
    Files.writeString(
        folder.resolve("endless.ktr"),
        sample.replace(
            "<limit>100</limit>",
            "<never_ending>Y</never_ending><interval_in_ms>10</interval_in_ms>"));
    File out = Files.createDirectory(folder.resolve("out")).toFile();
    Process process = start("exec " + HOME + "/samovar run endless.ktr");
    while (process.isAlive()
        && Stream.of(out.list()).noneMatch(name -> name.startsWith(".all.csv"))) {
      Thread.sleep(20);
    }

    process.destroy();

    assertThat(process.waitFor()).isEqualTo(143);
    assertThat(folder.resolve("out")).isEmptyDirectory();
    assertThat(folder.resolve("stderr")).content().contains("Stopped after");
  }

  private Ended shell(String line) throws IOException, InterruptedException {
    int code = start(line).waitFor();
    return new Ended(
        code,
        Files.readString(folder.resolve("stdout")),
        Files.readString(folder.resolve("stderr")));
  }

  private Process start(String line) throws IOException {
    ProcessBuilder builder = new ProcessBuilder("sh", "-c", line).directory(folder.toFile());
    builder.environment().put("KETTLE_HOME", folder.toString());
    return builder
        .redirectOutput(folder.resolve("stdout").toFile())
        .redirectError(folder.resolve("stderr").toFile())
        .start();
  }

  private static String jobThatRuns(String file) {
    return """
        <job><name>main</name>
          <parameters><parameter><name>GREETING</name></parameter></parameters>
          <entries>
            <entry><name>Start</name><type>SPECIAL</type><start>Y</start></entry>
            <entry><name>call</name><type>TRANS</type><filename>%s</filename></entry>
          </entries>
          <hops><hop><from>Start</from><to>call</to><enabled>Y</enabled><unconditional>Y</unconditional></hop></hops>
        </job>
        """
        .formatted(file);
  }
}
