package samovar.faults;

import static samovar.cli.KettleXml.step;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import samovar.cli.KettleXml;
import samovar.net.Items;

/**
 * Files that read {@code in.csv}, and write it to {@code out} in one of the ways that there are.
 */
final class Workload {
  private static final String FIELDS =
      "<fields><field><name>id</name><element>id</element><type>String</type></field>"
          + "<field><name>text</name><element>text</element><type>String</type></field></fields>";
  static final String READ =
      step(
          "read",
          "CsvInput",
          "<distribute>N</distribute><filename>in.csv</filename><separator>;</separator>" + FIELDS);
  static final String COLUMNS = "id:String text:String";

  /** Kettle's steps that write a file, by its name. */
  enum Writer {
    TEXT("rows.csv", "TextFileOutput", "", "<separator>;</separator>"),
    GZIP(
        "rows.txt.gz",
        "TextFileOutput",
        "",
        "<separator>;</separator><compression>GZip</compression>"),
    JSON(
        "rows_0.json",
        "JsonOutput",
        "",
        "<jsonBloc>rows</jsonBloc><operation_type>writetofile</operation_type>"),
    XML(
        "rows.xml",
        "XMLOutput",
        "",
        "<xml_main_element>rows</xml_main_element><xml_repeat_element>row</xml_repeat_element>"),
    XLSX("rows.xlsx", "TypeExitExcelWriterStep", "<if_file_exists>new</if_file_exists>", ""),
    /** A formula takes it through POI, and its temporary files. */
    XLSX_BY_POI(
        "notes.xlsx",
        "TypeExitExcelWriterStep",
        "<if_file_exists>new</if_file_exists><stream_data>Y</stream_data>",
        "<fields><field><name>id</name><formula>Y</formula></field></fields>");

    final String file;
    final String step;

    Writer(String file, String type, String fileSettings, String settings) {
      this.file = file;
      String[] parts = file.replace("_0", "").split("\\.", -1); // The steps add _0 and .gz.
      step =
          step(
              name(),
              type,
              "<file><name>out/%s</name><extention>%s</extention>%s</file>%s%s"
                  .formatted(parts[0], parts[1], fileSettings, settings, FIELDS));
    }
  }

  /** Kettle's entries that write a file. */
  enum Copier {
    COPY(
        "copy.csv",
        "<type>COPY_FILES</type><overwrite_files>Y</overwrite_files><destination_is_a_file>Y</destination_is_a_file>"
            + "<fields><field><source_filefolder>in.csv</source_filefolder>"
            + "<destination_filefolder>out/copy.csv</destination_filefolder></field></fields>"),
    ZIP(
        "in.zip",
        "<type>ZIP_FILE</type><sourcedirectory>in.csv</sourcedirectory><zipfilename>out/in.zip</zipfilename>");

    final String file;
    final String entry;

    Copier(String file, String entry) {
      this.file = file;
      this.entry = entry;
    }
  }

  /** Talend's components that write a file. */
  enum Component {
    DELIMITED("tFileOutputDelimited", "rows.csv"),
    JSON("tFileOutputJSON", "rows.json"),
    XML("tFileOutputXML", "rows.xml"),
    EXCEL("tFileOutputExcel", "rows.xlsx");

    final String type;
    final String file;

    Component(String type, String file) {
      this.type = type;
      this.file = file;
    }
  }

  private Workload() {}

  /** The text is random, so that it stays large when it is packed. */
  static void writeInput(Path folder, int rows) throws IOException {
    Random random = new Random(1);
    StringBuilder lines = new StringBuilder();
    for (int row = 0; row < rows; row++) {
      lines.append("%d;%x%x\n".formatted(row, random.nextLong(), random.nextLong()));
    }
    Files.writeString(folder.resolve("in.csv"), lines);
    Files.createDirectories(folder.resolve("out"));
  }

  static String transformation(Path folder, Writer... writers) throws IOException {
    KettleXml.transformation(
        folder.resolve("main.ktr"),
        Stream.of(writers).map(writer -> "read>" + writer).collect(Collectors.joining(", ")),
        Stream.of(writers).map(writer -> writer.step).collect(Collectors.joining("", READ, "")));
    return "main.ktr";
  }

  static Items talendJob(Path folder, Component... components) {
    Items job =
        new Items(folder)
            .node("tFileInputDelimited", COLUMNS)
            .texts("FILENAME", "in.csv", "FIELDSEPARATOR", ";", "ROWSEPARATOR", "\n");
    for (int i = 0; i < components.length; i++) {
      job.node(components[i].type, COLUMNS)
          .texts(
              "FILENAME", "out/" + components[i].file, "FIELDSEPARATOR", ";", "ROWSEPARATOR", "\n")
          .texts(
              "DATABLOCKNAME", "rows", "ROW_TAG", "row", "SHEETNAME", "rows", "ENCODING", "UTF-8")
          .set("VERSION_2007", true)
          .table("ROOT_TAGS", "TAG", "rows")
          .from("n" + (i + 1), "FLOW");
    }
    return job;
  }
}
