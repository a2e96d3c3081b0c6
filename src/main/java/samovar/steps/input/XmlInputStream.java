package samovar.steps.input;

import java.util.List;
import java.util.Map;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.data.Schema;
import samovar.data.TextColumn;
import samovar.files.Document;
import samovar.files.FileList;
import samovar.files.FileSelection;
import samovar.files.InputFile;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.steps.InputField;

/**
 * XML input stream: a row for each start and end of an element, attribute and text.
 *
 * @param fileName the file, or the input field that names the files
 * @param textField if not empty, the input field that holds the documents in place of files
 * @param skipped how many rows of each document are left out
 * @param limit the row of a document, counting skipped ones, at which the step ends
 * @param textLength the length of the fields for names and values
 * @param keepsPrefixes whether names have their prefixes, and namespaces have rows
 * @param outputs the names of the fields that are wanted, in the order of their kinds
 */
public record XmlInputStream(
    String fileName,
    String textField,
    String encoding,
    boolean addsToResult,
    String skipped,
    String limit,
    String textLength,
    boolean keepsPrefixes,
    boolean trims,
    Map<Part, String> outputs)
    implements Step {

  /** What a row can tell about its event. */
  public enum Part {
    FILE_NAME,
    ROW_NUMBER,
    TYPE_NUMBER,
    TYPE_NAME,
    LINE,
    COLUMN,
    ELEMENT_ID,
    PARENT_ID,
    LEVEL,
    PATH,
    PARENT_PATH,
    NAME,
    VALUE
  }

  @Override
  public boolean readsFiles() {
    return textField.isEmpty();
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema input = inputs.get(Operator.MAIN);
    return textField.isEmpty() ? fromFiles(inputs, context) : fromField(input, context);
  }

  private Operator fromFiles(List<Schema> inputs, StepContext context) {
    String name = context.resolve(fileName);
    if (name.isBlank()) {
      throw new Failure("no file name is given");
    }
    int nameIndex = inputs.get(Operator.MAIN).find(name);
    FileList list = new FileList(List.of(new FileList.Entry(name, "", "", true, false)));
    FileSelection files = new FileSelection(list, nameIndex < 0 ? "" : name, true, addsToResult);
    XmlEvents events = new XmlEvents(this, files.passedFields(inputs), context);
    FileSelection.Reader reader =
        new FileSelection.Reader() {
          @Override
          public Schema schema() {
            return events.schema();
          }

          @Override
          public boolean read(InputFile file, Batch passed, Output out) {
            String given = nameIndex < 0 ? name : String.valueOf(passed.column(nameIndex).get(0));
            events.read(Document.of(file, context), given, passed, 0, out);
            events.flush(out);
            return events.wantsMore();
          }
        };
    return files.reading(reader, inputs, context);
  }

  private Operator fromField(Schema input, StepContext context) {
    InputField documents = new InputField(textField, input, context.conversions());
    String name = Document.nameOf(documents.field());
    XmlEvents events = new XmlEvents(this, input, context);
    return new Operator() {
      @Override
      public Schema schema() {
        return events.schema();
      }

      @Override
      public void accept(int port, Batch batch, Output out) {
        TextColumn texts = documents.texts(batch);
        for (int row = 0; row < batch.size() && events.wantsMore(); row++) {
          events.read(Document.of(name, texts, row), null, batch, row, out);
        }
        events.flush(out);
      }
    };
  }
}
