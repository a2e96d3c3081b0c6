package samovar.steps.file;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.data.Schema;
import samovar.files.FileChanges;
import samovar.files.FileNames;
import samovar.files.InputFile;
import samovar.files.ZipWriter;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.steps.RowAction;

/**
 * Packs the file that each row names into the archive that it names.
 *
 * @param addsEntries whether an archive that exists is added to; otherwise each row replaces it
 * @param keepsFolders whether an entry is named by its file's path, less that in {@code
 *     baseFolderField}
 */
public record ZipFiles(
    String sourceField,
    String archiveField,
    boolean addsEntries,
    boolean keepsFolders,
    String baseFolderField,
    Afterwards afterwards,
    String moveToField,
    boolean createsFolder,
    boolean addsToResult)
    implements Step {

  /** What becomes of a file once its archive is written. */
  public enum Afterwards {
    NOTHING,
    MOVE,
    DELETE
  }

  @Override
  public boolean readsFiles() {
    return true;
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    return new Packing(inputs.get(Operator.MAIN), context);
  }

  /**
   * Neighbouring rows for one archive are packed together, so that it is not rewritten for each.
   */
  private final class Packing implements Operator {
    private static final String ERROR_CODE = "ZipFile001";

    private final Schema schema;
    private final StepContext context;
    private final NameField sources;
    private final NameField archives;
    private final BiFunction<Batch, Integer, String> baseFolders;
    private final @Nullable NameField moveTo;
    private @Nullable ZipWriter archive;

    Packing(Schema schema, StepContext context) {
      this.schema = schema;
      this.context = context;
      sources = new NameField(sourceField, schema, context);
      archives = new NameField(archiveField, schema, context);
      baseFolders = NameField.optional(keepsFolders ? baseFolderField : "", schema, context);
      moveTo = afterwards == Afterwards.MOVE ? new NameField(moveToField, schema, context) : null;
    }

    @Override
    public Schema schema() {
      return schema;
    }

    @Override
    public void accept(int input, Batch batch, Output out) {
      RowAction packing = new RowAction(schema, ERROR_CODE, context, this::pack);
      RowAction clearing = new RowAction(schema, ERROR_CODE, context, this::clearAway);
      boolean[] packed = new boolean[batch.size()];
      for (int from = 0; from < batch.size(); ) {
        int to = endOfArchive(batch, from);
        try {
          for (int row = from; row < to; row++) {
            packed[row] = packing.succeeds(batch, row, out);
          }
          if (archive != null) {
            archive.publish();
          }
        } finally {
          closeArchive();
        }
        for (; from < to; from++) {
          packed[from] = packed[from] && clearing.succeeds(batch, from, out);
        }
      }
      out.emit(batch.filter(row -> packed[row]));
    }

    private int endOfArchive(Batch batch, int from) {
      int to = from + 1;
      while (addsEntries
          && to < batch.size()
          && archives.orEmpty(batch, to).equals(archives.orEmpty(batch, from))) {
        to++;
      }
      return to;
    }

    private void pack(Batch batch, int row) {
      InputFile source = FileChanges.existingFile(sources.required(batch, row), context.run());
      if (!source.isReadable()) {
        throw new Failure("cannot read " + source.name() + ": permission denied");
      }
      Path path = FileNames.toPath(archives.required(batch, row), context.run());
      if (archive == null) {
        archive = new ZipWriter(path, addsEntries, createsFolder, context.run());
      }
      String base = baseFolders.apply(batch, row);
      String name =
          !keepsFolders
              ? source.shortName()
              : base.isEmpty()
                  ? source.name()
                  : source.name().replace(base.replace('\\', '/') + "/", "");
      if (!archive.add(name, source) && afterwards == Afterwards.DELETE) {
        context
            .guard()
            .trip(
                new Failure(
                    path
                        + " has an entry '"
                        + name
                        + "' already, so "
                        + source.name()
                        + " would be deleted without being packed."));
      }
      if (addsToResult) {
        context.result().addFile(path, context.stepName());
      }
    }

    private void clearAway(Batch batch, int row) {
      InputFile source = InputFile.named(sources.required(batch, row), context.run());
      if (moveTo != null) {
        FileChanges.move(
            source,
            FileNames.toPath(moveTo.required(batch, row), context.run())
                .resolve(source.shortName()),
            true,
            context.run());
      } else if (afterwards == Afterwards.DELETE) {
        FileChanges.delete(source);
      }
    }

    private void closeArchive() {
      if (archive != null) {
        archive.close();
        archive = null;
      }
    }
  }
}
