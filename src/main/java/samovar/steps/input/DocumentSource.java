package samovar.steps.input;

import java.util.List;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.data.Schema;
import samovar.data.TextColumn;
import samovar.files.Document;
import samovar.files.FileList;
import samovar.files.FileRows;
import samovar.files.FileSelection;
import samovar.files.InputFile;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.StepContext;
import samovar.steps.InputField;

/**
 * Where JSON input and Get data from XML find their documents, and what they add to each row.
 *
 * @param textField if not empty, the input field that holds the documents in place of files
 * @param holdsUrls whether that field holds the URLs of the documents instead
 * @param removesField whether the field that holds or names a document is left out of the output
 * @param needsFile whether it is an error if the list gives no file
 */
public record DocumentSource(
    FileSelection files,
    String textField,
    boolean holdsUrls,
    boolean removesField,
    boolean needsFile,
    boolean ignoresEmptyFile,
    FileRows.Extras extras) {

  /** The input field that holds or names the documents, or nothing. */
  String sourceField() {
    return textField.isEmpty() ? files.nameField() : textField;
  }

  Operator reading(DocumentFormat format, List<Schema> inputs, StepContext context) {
    Schema input = sourceField().isEmpty() ? Schema.EMPTY : inputs.get(Operator.MAIN);
    DocumentRows rows = new DocumentRows(this, format, input, context);
    return textField.isEmpty()
        ? files.reading(fromFiles(rows, context), inputs, context)
        : fromField(rows, input, context);
  }

  private FileSelection.Reader fromFiles(DocumentRows rows, StepContext context) {
    return new FileSelection.Reader() {
      @Override
      public Schema schema() {
        return rows.schema();
      }

      @Override
      public Schema rejectedSchema() {
        return rows.rejectedSchema();
      }

      @Override
      public List<InputFile> admit(FileList.Found found) {
        if (found.require().isEmpty() && needsFile) {
          List<String> names =
              files.list().entries().stream().map(entry -> context.resolve(entry.name())).toList();
          throw new Failure(
              "found no file to read at "
                  + names
                  + ". Tick \"Do not raise an error if no files\" to allow that.");
        }
        return found.files();
      }

      @Override
      public boolean read(InputFile file, Batch passed, Output out) {
        rows.read(Document.of(file, context), passed, 0, out);
        return rows.wantsMore();
      }
    };
  }

  private Operator fromField(DocumentRows rows, Schema input, StepContext context) {
    InputField documents = new InputField(context.resolve(textField), input, context.conversions());
    String name = Document.nameOf(documents.field());
    return new Operator() {
      @Override
      public Schema schema() {
        return rows.schema();
      }

      @Override
      public Schema rejectedSchema() {
        return rows.rejectedSchema();
      }

      @Override
      public void accept(int port, Batch batch, Output out) {
        TextColumn texts = documents.texts(batch);
        for (int row = 0; row < batch.size() && rows.wantsMore(); row++) {
          Document document =
              holdsUrls
                  ? Document.at(context.resolve(texts.getOrEmpty(row)), context)
                  : Document.of(name, texts, row);
          rows.read(document, batch, row, out);
        }
        rows.flush();
      }
    };
  }
}
