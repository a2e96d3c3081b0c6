package samovar.steps.input;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.convert.Conversions;
import samovar.files.FileList;
import samovar.files.FileRows;
import samovar.files.FileSelection;
import samovar.files.InputFile;
import samovar.files.text.WholeText;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Step;
import samovar.model.StepContext;

/**
 * Gives a row for each YAML document that is a mapping, and for each item of one that is a list.
 *
 * @param textField if not empty, the input field that holds the YAML itself, in place of {@code
 *     files}
 * @param toleratesNone whether it is fine to find no file
 */
public record YamlInput(
    FileSelection files,
    String textField,
    String encoding,
    List<Part> parts,
    boolean skipsEmpty,
    boolean toleratesNone,
    FileRows.Extras extras)
    implements Step {
  /** A field, and its key at the top of a document; an empty key means all of the document. */
  public record Part(Field field, String key) {}

  @Override
  public boolean readsFiles() {
    return textField.isEmpty();
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema passed = textField.isEmpty() ? files.passedFields(inputs) : inputs.get(Operator.MAIN);
    FileRows rows = new FileRows(passed, parts.stream().map(Part::field).toList(), extras, context);
    YamlRows yaml = new YamlRows(parts, rows, context);
    return textField.isEmpty()
        ? files.reading(fileReader(yaml, rows, context), inputs, context)
        : fieldReader(passed.indexOf(textField), yaml, rows);
  }

  private FileSelection.Reader fileReader(YamlRows yaml, FileRows rows, StepContext context) {
    Charset charset = Conversions.charset(context.resolve(encoding));
    return new FileSelection.Reader() {
      @Override
      public Schema schema() {
        return rows.schema();
      }

      @Override
      public List<InputFile> admit(FileList.Found found) {
        if (found.require().isEmpty() && !toleratesNone) {
          throw new Failure("there is no file to read");
        }
        return found.files();
      }

      @Override
      public boolean read(InputFile file, Batch passed, Output out) {
        if (!skipsEmpty || !file.exists() || file.size() > 0) {
          rows.start(file, passed);
          yaml.read(WholeText.of(file, charset, context.guard()), file.name(), out);
          rows.flush(out);
        }
        return rows.wantsMore();
      }
    };
  }

  private Operator fieldReader(int index, YamlRows yaml, FileRows rows) {
    return new Operator() {
      @Override
      public Schema schema() {
        return rows.schema();
      }

      @Override
      public void accept(int input, Batch batch, Output out) {
        for (int row = 0; row < batch.size() && rows.wantsMore(); row++) {
          rows.start(null, batch.slice(row, row + 1));
          yaml.read(
              Objects.toString(batch.value(index, row), ""), "the field '" + textField + "'", out);
        }
        rows.flush(out);
      }
    };
  }
}
