package samovar.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Options;
import samovar.files.FileChanges;
import samovar.files.FileNames;
import samovar.launch.ExitCode;
import samovar.launch.Host;
import samovar.launch.UsageError;
import samovar.report.Drawing;

/** {@code samovar graph}: draws a file as SVG, on standard output or into a file. */
record GraphCommand(Host host) {
  ExitCode execute(List<String> given) {
    CommandWords words =
        CommandWords.parse(given, new Options().addOption("o", "output", true, ""));
    if (words.operands().size() != 1) {
      throw new UsageError("graph takes one file.");
    }
    return Attempt.of(
        host,
        words,
        launch -> {
          Path file = FileNames.toPath(words.operands().get(0), launch.run());
          String svg = Drawing.of(launch.loader(null).diagramOf(file));
          if (words.has("output")) {
            FileChanges.write(FileNames.toPath(words.value("output"), launch.run()), svg);
          } else {
            host.out().writeBytes(svg.getBytes(UTF_8));
          }
          return ExitCode.SUCCESS;
        });
  }
}
