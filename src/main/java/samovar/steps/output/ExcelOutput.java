package samovar.steps.output;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.data.Schema;
import samovar.files.FileNames;
import samovar.files.NamePattern;
import samovar.files.OutputFile;
import samovar.files.excel.SheetColumn;
import samovar.files.excel.SheetOptions;
import samovar.files.excel.SheetWriter;
import samovar.model.Counters;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Step;
import samovar.model.StepContext;

/**
 * Excel writer and Excel output: writes rows to a sheet, and passes them on. A file is xlsx if its
 * extension says so, and otherwise xls.
 *
 * @param fields empty for all fields of the input
 */
public record ExcelOutput(
    Destination destination,
    SheetOptions sheet,
    Titles titles,
    CellRules rules,
    List<SheetField> fields)
    implements Step {
  /**
   * Which files are written.
   *
   * @param numbered whether each name has the number of its part
   * @param rowsPerFile not counting titles; 0 for one file
   * @param writesEmpty whether the file is written even if no row comes
   */
  public record Destination(
      String name,
      NamePattern pattern,
      boolean numbered,
      int rowsPerFile,
      boolean createsFolder,
      boolean writesEmpty,
      boolean addsToResult) {}

  /**
   * Where the titles of the columns are written.
   *
   * @param above the kinds of sheet that get a header
   * @param needRows whether a header is left out if no row comes
   */
  public record Titles(Set<SheetWriter.Origin> above, boolean needRows, boolean below) {}

  /** How values become cells. The formats apply where a field has none. */
  public record CellRules(
      boolean booleansAsText, SheetColumn.Nulls nulls, String numberFormat, String dateFormat) {}

  /** A field to write. The last three name other fields, and may be empty. */
  public record SheetField(
      String name,
      String title,
      String format,
      boolean isFormula,
      String styleCell,
      String titleStyleCell,
      String linkField,
      String commentField,
      String authorField) {
    public static SheetField plain(String name, String format) {
      return new SheetField(name, name, format, false, "", "", "", "", "");
    }
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    return new Writing(inputs.get(Operator.MAIN), context);
  }

  /** The workbooks that the steps of one execution have begun and not published. */
  private record Unfinished(Set<Path> paths) {}

  private final class Writing implements Operator {
    private final Schema schema;
    private final StepContext context;
    private final Set<Path> unfinished;
    private final List<OutputFile> files = new ArrayList<>();

    /** Made at the first row: a file without rows is written whatever fields it names. */
    private @Nullable SheetCells cells;

    private @Nullable SheetWriter writer;
    private int rowsOfFile;

    Writing(Schema schema, StepContext context) {
      this.schema = schema;
      this.context = context;
      unfinished =
          context
              .shared(Unfinished.class, () -> new Unfinished(ConcurrentHashMap.newKeySet()))
              .paths();
      context.own(
          () -> {
            if (writer != null) {
              writer.close();
            }
          });
    }

    @Override
    public Schema schema() {
      return schema;
    }

    @Override
    public void accept(int input, Batch batch, Output out) {
      if (cells == null) {
        cells = new SheetCells(fields, rules, schema, context.conversions());
      }
      List<SheetColumn.Cells> values = cells.of(batch);
      int most = destination.rowsPerFile() > 0 ? destination.rowsPerFile() : Integer.MAX_VALUE;
      for (int row = 0; row < batch.size(); ) {
        if (writer == null || rowsOfFile == most) {
          completeFile();
          writer = open(cells.columns(), true);
        }
        int count = Math.min(batch.size() - row, most - rowsOfFile);
        writer.write(values, row, row + count);
        row += count;
        rowsOfFile += count;
      }
      context.counters().add(Counters.Kind.OUTPUT, batch.size());
      out.emit(batch);
    }

    @Override
    public void finish(Output out) {
      if (writer == null && destination.writesEmpty()) {
        writer = open(SheetCells.titlesOnly(fields), !titles.needRows());
      }
      stopped();
    }

    /**
     * Full parts wait under their partial names, so that a failure leaves no mix of old and new.
     */
    @Override
    public void stopped() {
      completeFile();
      for (OutputFile file : files) {
        file.publish();
        unfinished.remove(file.path());
      }
    }

    private SheetWriter open(List<SheetColumn> columns, boolean mayHaveHeader) {
      if (context.resolve(destination.name()).isBlank()) {
        throw new Failure("no file name is given");
      }
      int part = destination.numbered() ? files.size() : NamePattern.NOT_SPLIT;
      String name =
          destination.pattern().stem(destination.name(), part, context)
              + destination.pattern().suffix(context);
      Path path = FileNames.toPath(name, context.run());
      if (!unfinished.add(path)) {
        throw new Failure(
            "another step or copy is writing "
                + path
                + ", and one would lose its rows. Have this step wait for it.");
      }
      OutputFile file =
          context.own(
              OutputFile.open(
                  path, OutputFile.Mode.REPLACE, destination.createsFolder(), context.run()));
      files.add(file);
      if (destination.addsToResult()) {
        context.result().addFile(path, context.stepName());
      }
      boolean xlsx = name.toLowerCase(Locale.ROOT).matches("(?s).*\\.xls[xm]");
      SheetWriter opened = new SheetWriter(file, xlsx, sheet, columns, context);
      rowsOfFile = 0;
      if (mayHaveHeader && titles.above().contains(opened.origin())) {
        opened.writeTitles();
      }
      return opened;
    }

    private void completeFile() {
      if (writer != null) {
        if (titles.below()) {
          writer.writeTitles();
        }
        writer.complete();
        writer = null;
      }
    }
  }
}
