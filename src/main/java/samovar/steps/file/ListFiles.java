package samovar.steps.file;

import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Schema;
import samovar.files.FileList;
import samovar.files.FileRows;
import samovar.files.FileSelection;
import samovar.files.InputFile;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.steps.Source;

/**
 * Gives a row for each file or folder that a search finds. It serves Get file names and Get
 * subfolder names.
 *
 * @param search null to search {@code list}; otherwise each input row starts a search, and its
 *     fields lead the rows of that search
 * @param toleratesNone whether required files may be missing when nothing at all is found
 * @param limit 0 for none
 */
public record ListFiles(
    Listing listing,
    FileList.Kind kind,
    FileList list,
    @Nullable SearchFields search,
    boolean toleratesNone,
    String rowNumberField,
    long limit,
    boolean addsToResult)
    implements Step {
  /** The input fields that say where to search. The masks may be empty. */
  public record SearchFields(String name, String mask, String exclusion, boolean subfolders) {}

  @Override
  public boolean readsFiles() {
    return true;
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema input = search == null ? Schema.EMPTY : inputs.get(Operator.MAIN);
    FileRows rows =
        new FileRows(
            input,
            listing.fields(),
            new FileRows.Extras("", rowNumberField, false, limit, List.of()),
            context);
    if (search == null) {
      return new Source(
          rows.schema(),
          out -> {
            FileList.Found found = list.find(kind, context);
            add(
                toleratesNone && found.files().isEmpty() ? List.of() : found.require(),
                FileSelection.NO_FIELDS,
                rows,
                context,
                out);
            rows.flush(out);
          });
    }
    NameField names = new NameField(search.name(), input, context);
    BiFunction<Batch, Integer, String> masks = NameField.optional(search.mask(), input, context);
    BiFunction<Batch, Integer, String> exclusions =
        NameField.optional(search.exclusion(), input, context);
    boolean subfolders = search.subfolders();
    return new Operator() {
      @Override
      public Schema schema() {
        return rows.schema();
      }

      @Override
      public void accept(int source, Batch batch, Output out) {
        for (int row = 0; row < batch.size() && rows.wantsMore(); row++) {
          FileList.Entry entry =
              new FileList.Entry(
                  names.orEmpty(batch, row),
                  masks.apply(batch, row),
                  exclusions.apply(batch, row),
                  false,
                  subfolders);
          add(
              new FileList(List.of(entry)).find(kind, context).files(),
              batch.slice(row, row + 1),
              rows,
              context,
              out);
        }
        rows.flush(out);
      }
    };
  }

  private void add(
      List<InputFile> files, Batch passed, FileRows rows, StepContext context, Output out) {
    for (InputFile file : files) {
      if (rows.wantsMore() && (listing == Listing.FILE_NAMES || file.isFolder())) {
        rows.start(file, passed);
        rows.add(listing.valuesOf(file), out);
        if (addsToResult) {
          file.addToResult(context);
        }
      }
    }
  }
}
