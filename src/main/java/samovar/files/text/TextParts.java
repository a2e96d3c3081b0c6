package samovar.files.text;

import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.model.Operator;
import samovar.model.Split;
import samovar.model.StepContext;

/** The split of a step that reads text files, when no hop leads to it. */
public interface TextParts extends Split {
  /** What it takes to find the records of a file. */
  record Form(Dialect dialect, Charset charset, int headerLines) {}

  /** The names of the files, in order. They are made result files, if the step does that. */
  List<String> files(StepContext context);

  /** Null if a file can only be read whole. */
  @Nullable Form form(StepContext context);

  /** In place of {@link samovar.model.Step#bind}. */
  Operator reading(List<TextPart> parts, StepContext context);
}
