package samovar.steps.input;

import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.files.Compression;
import samovar.files.InputFile;
import samovar.files.text.TextPart;
import samovar.files.text.TextParts;
import samovar.model.Operator;
import samovar.model.StepContext;
import samovar.steps.Source;
import samovar.talend.runtime.xml.TreePrinter.Form;

/** Reads the file of a {@link CsvInput} in parts. */
record CsvParts(CsvInput step) implements TextParts {
  @Override
  public List<String> files(StepContext context) {
    String name = context.resolve(step.fileName());
    if (step.addsToResult()) {
      InputFile.named(name, context).addToResult(context);
    }
    return List.of(name);
  }

  @Override
  public @Nullable Form form(StepContext context) {
    return step.compression() == Compression.NONE ? new CsvFileReader(step, context).form() : null;
  }

  @Override
  public Operator reading(List<TextPart> parts, StepContext context) {
    CsvFileReader reader = new CsvFileReader(step, context);
    return new Source(reader.schema(), out -> parts.forEach(part -> reader.read(part, out)));
  }
}
