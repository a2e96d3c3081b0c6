package samovar.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static samovar.job.JobFiles.entry;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import samovar.Command;
import samovar.cli.KettleXml;

@EnabledIfEnvironmentVariable(named = "MARIADB_PORT", matches = "\\d+")
class MySqlFileEntriesTest {
  private static final String TABLE =
      "<connection>db</connection><tablename>bulk_entry</tablename>";

  @TempDir Path folder;

  @Test
  void aFileIsLoadedAndWrittenAgain() throws IOException {
    Files.writeString(folder.resolve("in.txt"), "name\tid\n'a\tb'\t1\nold\t2\nnew\\\\\t2\n");
    String create =
        entry(
            "SQL",
            "<connection>db</connection><sql>CREATE OR REPLACE TABLE bulk_entry"
                + " (id INT PRIMARY KEY, name TEXT)</sql>");
    String load =
        entry(
            "MYSQL_BULK_LOAD",
            TABLE
                + """
                <filename>in.txt</filename><localinfile>Y</localinfile><replacedata>Y</replacedata>
                <separator>\\t</separator><enclosed>'</enclosed><escaped>\\</escaped>
                <ignorelines>1</ignorelines><listattribut>name, id</listattribut>""");
    String write =
        entry(
            "MYSQL_BULK_FILE",
            TABLE
                + """
                <filename>out.csv</filename><outdumpvalue>0</outdumpvalue><iffileexists>0</iffileexists>
                <separator>;</separator><enclosed>"</enclosed><optionenclosed>Y</optionenclosed>""");
    Path job = folder.resolve("main.kjb");
    KettleXml.job(job, create, load, write, write);
    String connection =
        """
        <connection><name>db</name><type>MYSQL</type><server>127.0.0.1</server><port>%s</port>
        <database>conformance</database><username>conformance</username><password>conformance</password>
        </connection>"""
            .formatted(System.getenv("MARIADB_PORT"));
    Files.writeString(job, Files.readString(job).replace("<entries>", connection + "<entries>"));

    Command.Ended ended = Command.in(folder).execute("run", "main.kjb");

    assertThat(ended.log()).contains("Finished job entry [2] (result=[true])");
    assumeFalse(ended.log().contains("Access denied"), "writing needs the privilege FILE");
    assertThat(ended.exitCode()).as(ended.log()).isZero();
    assertThat(folder.resolve("out.csv")).hasContent("1;\"a\tb\"\n2;\"new\\\\\"");
    assertThat(folder.toFile().list()).anyMatch(name -> name.matches("out_\\d{8}_\\d{9}\\.csv"));
  }
}
