package samovar.steps.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import samovar.data.BadValue;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Column;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.LongColumn;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.files.FileField;
import samovar.files.FileList;
import samovar.files.FileSelection;
import samovar.files.InputFile;
import samovar.files.excel.Book;
import samovar.files.excel.Books;
import samovar.files.excel.SheetRow;
import samovar.model.Counters;
import samovar.model.Output;
import samovar.model.Passwords;
import samovar.model.StepContext;

/** Reads the files of one copy of an {@link ExcelInput}. */
final class WorkbookReader implements FileSelection.Reader {
  private final ExcelInput step;
  private final ExcelInput.ExtraFields extra;
  private final StepContext context;
  private final List<CellConverter> converters;
  private final InputErrors errors;
  private final Repeats repeats;
  private final BatchBuilder cells;
  private final Schema schema;
  private long taken;
  private long emitted;

  WorkbookReader(ExcelInput step, StepContext context) {
    this.step = step;
    this.extra = step.extra();
    this.context = context;
    converters =
        step.fields().stream()
            .map(field -> new CellConverter(field.field(), step.strict(), context))
            .toList();
    errors = new InputErrors(step.errors(), UTF_8, context);
    repeats = new Repeats(step.fields().stream().map(ExcelInput.CellField::repeats).toList(), true);
    cells = new BatchBuilder(new Schema(converters.stream().map(CellConverter::field).toList()));
    List<Field> named =
        Stream.of(
                Field.of(extra.fileName(), Type.STRING).withSize(250, -1),
                Field.of(extra.sheetName(), Type.STRING).withSize(250, -1),
                Field.of(extra.sheetRow(), Type.INTEGER).withSize(10, 0),
                Field.of(extra.rowNumber(), Type.INTEGER).withSize(10, 0))
            .filter(field -> !field.name().isEmpty())
            .toList();
    schema = cells.schema().plus(named).plus(FileField.fields(extra.aboutFile(), context));
  }

  @Override
  public Schema schema() {
    return schema;
  }

  @Override
  public List<InputFile> admit(FileList.Found found) {
    return found.files().isEmpty() ? found.require() : errors.admit(found);
  }

  @Override
  public boolean read(InputFile file, Batch passed, Output out) {
    String password = Passwords.reveal(step.password(), context);
    try (Book book = Books.open(file, password, step.asJxl(), context.run().spill())) {
      for (ExcelInput.Sheet wanted : step.sheets()) {
        List<String> names = book.sheetNames();
        int[] found =
            IntStream.range(0, names.size())
                .filter(
                    i -> wanted.name().isEmpty() || wanted.name().equalsIgnoreCase(names.get(i)))
                .toArray();
        if (found.length == 0) {
          context.log().warn(file.name() + " has no sheet '" + wanted.name() + "', only " + names);
        }
        for (int i = 0; i < found.length && !isFull(); i++) {
          SheetPass pass = new SheetPass(file, names.get(found[i]), wanted, out);
          book.read(found[i], pass.row, pass);
          pass.endSheet();
        }
      }
    } catch (IOException e) {
      throw Failure.cannot("read " + file.name(), e);
    }
    errors.endFile();
    context.counters().add(Counters.Kind.WORK_DONE, file.size());
    return !isFull();
  }

  private boolean isFull() {
    return step.limit() > 0 && taken >= step.limit();
  }

  private final class SheetPass implements Book.RowHandler {
    private final InputFile file;
    private final String sheet;
    private final Output out;
    private final SheetRow row;
    private final SheetRow emptyRow;
    private final BitSet dropped = new BitSet();
    private LongColumn.Builder sheetRows = new LongColumn.Builder(Type.INTEGER, 0);
    private long next;

    SheetPass(InputFile file, String sheet, ExcelInput.Sheet start, Output out) {
      this.file = file;
      this.sheet = sheet;
      this.out = out;
      row = new SheetRow(start.startColumn(), converters.size());
      emptyRow = new SheetRow(0, converters.size());
      next = Math.max(0, start.startRow() + (step.rows().hasHeader() ? 1L : 0));
    }

    @Override
    public boolean accept(int index) {
      context.cancellation().check();
      boolean wantsMore = true;
      for (; next <= index && wantsMore; next++) {
        wantsMore = offer(next == index ? row : emptyRow) && !isFull();
      }
      return wantsMore;
    }

    void endSheet() {
      flush();
      repeats.forget();
    }

    /** Returns whether the sheet goes on. */
    private boolean offer(SheetRow values) {
      boolean stops = values.isEmpty() && step.rows().stopsAtEmpty();
      if (stops) {
        endSheet();
      }
      if (!values.isEmpty() || !step.rows().skipsEmpty()) {
        add(values);
      }
      return !stops;
    }

    private void add(SheetRow values) {
      boolean good = true;
      for (int cell = 0; cell < converters.size(); cell++) {
        try {
          converters.get(cell).checkKind(values, cell);
        } catch (BadValue problem) {
          reportIf(good, problem, cell);
          good = false;
        }
        try {
          converters.get(cell).add(values, cell, cells.column(cell));
        } catch (BadValue problem) {
          reportIf(good, problem, cell);
          good = false;
          cells.column(cell).add(null);
        }
      }
      if (good || !step.errors().skipsRow()) {
        taken++;
      } else {
        dropped.set(cells.size());
      }
      sheetRows.addLong(next + 1);
      cells.endRow();
      if (cells.isFull(context.batchRows())) {
        flush();
      }
    }

    /** Only the first problem of a row is reported. */
    private void reportIf(boolean first, BadValue problem, int cell) {
      if (first) {
        String place =
            file.name() + ", sheet '" + sheet + "', cell " + row.columnName(cell) + (next + 1);
        boolean isTitle =
            row.kind(cell) == SheetRow.Kind.TEXT
                && row.text(cell).strip().equalsIgnoreCase(problem.field());
        Failure cause =
            isTitle
                ? new Failure(
                    "this is the header. Say that the sheet has one, and set its start row to "
                        + next
                        + ".")
                : problem;
        errors.badRow(place, cause, file.shortName() + "_" + sheet, next + 1);
      }
    }

    private void flush() {
      int[] kept = IntStream.range(0, cells.size()).filter(i -> !dropped.get(i)).toArray();
      int size = kept.length;
      Batch batch = cells.build();
      List<Column> more = new ArrayList<>();
      if (!extra.fileName().isEmpty()) {
        more.add(Column.repeat(Type.STRING, file.name(), size));
      }
      if (!extra.sheetName().isEmpty()) {
        more.add(Column.repeat(Type.STRING, sheet, size));
      }
      if (!extra.sheetRow().isEmpty()) {
        more.add(sheetRows.build().select(kept, size));
      }
      if (!extra.rowNumber().isEmpty()) {
        more.add(LongColumn.counting(emitted + 1, 1, size));
      }
      more.addAll(FileField.columns(extra.aboutFile(), file, size));
      batch = repeats.fill(dropped.isEmpty() ? batch : batch.select(kept, size));
      dropped.clear();
      sheetRows = new LongColumn.Builder(Type.INTEGER, size);
      emitted += size;
      context.counters().add(Counters.Kind.INPUT, size);
      out.emit(batch.plus(schema, more.toArray(new Column[0])));
    }
  }
}
