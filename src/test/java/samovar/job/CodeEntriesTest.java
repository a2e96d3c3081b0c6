package samovar.job;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static samovar.job.JobFiles.entry;
import static samovar.job.JobFiles.run;
import static samovar.job.JobFiles.script;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import samovar.Command;
import samovar.cli.KettleXml;
import samovar.parallel.Cancellation;

@Timeout(60)
class CodeEntriesTest {
  @TempDir Path folder;

  @Test
  void aJobThatCallsItselfWithoutEndIsToldSo() throws IOException {
    Command.Ended ended = run(folder, entry("JOB", "<filename>main.kjb</filename>"));

    assertThat(ended.exitCode()).isEqualTo(1);
    assertThat(ended.log()).containsOnlyOnce("calls itself without end");
  }

  @Test
  void aScriptErrorShowsItsPlace() throws IOException {
    assertThat(run(folder, script("var a = 1;\nvar b = ) 2;")).log())
        .contains("line 2, column 9", "var b = ) 2;");
    assertThat(run(folder, script("var a = 1;\n\nmissing(a);")).log())
        .contains("line 3", "\"missing\" is not defined", "missing(a);");
    assertThat(run(folder, script("function f() { f(); } f();")).log())
        .contains("line 1")
        .doesNotContain("bug");
  }

  @Test
  void rowsThatAScriptMakesAreReadByTheNext() throws IOException {
    String make =
        """
        var core = org.pentaho.di.core;
        var row = new core.RowMetaAndData();
        row.addValue(new core.row.value.ValueMetaInteger("n"), 7);
        row.addValue("day", core.row.ValueMetaInterface.TYPE_DATE, new Date(86400000));
        row.addValue(new core.row.value.ValueMetaString("none"), null);
        previous_result.getRows().add(row);
        """;
    String read =
        """
        var row = previous_result.getRows().get(0);
        _entry_.logBasic([rows.length, row.getInteger("n", 0) + 1, rows[0].getString(1, ""), row.getString("none", "-")].join("|"));
        for each (var name in ["a"]) parent_job.setVariable(name, nr);
        errors === 0 && parent_job.getVariable("a") == "1";
        """;

    Command.Ended ended = run(folder, script(make), script(read));

    assertThat(ended.log()).contains("1|8|1970/01/02 00:00:00.000|-");
    assertThat(ended.exitCode()).isZero();
  }

  @Test
  void anEndlessScriptIsCancelled() throws Exception {
    String loop =
        "new java.io.File('%s').createNewFile(); while (true) { try { while (true); } catch (e) {} }";

    assertThat(cancelOnceStarted(script(loop.formatted(folder.resolve("started")))).exitCode())
        .isEqualTo(1);
  }

  @Test
  void cancellingEndsWhatAShellScriptStarted() throws Exception {
    String script = "trap '' TERM; sleep 600 &amp; echo $! > pid; mv pid started; wait";

    Command.Ended ended =
        cancelOnceStarted(
            entry("SHELL", "<insertScript>Y</insertScript><script>" + script + "</script>"));

    assertThat(ended.exitCode()).isEqualTo(1);
    long sleeper = Long.parseLong(Files.readString(folder.resolve("started")).strip());
    while (ProcessHandle.of(sleeper).flatMap(process -> process.info().command()).isPresent()) {
      Thread.sleep(10);
    }
  }

  @Test
  void aScriptFileFromWindowsRunsAndLogsToItsFile() throws IOException {
    JobFiles.write(folder.resolve("hello.sh"), "#!/bin/sh\r\ncat\r\necho \"[$1]\"\r\n");

    run(
        folder,
        entry(
            "SHELL",
            "<filename>hello.sh</filename><argument0>a; b</argument0><set_logfile>Y</set_logfile><logfile>shell.log</logfile>"));

    assertThat(folder.resolve("shell.log")).content().endsWith("(stdout) [a; b]\n");
  }

  @Test
  void aScriptFileThatIsCopiedKeepsItsEncoding() throws IOException {
    Files.writeString(folder.resolve("old.sh"), "printf Köln > city\r\n", ISO_8859_1);

    Command.Ended ended = run(folder, entry("SHELL", "<filename>old.sh</filename>"));

    assertThat(ended.exitCode()).as(ended.log()).isZero();
    assertThat(folder.resolve("city")).content(ISO_8859_1).isEqualTo("Köln");
  }

  private Command.Ended cancelOnceStarted(String entry) throws Exception {
    KettleXml.job(folder.resolve("main.kjb"), entry);
    Cancellation cancellation = new Cancellation();
    FutureTask<Command.Ended> job =
        new FutureTask<>(() -> Command.in(folder).execute(cancellation, "run", "main.kjb"));
    new Thread(job).start();
    while (!Files.exists(folder.resolve("started"))) {
      Thread.sleep(10);
    }
    cancellation.cancel();
    return job.get();
  }
}
