package samovar.steps.input;

import java.util.ArrayList;
import java.util.List;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.files.Compression;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Split;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.steps.InputField;
import samovar.steps.Source;

/**
 * CSV file input and GZIP CSV input. With a header, a field takes the column of its name, and the
 * other fields take the remaining columns in order; without one, all go by position.
 *
 * @param fileName the file to read when no hop leads here
 * @param fileNameField otherwise, the input field that names the files
 * @param addsFileName whether the output has a field of that name too
 * @param matchesHeader if not, a header is only skipped
 * @param sharesFiles whether the copies of the step each read a part, rather than everything
 */
public record CsvInput(
    String fileName,
    String fileNameField,
    boolean addsFileName,
    String rowNumberField,
    String separator,
    String enclosure,
    String encoding,
    Compression compression,
    boolean hasHeader,
    boolean matchesHeader,
    boolean lazy,
    boolean sharesFiles,
    boolean addsToResult,
    List<Field> fields)
    implements Step {

  @Override
  public boolean readsFiles() {
    return true;
  }

  @Override
  public void prepare(StepContext context) {
    if (!context.hasInput() && context.resolve(fileName).isBlank()) {
      throw new Failure("no file name is given");
    }
  }

  @Override
  public Split split() {
    return new CsvParts(this);
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    CsvFileReader reader = new CsvFileReader(this, context);
    if (!context.hasInput()) {
      return new Source(
          reader.schema(), out -> reader.read(List.of(context.resolve(fileName)), out));
    }
    InputField naming =
        new InputField(
            context.resolve(fileNameField), inputs.get(Operator.MAIN), context.conversions());
    List<String> names = new ArrayList<>();
    return new Operator() {
      @Override
      public Schema schema() {
        return reader.schema();
      }

      @Override
      public Schema rejectedSchema() {
        return reader.schema();
      }

      @Override
      public void accept(int input, Batch batch, Output out) {
        for (int row = 0; row < batch.size(); row++) {
          names.add(naming.textOrEmpty(batch, row));
        }
      }

      @Override
      public void finish(Output out) {
        reader.read(names, out);
      }
    };
  }
}
