package samovar.kettle;

import java.util.Locale;
import java.util.Map;
import samovar.files.Compression;
import samovar.model.Step;
import samovar.model.Unsupported;
import samovar.steps.input.CsvInput;
import samovar.steps.output.LineFormat;
import samovar.steps.output.TextFileOutput;

/** Translates CSV file input, GZIP CSV input and Text file output. */
final class TextFileSteps {
  static final Map<String, StepTranslator> TYPES =
      Map.of(
          "CsvInput",
          (step, file) -> csvInput(step, Compression.NONE),
          "ParallelGzipCsvInput",
          (step, file) -> csvInput(step, Compression.GZIP),
          "TextFileOutput",
          TextFileSteps::textFileOutput,
          "TextFileOutputLegacy",
          TextFileSteps::textFileOutput);

  private TextFileSteps() {}

  private static Step csvInput(Tag step, Compression compression) {
    return new CsvInput(
        step.text("filename"),
        step.text("filename_field"),
        step.flag("include_filename"),
        step.text("rownum_field"),
        step.text("separator"),
        step.text("enclosure"),
        step.text("encoding"),
        compression,
        step.flag("header"),
        compression == Compression.NONE,
        step.flag("lazy_conversion"),
        step.flag("parallel"),
        step.flag("add_filename_result"),
        step.map("fields/field", CommonTags::field));
  }

  private static Step textFileOutput(Tag step, KettleFile unused) {
    Tag file = step.child("file");
    if (file.flag("is_command") && step.text("type").endsWith("Legacy")) {
      throw new Unsupported("Text file output to a command");
    }
    TextFileOutput.Destination destination =
        new TextFileOutput.Destination(
            file.text("name"),
            step.textIf("fileNameInField", "fileNameField"),
            CommonTags.namePattern(file),
            step.text("encoding"),
            compression(step.text("compression", file.flag("zipped") ? "Zip" : "None")),
            file.text("splitevery"),
            file.flag("append"),
            step.flag("create_parent_folder", true),
            !file.flag("do_not_open_new_file_init"),
            file.flag("add_to_result_filenames", true));
    return new TextFileOutput(
        DocumentTags.orServlet(step, destination),
        lineFormat(step),
        step.flag("header"),
        step.flag("footer"),
        step.text("endedLine"));
  }

  static LineFormat lineFormat(Tag step) {
    String lineBreak =
        switch (step.text("format").toUpperCase(Locale.ROOT)) {
          case "DOS" -> "\r\n";
          case "UNIX" -> "\n";
          case "CR" -> "\r";
          case "NONE" -> "";
          default -> System.lineSeparator();
        };
    LineFormat.Padding padding =
        step.text("type").endsWith("Legacy") ? LineFormat.Padding.STRINGS : LineFormat.Padding.ALL;
    return new LineFormat(
        step.text("separator"),
        step.text("enclosure"),
        lineBreak,
        step.flag("enclosure_forced"),
        !step.flag("enclosure_fix_disabled", true),
        step.flag("file/pad") ? padding : LineFormat.Padding.OFF,
        step.flag("file/fast_dump"),
        step.map(
            "fields/field",
            tag -> new LineFormat.OutputField(CommonTags.field(tag), tag.text("nullif"))));
  }

  static Compression compression(String name) {
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "", "none" -> Compression.NONE;
      case "gzip" -> Compression.GZIP;
      case "zip" -> Compression.ZIP;
      default -> throw new Unsupported(name + " compression");
    };
  }
}
