package samovar.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static samovar.cli.KettleXml.call;
import static samovar.cli.KettleXml.grid;
import static samovar.cli.KettleXml.step;
import static samovar.cli.KettleXml.transformation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import samovar.Command;

/** Each entry that works appends its mark to a file, which so tells what has run and how often. */
class ResumeTest {
  private static final String ABORT = "<type>ABORT</type>";

  @TempDir Path folder;

  @Test
  void goesOnAtTheFailedEntryWithItsVariables() throws IOException {
    job(
        "main.kjb",
        "start:set, set:a, a:b, b:c",
        Map.of(
            "set", set("DAY", "monday"), "a", mark("a"), "b", needs("b"), "c", mark("c ${DAY}")));

    assertThat(run().log()).contains("--resume would go on at [b]");
    mend("b");

    assertThat(run("--resume").exitCode()).isZero();
    assertThat(marks()).containsExactly("a", "b", "c monday");
  }

  @Test
  void looksPastTheEntriesThatReportTheFailure() throws IOException {
    job(
        "main.kjb",
        "start:a, a:b, b:c, b!mail, c!mail, mail:abort, mail!abort",
        Map.of(
            "a",
            mark("a"),
            "b",
            needs("b"),
            "c",
            mark("c"),
            "mail",
            needs("mail"),
            "abort",
            ABORT));

    run();
    mend("b");

    assertThat(run("--resume").exitCode()).isZero();
    assertThat(marks()).containsExactly("a", "b", "c");
  }

  @Test
  void doesNotRepeatAFailureThatTheJobGotOver() throws IOException {
    job(
        "main.kjb",
        "start:drop, drop:load, drop!note, note:load, load:b",
        Map.of("drop", needs("drop"), "note", mark("note"), "load", mark("load"), "b", needs("b")));

    run();
    mend("b");

    assertThat(run("--resume").exitCode()).isZero();
    assertThat(marks()).containsExactly("note", "load", "b");
  }

  @Test
  void repeatsATestThatLedToAnAbort() throws IOException {
    String exists = "<type>FILE_EXISTS</type><filename>b.mended</filename>";
    job(
        "main.kjb",
        "start:a, a:exists, exists:c, exists!abort",
        Map.of("a", mark("a"), "exists", exists, "c", mark("c"), "abort", ABORT));

    run();
    mend("b");

    assertThat(run("--resume").exitCode()).isZero();
    assertThat(marks()).containsExactly("a", "c");
  }

  @ParameterizedTest
  @ValueSource(strings = {"N", "Y"})
  void takesUpEveryBranchThatFailed(String parallel) throws IOException {
    job(
        "main.kjb",
        "start:a, a:b, a:c, a:d",
        Map.of(
            "a",
            mark("a") + "<parallel>" + parallel + "</parallel>",
            "b",
            needs("b"),
            "c",
            mark("c"),
            "d",
            needs("d")));

    run();
    mend("d");
    assertThat(run("--resume").exitCode()).as("b fails again").isEqualTo(1);
    mend("b");

    assertThat(run("--resume").exitCode()).isZero();
    assertThat(marks()).containsExactly("a", "c", "d", "b");
  }

  @Test
  void goesOnWithinACalledJobAtTheRowThatFailed() throws IOException {
    transformation(
        folder.resolve("rows.ktr"),
        "g>r",
        grid("g", "shop String", "x", "y", "z"),
        step("r", "RowsToResult", ""));
    String forEachShop =
        call("shop.kjb")
            + "<exec_per_row>Y</exec_per_row><parameters><parameter><name>SHOP</name><stream_name>shop</stream_name></parameter></parameters>";
    job(
        "main.kjb",
        "start:rows, rows:each, each:end",
        Map.of("rows", call("rows.ktr"), "each", forEachShop, "end", mark("last ${LAST}")));
    job(
        "shop.kjb",
        "start:set, set:first, first:second",
        Map.of(
            "set",
            set("LAST", "${SHOP}"),
            "first",
            mark("first ${SHOP}"),
            "second",
            needs("${SHOP}")));
    mend("x");

    assertThat(run().log()).contains("[each], turn 2 > [second]");
    Files.delete(folder.resolve("rows.ktr"));
    mend("y");
    assertThat(run("--resume").log()).contains("[each], turn 3 > [second]");
    mend("z");

    assertThat(run("--resume").exitCode()).isZero();
    assertThat(marks()).containsExactly("first x", "x", "first y", "y", "first z", "z", "last z");
  }

  @Test
  void startsARepeatThatKeepsValuesAtItsFirstRound() throws IOException {
    String repeat =
        """
        <type>Repeat</type><filename>round.kjb</filename><keep_values>Y</keep_values>
        <variable_name>N</variable_name><variable_value>3</variable_value>
        <parameters><parameter><name>N</name><value>0</value></parameter></parameters>""";
    String count =
        """
        <type>EVAL</type>
        <script>parent_job.setVariable('N', '' + (parseInt(parent_job.getVariable('N')) + 1)); true</script>""";
    job("main.kjb", "start:a, a:rounds", Map.of("a", mark("a"), "rounds", repeat));
    job("round.kjb", "start:b, b:count", Map.of("b", needs("${N}"), "count", count));
    mend("0");
    mend("1");

    assertThat(run().log()).contains("--resume would go on at [rounds]").doesNotContain("turn 3");
    mend("2");

    assertThat(run("--resume").exitCode()).isZero();
    assertThat(marks()).containsExactly("a", "0", "1", "0", "1", "2");
  }

  @Test
  void goesOnAfterATimeOutWithTheEntriesThatNeverRan() throws IOException {
    String waits =
        "<type>WAIT_FOR_FILE</type><filename>b.mended</filename><maximumTimeout>0</maximumTimeout><checkCycleTime>60</checkCycleTime>";
    job(
        "main.kjb",
        "start:a, a:b, a:d, b+c",
        Map.of("a", mark("a"), "b", waits, "c", mark("c"), "d", mark("d")));

    Command.Ended first = run("--timeout", "2s");
    assertThat(first.exitCode()).isEqualTo(1);
    assertThat(first.log()).contains("the time limit of 2s is over", "main.kjb, entry 'b' pauses");
    mend("b");

    assertThat(run("--resume").exitCode()).isZero();
    assertThat(marks()).containsExactly("a", "c", "d");
  }

  @Test
  void startsAnewAfterASuccessOrWithOtherParameters() throws IOException {
    job("main.kjb", "start:a, a:b", Map.of("a", mark("a"), "b", needs("b")));
    run("-p", "SHOP=x");
    mend("b");

    assertThat(run("--resume", "-p", "SHOP=y").log()).contains("starts at its beginning");
    run("--resume", "-p", "SHOP=x");
    run("--resume", "-p", "SHOP=x");

    assertThat(marks()).containsExactly("a", "a", "b", "b", "a", "b");
  }

  @Test
  void keepsNoSecretAndAsksForIt() throws IOException {
    job(
        "main.kjb",
        "start:set, set:b, b:c",
        Map.of(
            "set", set("DB_PASSWORD", "hunter22"), "b", needs("b"), "c", mark("${DB_PASSWORD}")));
    run();
    mend("b");

    assertThat(Files.readString(savedState())).contains("DB_PASSWORD").doesNotContain("hunter22");
    assertThat(run("--resume").log()).contains("SAMOVAR_SECRET_DB_PASSWORD");
    Files.writeString(folder.resolve("secrets"), "DB_PASSWORD=hunter22\n");
    assertThat(run("--resume", "--secrets", "secrets").exitCode()).isZero();
    assertThat(marks()).containsExactly("b", "hunter22");
  }

  @Test
  void refusesAJobThatHasLostTheEntry() throws IOException {
    job("main.kjb", "start:b", Map.of("b", needs("b")));
    run();
    job("main.kjb", "start:c", Map.of("c", mark("c")));

    assertThat(run("--resume").log()).contains("no longer has the entry 'b'");
    assertThat(folder.resolve("marks")).doesNotExist();
  }

  @Test
  void readsTheFirstFormat() throws IOException {
    job("main.kjb", "start:a, a:b", Map.of("a", needs("a"), "b", mark("${DAY}")));
    run();
    String result =
        """
        {"succeeded":true,"errors":0,"log":"","figures":{"LINES_READ":2},"rows":[],
         "files":[{"path":"/a","kind":"GENERAL","parentOrigin":"p","origin":"o","added":0}]}""";
    Files.writeString(
        savedState(),
        """
        {"format":1,"branches":[[{"entry":"b","namesake":0,"depth":2,"previous":%1$s,
         "variables":[{"DAY":"friday","GONE":null},{}],"turnsDone":0,"resultOfTurns":%1$s}]]}"""
            .formatted(result));

    assertThat(run("--resume").exitCode()).isZero();
    assertThat(marks()).containsExactly("friday");
  }

  private Command.Ended run(String... options) {
    return Command.in(folder)
        .withSetting("SAMOVAR_STATE", "state")
        .execute(
            Stream.concat(Stream.of("run", "main.kjb"), Stream.of(options)).toArray(String[]::new));
  }

  private Path savedState() throws IOException {
    try (Stream<Path> files = Files.list(folder.resolve("state/resume"))) {
      return files.findFirst().orElseThrow();
    }
  }

  private List<String> marks() throws IOException {
    return Files.readAllLines(folder.resolve("marks"));
  }

  private void mend(String name) throws IOException {
    Files.createFile(folder.resolve(name + ".mended"));
  }

  private static String mark(String text) {
    return shell("echo " + text + " >>marks");
  }

  /** Fails until it is mended. */
  private static String needs(String name) {
    return shell("test -f " + name + ".mended || exit 1\necho " + name + " >>marks");
  }

  private static String shell(String script) {
    return "<type>SHELL</type><insertScript>Y</insertScript><script>" + script + "</script>";
  }

  private static String set(String name, String value) {
    return """
        <type>SET_VARIABLES</type><replacevars>Y</replacevars><fields><field><variable_name>%s</variable_name>
        <variable_value>%s</variable_value><variable_type>ROOT_JOB</variable_type></field></fields>"""
        .formatted(name, value);
  }

  /** A hop is "a:b" for success, "a!b" for failure and "a+b" for both. */
  private void job(String name, String hops, Map<String, String> entries) throws IOException {
    StringBuilder xml =
        new StringBuilder(
            "<job><parameters><parameter><name>SHOP</name></parameter></parameters><entries>");
    xml.append("<entry><name>start</name><type>SPECIAL</type><start>Y</start></entry>");
    entries.forEach(
        (entry, settings) ->
            xml.append("<entry><name>" + entry + "</name>" + settings + "</entry>"));
    xml.append("</entries><hops>");
    for (String hop : hops.split(", ", -1)) {
      String[] ends = hop.split("[:!+]", -1);
      xml.append(
          "<hop><from>%s</from><to>%s</to><evaluation>%s</evaluation><unconditional>%s</unconditional></hop>"
              .formatted(
                  ends[0],
                  ends[1],
                  hop.contains("!") ? "N" : "Y",
                  hop.contains("+") || ends[0].equals("start") ? "Y" : "N"));
    }
    Files.writeString(folder.resolve(name), xml + "</hops></job>");
  }
}
