package samovar.job.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import samovar.files.FileNames;
import samovar.files.OutputFile;
import samovar.model.Entry;
import samovar.model.EntryContext;
import samovar.model.Result;

/** Creates an empty file with its folders. One that exists is left as it is. */
public record CreateFile(String name, boolean failsIfPresent, boolean addsToResult)
    implements Entry {
  @Override
  public Result execute(Result previous, EntryContext context) {
    Path path = FileNames.toPath(context.resolve(name), context.run());
    boolean refused = failsIfPresent && Files.exists(path);
    if (refused) {
      context.log().error(path + " exists already");
    } else if (!Files.exists(path)) {
      try (OutputFile file = OutputFile.open(path, OutputFile.Mode.APPEND, true, context.run())) {
        file.publish();
      }
    }
    return previous
        .plusFiles(addsToResult ? List.of(context.resultFile(path)) : List.of())
        .withSuccess(!refused);
  }
}
