package samovar.job.entries;

import java.io.IOException;
import java.nio.file.Path;
import samovar.data.Failure;
import samovar.data.convert.Conversions;
import samovar.files.FileNames;
import samovar.files.OutputFile;
import samovar.model.Entry;
import samovar.model.EntryContext;
import samovar.model.Result;

/** Writes a text to a file. The name, text and encoding may hold variables. */
public record WriteToFile(
    String file, String text, String encoding, boolean appends, boolean createsFolder)
    implements Entry {
  @Override
  public Result execute(Result previous, EntryContext context) {
    Path path = FileNames.toPath(context.resolve(file), context.run());
    byte[] bytes = context.resolve(text).getBytes(Conversions.charset(context.resolve(encoding)));
    OutputFile.Mode mode = appends ? OutputFile.Mode.APPEND : OutputFile.Mode.REPLACE;
    try (OutputFile output = OutputFile.open(path, mode, createsFolder, context.run())) {
      output.stream().write(bytes);
      output.publish();
    } catch (IOException e) {
      throw Failure.cannot("write " + path, e);
    }
    return previous.withSuccess(true);
  }
}
