package samovar.steps.input;

import java.util.List;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.files.Compression;
import samovar.files.FileField;
import samovar.files.FileSelection;
import samovar.files.text.LineLayout;
import samovar.model.Operator;
import samovar.model.Split;
import samovar.model.Step;
import samovar.model.StepContext;

/**
 * Text file input: delimited or fixed-width lines, whose columns go to the fields by position.
 *
 * @param legacy whether it is Kettle's deprecated type, which differs in details
 */
public record TextFileInput(
    FileSelection files,
    Compression compression,
    String encoding,
    Columns columns,
    LineLayout layout,
    List<TextField> fields,
    ErrorPolicy errors,
    BadFiles badFiles,
    ExtraFields extra,
    boolean legacy)
    implements Step {
  /** How a line is split. */
  public sealed interface Columns {}

  /** At a separator. */
  public record Delimited(String separator, String enclosure, String escape) implements Columns {}

  /** At the position and length of each field. */
  public record Fixed(boolean countsBytes) implements Columns {}

  /**
   * A field of the file.
   *
   * @param position where it starts in a fixed-width line
   * @param repeats whether a null takes the value above it
   */
  public record TextField(
      Field field, int position, String nullMarker, String defaultText, boolean repeats) {}

  /**
   * What happens to a file that cannot be opened.
   *
   * @param nameField for the error hop, like {@code messageField}; either may be empty
   */
  public record BadFiles(boolean skipped, String nameField, String messageField) {}

  /** The names of the fields that follow those of the file, each empty if it is not wanted. */
  public record ExtraFields(
      String errorCount,
      String errorFields,
      String errorText,
      String fileName,
      String rowNumber,
      boolean numbersByFile,
      List<FileField> aboutFile) {}

  @Override
  public boolean readsFiles() {
    return true;
  }

  @Override
  public void prepare(StepContext context) {
    if (columns instanceof Delimited delimited && delimited.separator().isEmpty()) {
      throw new Failure("no separator is given");
    }
    for (TextField field : fields) {
      if (columns instanceof Fixed && (field.position() < 0 || field.field().length() < 0)) {
        throw new Failure(
            "the fixed-width field '" + field.field().name() + "' needs a position and a length");
      }
    }
  }

  @Override
  public Split split() {
    return TextFileParts.of(this);
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    return files.reading(
        new TextFileReader(this, files.passedFields(inputs), context), inputs, context);
  }
}
