package samovar.server;

import static samovar.cli.KettleXml.call;
import static samovar.cli.KettleXml.fileOutput;
import static samovar.cli.KettleXml.grid;
import static samovar.cli.KettleXml.job;
import static samovar.cli.KettleXml.step;
import static samovar.cli.KettleXml.transformation;

import java.io.IOException;
import java.nio.file.Path;

/** The files that the tests' servers have under their root. */
final class ServedFiles {
  private ServedFiles() {}

  static void writeTo(Path root) throws IOException {
    transformation(
        root.resolve("daily/echo.ktr"),
        "get>reply, get>log",
        "<info><name>Says it again</name><parameters><parameter><name>WORD</name><default_value>nothing</default_value></parameter></parameters></info>",
        step(
            "get",
            "GetVariable",
            "<distribute>N</distribute><fields><field><name>said</name><variable>${WORD} ${other}</variable><type>String</type></field></fields>"),
        step(
            "log",
            "WriteToLog",
            "<loglevel>log_level_basic</loglevel><displayHeader>Y</displayHeader>"),
        step(
            "reply",
            "TextFileOutput",
            "<format>UNIX</format><file><servlet_output>Y</servlet_output></file>"));
    transformation(
        root.resolve("fails.ktr"),
        "g>stop",
        grid("g", "n Integer", "1"),
        step("stop", "Abort", "<message>no good</message>"));
    transformation(
        root.resolve("endless.ktr"),
        "make>slow, slow>write",
        step("make", "RowGenerator", "<limit>9999999999</limit>"),
        step("slow", "Dummy", ""),
        fileOutput("write", "endless.out"));
    job(root.resolve("daily/main.kjb"), call("echo.ktr"));
    job(root.resolve("fails.kjb"), call("fails.ktr"));
    job(root.resolve("calls.kjb"), "<type>TRANS</type><filename>${CALLED}</filename>");
    job(
        root.resolve("sleeps.kjb"),
        "<type>DELAY</type><maximumTimeout>1</maximumTimeout><scaletime>2</scaletime>");
  }
}
