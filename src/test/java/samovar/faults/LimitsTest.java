package samovar.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static samovar.cli.KettleXml.step;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import samovar.Command;
import samovar.cli.KettleXml;
import samovar.files.Compression;
import samovar.net.Items;

/** Goes past the limits that {@code docs/limits.md} states. */
class LimitsTest {
  private static final int MB = 1 << 20;
  private static final String EXPANDS = "expands to more than 1 GB and more than 500 times";
  private static final String FIELD =
      "<fields><field><name>a</name><type>String</type><path>$.a</path><xpath>a</xpath></field></fields>";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"main.ktr", "main.kjb", "main.item"})
  void aLargeDefinition(String name) throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
      file.setLength(64 * MB + 1);
    }

    assertRefused(name, 7, "larger than 64 MB");
  }

  @ParameterizedTest
  @CsvSource({"main.ktr, transformation", "main.kjb, job", "main.item, ProcessType"})
  void aDeepDefinition(String name, String root) throws IOException {
    Files.writeString(folder.resolve(name), "<" + root + ">" + "<node>".repeat(100_000));

    assertRefused(name, 7, "more than 500 deep");
  }

  @Test
  void aLongLine() throws IOException {
    Files.writeString(folder.resolve("in.csv"), "x".repeat(70 * MB));
    KettleXml.transformation(folder.resolve("csv.ktr"), "", Workload.READ);
    read("TextFileInput", "in.csv", "<separator>;</separator><format>mixed</format>");
    Workload.talendJob(folder, Workload.Component.DELIMITED).write();

    for (String file : List.of("csv.ktr", "main.ktr", "main.item")) {
      assertRefused(file, 1, "longer than 64 MB");
    }
    new Items(folder)
        .node("tFileInputDelimited", "a:String")
        .texts("FILENAME", "in.csv", "FIELDSEPARATOR", ";", "ROWSEPARATOR", "@@")
        .node("tLogRow", "a:String")
        .from("n1", "FLOW")
        .write();
    assertRefused("main.item", 1, "longer than 64 MB");
  }

  @ParameterizedTest
  @CsvSource({"JsonInput, [, ''", "getXMLData, <a>, <loopxpath>/a</loopxpath>"})
  void aDeepDocument(String type, String opening, String settings) throws IOException {
    Files.writeString(folder.resolve("in"), opening.repeat(100_000));
    read(type, "in", settings);

    assertRefused("main.ktr", 1, "1000");
  }

  @Test
  void aJobAndATransformationThatCallEachOther() throws IOException {
    KettleXml.job(folder.resolve("main.kjb"), KettleXml.call("back.ktr"));
    KettleXml.transformation(
        folder.resolve("back.ktr"),
        "row>call",
        KettleXml.grid("row", "a String", "x"),
        step("call", "JobExecutor", "<filename>main.kjb</filename><group_size>1</group_size>"));

    assertThat(Command.in(folder).execute("run", "main.kjb").log()).contains("nested 100 deep");
  }

  @Test
  void aGzipStreamThatExpandsTooFar() throws IOException {
    ByteArrayOutputStream member = new ByteArrayOutputStream();
    try (OutputStream gzip = new GZIPOutputStream(member)) {
      gzip.write(new byte[8 * MB]);
    }
    ByteArrayOutputStream members = new ByteArrayOutputStream();
    for (int i = 0; i < 130; i++) {
      member.writeTo(members);
    }

    try (InputStream content =
        Compression.GZIP.unpack(new ByteArrayInputStream(members.toByteArray()))) {
      assertThatIOException()
          .isThrownBy(() -> content.transferTo(OutputStream.nullOutputStream()))
          .withMessageContaining(EXPANDS);
    }
  }

  @Test
  void aZipArchiveThatSaysItExpandsTooFar() throws IOException {
    ZipArchiveEntry entry = new ZipArchiveEntry("content.xml"); // Which makes it a workbook too.
    entry.setMethod(ZipEntry.DEFLATED);
    entry.setSize(2000L * MB);
    entry.setCompressedSize(100);
    entry.setCrc(0);
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(folder.resolve("in.zip"))) {
      zip.addRawArchiveEntry(entry, new ByteArrayInputStream(new byte[100]));
    }
    KettleXml.job(
        folder.resolve("main.kjb"),
        "<type>UNZIP</type><zipfilename>in.zip</zipfilename><targetdirectory>.</targetdirectory>");
    new Items(folder)
        .node("tFileUnarchive", "")
        .texts("ZIPFILE", "in.zip", "DIRECTORY", ".")
        .write();
    read("ExcelInput", "in.zip", "");

    for (String file : List.of("main.kjb", "main.item", "main.ktr")) {
      assertRefused(file, 1, EXPANDS);
    }
    assertThat(folder.resolve("content.xml")).doesNotExist();
  }

  private void read(String type, String file, String settings) throws IOException {
    String selection = "<file><name>" + file + "</name><filemask/><type>CSV</type></file>";
    KettleXml.transformation(
        folder.resolve("main.ktr"), "", step("read", type, selection + settings + FIELD));
  }

  private void assertRefused(String file, int exitCode, String words) {
    Command.Ended ended = Command.in(folder).execute("run", file);

    assertThat(ended.log()).contains(words).doesNotContain("Exception");
    assertThat(ended.exitCode()).as(ended.log()).isEqualTo(exitCode);
  }
}
