package samovar.steps.input;

import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.Schema;
import samovar.files.Compression;
import samovar.files.InputFile;
import samovar.files.text.TextPart;
import samovar.files.text.TextParts;
import samovar.model.Operator;
import samovar.model.Split;
import samovar.model.StepContext;
import samovar.steps.Source;
import samovar.talend.runtime.xml.TreePrinter.Form;

/** Reads the files of a {@link TextFileInput} in parts. */
record TextFileParts(TextFileInput step) implements TextParts {
  /** Not split if a row depends on the files before its own, or if errors are put up with. */
  static Split of(TextFileInput step) {
    boolean spansFiles =
        step.layout().limit() > 0
            || (!step.extra().rowNumber().isEmpty() && !step.extra().numbersByFile())
            || step.fields().stream().anyMatch(TextFileInput.TextField::repeats);
    boolean tolerates = step.errors().ignores() || step.badFiles().skipped();
    return spansFiles || tolerates || !step.files().nameField().isEmpty()
        ? Split.NONE
        : new TextFileParts(step);
  }

  @Override
  public List<String> files(StepContext context) {
    List<InputFile> files = step.files().listed(reader(context), context);
    if (step.files().addsToResult()) {
      files.forEach(file -> file.addToResult(context));
    }
    return files.stream().map(InputFile::name).toList();
  }

  @Override
  public @Nullable Form form(StepContext context) {
    boolean plain = step.layout().takesAllLines() && step.layout().prefaceLines() == 0;
    return plain && step.compression() == Compression.NONE ? reader(context).form() : null;
  }

  @Override
  public Operator reading(List<TextPart> parts, StepContext context) {
    TextFileReader reader = reader(context);
    return new Source(reader.schema(), out -> parts.forEach(part -> reader.read(part, out)));
  }

  private TextFileReader reader(StepContext context) {
    return new TextFileReader(step, Schema.EMPTY, context);
  }
}
