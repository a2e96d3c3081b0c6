package samovar.files;

import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.TextColumn;
import samovar.model.Counters;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.StepContext;
import samovar.spill.BatchStore;

/**
 * Which files a step reads.
 *
 * @param nameField if not empty, the input field that names the files in place of the list
 * @param passesFields whether each row starts with the fields of the input row that named its file
 */
public record FileSelection(
    FileList list, String nameField, boolean passesFields, boolean addsToResult) {
  /** The passed row of a step that passes nothing. */
  public static final Batch NO_FIELDS = new Batch(Schema.EMPTY, 1);

  /** The part of a step that turns files into rows. */
  public interface Reader {
    /**
     * The fields of the output, the {@linkplain #passedFields passed ones} included; null if a file
     * will tell.
     */
    @Nullable Schema schema();

    default @Nullable Schema rejectedSchema() {
      return schema();
    }

    /** Chooses the files to read from what the list gave. */
    default List<InputFile> admit(FileList.Found found) {
      return found.require();
    }

    /**
     * Reads one file, and returns whether more are wanted.
     *
     * @param passed one row, of the passed fields
     */
    boolean read(InputFile file, Batch passed, Output out);
  }

  public Schema passedFields(List<Schema> inputs) {
    return passesFields && !nameField.isEmpty() ? inputs.get(Operator.MAIN) : Schema.EMPTY;
  }

  /** The operator of a step that reads these files. It starts when all their names are known. */
  public Operator reading(Reader reader, List<Schema> inputs, StepContext context) {
    return new Reading(this, reader, inputs, context);
  }

  /** The files of the list that the reader admits. */
  public List<InputFile> listed(Reader reader, StepContext context) {
    List<InputFile> files = reader.admit(list.find(context));
    if (files.isEmpty()) {
      List<String> names =
          list.entries().stream().map(entry -> context.resolve(entry.name())).toList();
      context.log().warn("found no file to read at " + names);
    }
    return files;
  }

  private static final class Reading implements Operator {

    private final FileSelection selection;
    private final Reader reader;
    private final StepContext context;
    private final BatchStore naming;
    private final int nameIndex;
    private boolean wantsMore = true;

    Reading(FileSelection selection, Reader reader, List<Schema> inputs, StepContext context) {
      this.selection = selection;
      this.reader = reader;
      this.context = context;
      String nameField = context.resolve(selection.nameField());
      nameIndex = nameField.isEmpty() ? -1 : inputs.get(MAIN).indexOf(nameField);
      naming = context.own(new BatchStore(context.run().spill()));
    }

    @Override
    public @Nullable Schema schema() {
      return reader.schema();
    }

    @Override
    public @Nullable Schema rejectedSchema() {
      return reader.rejectedSchema();
    }

    @Override
    public void accept(int input, Batch batch, Output out) {
      if (nameIndex >= 0) {
        naming.add(batch);
      }
    }

    @Override
    public void finish(Output out) {
      if (nameIndex < 0) {
        read(selection.listed(reader, context), NO_FIELDS, out);
      }
      naming.drain(batch -> readNamed(batch, out));
    }

    private void readNamed(Batch batch, Output out) {
      Field field = batch.schema().field(nameIndex);
      TextColumn names = context.conversions().printer(field).printAll(batch.column(nameIndex));
      for (int row = 0; row < batch.size() && wantsMore; row++) {
        InputFile named = InputFile.named(context.resolve(names.getOrEmpty(row)), context);
        read(
            named.isFolder()
                ? FileList.search(named, true, FileList.Kind.FILES::admits)
                : List.of(named),
            selection.passesFields() ? batch.slice(row, row + 1) : NO_FIELDS,
            out);
      }
    }

    private void read(List<InputFile> files, Batch passed, Output out) {
      long bytes = files.stream().mapToLong(InputFile::size).sum();
      context.counters().add(Counters.Kind.WORK_TOTAL, bytes);
      for (int i = 0; i < files.size() && wantsMore; i++) {
        context.cancellation().check();
        if (selection.addsToResult()) {
          files.get(i).addToResult(context);
        }
        wantsMore = reader.read(files.get(i), passed, out);
      }
    }
  }
}
