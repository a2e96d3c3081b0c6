package samovar.talend.runtime.excel;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.files.InputFile;
import samovar.files.excel.Book;
import samovar.files.excel.Books;
import samovar.model.StepContext;
import samovar.talend.row.BatchReader;
import samovar.talend.row.Row;
import samovar.talend.row.RowParser;
import samovar.talend.runtime.JobRun;
import samovar.talend.runtime.Lane;
import samovar.talend.runtime.RowInput;
import samovar.talend.runtime.file.Producer;

/** The rows of tFileInputExcel, which are read on a thread of their own. */
public final class ExcelReader implements RowInput {
  private final Map<String, Object> globalMap;
  private final String sheetKey;
  private final String name;
  private final int width;
  private final Lane lane;
  private @Nullable String problem;
  private String sheet = "";

  /**
   * Starts reading.
   *
   * @param source a file's name or a stream
   * @param datePatterns for the text columns that have their own form of dates
   */
  public ExcelReader(
      JobRun job,
      String component,
      @Nullable Object source,
      String password,
      SheetRange range,
      RowParser parser,
      CellStyle style,
      Map<String, String> datePatterns) {
    if (range.firstColumn() < 1) {
      throw new Failure("the first column is " + range.firstColumn() + ", and they count from 1");
    }
    globalMap = job.globalMap();
    sheetKey = component + "_CURRENT_SHEET";
    name = source instanceof InputStream ? "the stream" : job.path(source).toString();
    if (!(source instanceof InputStream) && !Files.exists(job.path(source))) {
      throw new Failure(name + " (No such file or directory)");
    }
    width = parser.size();
    List<Field> fields = new ArrayList<>();
    for (int column = 0; column < width; column++) {
      fields.add(parser.column(column).attribute().toField());
    }
    fields.addAll(SheetWalk.EXTRA_FIELDS);
    CellValues cells = new CellValues(parser, style, datePatterns, job.conversions());
    Producer.Reader reader =
        (context, rows) -> {
          try (Book book =
              Books.open(
                  fileOf(source, job, context),
                  password,
                  style.isXls(),
                  style == CellStyle.EVENTS_WITH_READINGS,
                  context.run().spill())) {
            new SheetWalk(range, parser, cells, rows).read(book, name);
          } catch (IOException e) {
            throw Failure.cannot("read " + name, e);
          }
        };
    lane = Lane.source(job, component, new Producer(new Schema(fields), reader));
  }

  @Override
  public boolean next(Row row) {
    if (!lane.next(row)) {
      return false;
    }
    BatchReader extras = lane.reader();
    problem = extras.skipNull() ? null : extras.nextText();
    String current = extras.nextText();
    if (!current.equals(sheet)) {
      sheet = current;
      globalMap.put(sheetKey, sheet);
    }
    return true;
  }

  @Override
  public @Nullable String problem() {
    return problem;
  }

  @Override
  public String place() {
    return name + ", sheet '" + sheet + "', row " + lane.reader().get(width + SheetWalk.ROW);
  }

  @Override
  public void close() {
    lane.close();
  }

  /** A workbook is not read from start to end, so a stream is copied to a file. */
  private static InputFile fileOf(@Nullable Object source, JobRun job, StepContext context)
      throws IOException {
    if (!(source instanceof InputStream stream)) {
      return InputFile.of(job.path(source));
    }
    Path copy = context.run().spill().temporaryFile(".book");
    context.own(() -> Files.deleteIfExists(copy));
    try (OutputStream target = Files.newOutputStream(copy)) {
      stream.transferTo(target);
    }
    return InputFile.of(copy);
  }
}
