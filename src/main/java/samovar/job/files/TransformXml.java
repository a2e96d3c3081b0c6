package samovar.job.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import samovar.data.Failure;
import samovar.files.Document;
import samovar.files.FileChanges;
import samovar.files.FileNames;
import samovar.files.OutputFile;
import samovar.files.xml.Stylesheets;
import samovar.model.Context;
import samovar.model.Entry;
import samovar.model.EntryContext;
import samovar.model.Result;

/**
 * Applies stylesheets. Each line is an XML file, a stylesheet and the file to write.
 *
 * @param properties those of {@code xsl:output}
 */
public record TransformXml(
    WorkList workList,
    IfPresent ifPresent,
    Map<String, String> parameters,
    Map<String, String> properties,
    boolean addsToResult)
    implements Entry {
  /** What is done if the file to write exists. */
  public enum IfPresent {
    UNIQUE_NAME,
    DO_NOTHING,
    FAIL,
    OVERWRITE
  }

  @Override
  public Result execute(Result previous, EntryContext context) {
    Stylesheets stylesheets = new Stylesheets(context);
    Tally tally = new Tally(Goal.ALL_TRIED, context);
    tally.attemptEach(
        workList.lines(previous, context),
        line -> {
          transform(line, stylesheets, tally, context);
          tally.countSuccess();
        });
    return tally.after(previous, Result.Figure.LINES_WRITTEN);
  }

  private void transform(
      WorkList.Line line, Stylesheets stylesheets, Tally tally, Context context) {
    Document xml = Document.of(FileChanges.existingFile(line.get(0), context.run()));
    Document xsl = Document.of(FileChanges.existingFile(line.get(1), context.run()));
    Path named = FileNames.toPath(line.get(2), context.run());
    IfPresent rule = Files.exists(named) ? ifPresent : IfPresent.OVERWRITE;
    if (rule == IfPresent.FAIL) {
      throw new Failure(named + " exists already");
    }
    if (rule == IfPresent.DO_NOTHING) {
      return;
    }
    Path target = rule == IfPresent.UNIQUE_NAME ? Stamp.UNIQUE.unused(named, context) : named;
    try (OutputFile output =
        OutputFile.open(target, OutputFile.Mode.REPLACE, false, context.run())) {
      stylesheets
          .compile(xsl)
          .write(
              xml,
              Map.copyOf(resolved(parameters, context)),
              resolved(properties, context),
              output.stream());
      output.publish();
    } catch (IOException e) {
      throw Failure.cannot("write " + target, e);
    }
    if (addsToResult) {
      tally.addFile(target);
    }
  }

  private static Map<String, String> resolved(Map<String, String> settings, Context context) {
    Map<String, String> resolved = new HashMap<>();
    settings.forEach((name, value) -> resolved.put(context.resolve(name), context.resolve(value)));
    return resolved;
  }
}
