package samovar.steps.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import samovar.data.Failure;
import samovar.files.Compression;
import samovar.files.FileList;
import samovar.files.FileNames;
import samovar.files.InputFile;
import samovar.files.OutputFile;
import samovar.files.TextWriter;
import samovar.model.StepContext;

/** Applies an {@link ErrorPolicy} for one copy of a step, and writes its reports. */
final class InputErrors {
  private final ErrorPolicy policy;
  private final Charset charset;
  private final StepContext context;
  private final long started = System.currentTimeMillis();
  private final Map<String, TextWriter> reports = new HashMap<>();
  private long badRows;
  private String firstProblem = "";

  InputErrors(ErrorPolicy policy, Charset charset, StepContext context) {
    this.policy = policy;
    this.charset = charset;
    this.context = context;
  }

  /** The files that can be read. */
  List<InputFile> admit(FileList.Found found) {
    if (!policy.ignores()) {
      return found.require();
    }
    found.missing().forEach(file -> lacking(file, "This file does not exist"));
    found.inaccessible().forEach(file -> lacking(file, "This file was not accessible"));
    endFile();
    return found.files();
  }

  /** Throws the problem, or where errors are ignored only logs it. */
  void tolerate(Failure problem) {
    if (!policy.ignores()) {
      throw problem;
    }
    context.log().warn("ignored an error: " + problem.getMessage());
  }

  /**
   * Throws the problem of a row, or where errors are ignored takes note of it.
   *
   * @param report how the name of the list of lines starts
   */
  void badRow(String place, Failure problem, String report, long line) {
    if (!policy.ignores()) {
      throw new Failure(place + ": " + problem.getMessage(), problem);
    }
    if (badRows++ == 0) {
      firstProblem = place + ": " + problem.getMessage();
    }
    write(policy.lineNumbers(), report, String.valueOf(line));
  }

  /** Publishes the reports, and says what was ignored. */
  void endFile() {
    if (badRows > 0) {
      context.log().warn("ignored errors in " + badRows + " row(s). The first: " + firstProblem);
      badRows = 0;
    }
    reports.values().forEach(report -> registry().finish(report));
    reports.clear();
  }

  private void lacking(InputFile file, String why) {
    context.log().warn("going on without the required file " + file.name());
    write(policy.lackingFiles(), file.shortName(), why);
  }

  private void write(ErrorPolicy.Reports where, String report, String line) {
    if (!where.folder().isEmpty()) {
      byte[] bytes = (line + System.lineSeparator()).getBytes(UTF_8);
      reports.computeIfAbsent(report, name -> open(where, name)).write(bytes, 0, bytes.length);
    }
  }

  private TextWriter open(ErrorPolicy.Reports where, String name) {
    String stamp = context.conversions().dateMask("ddMMyyyy-HHmmss").print(started);
    String suffix = where.extension().isEmpty() ? "" : "." + where.extension();
    Path path =
        FileNames.toPath(context.resolve(where.folder()), context.run())
            .resolve(name.replace('/', '_') + "." + stamp + suffix);
    context.result().addFile(path, context.stepName());
    return registry()
        .open(
            path,
            new TextWriter.Options(charset, Compression.NONE, "", OutputFile.Mode.REPLACE, true));
  }

  private TextWriter.Registry registry() {
    return TextWriter.Registry.of(context);
  }
}
