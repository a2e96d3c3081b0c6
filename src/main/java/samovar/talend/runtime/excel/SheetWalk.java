package samovar.talend.runtime.excel;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Type;
import samovar.files.excel.Book;
import samovar.files.excel.SheetRow;
import samovar.talend.row.RowParser;

/** One pass over the chosen rows of a workbook. */
final class SheetWalk {
  // What follows the columns in each row that it gives.
  static final int PROBLEM = 0;
  static final int SHEET = 1;
  static final int ROW = 2;
  static final List<Field> EXTRA_FIELDS =
      List.of(
          Field.of("$problem", Type.STRING),
          Field.of("$sheet", Type.STRING),
          Field.of("$row", Type.INTEGER));

  private final SheetRange range;
  private final RowParser parser;
  private final CellValues cells;
  private final Consumer<@Nullable Object[]> rows;
  private final int width;
  private final SheetRow row;
  private final SheetRow emptyRow;

  /** The rows that may yet turn out to be the footer. */
  private final Deque<@Nullable Object[]> held = new ArrayDeque<>();

  private String sheet = "";
  private int nextIndex;
  private long passed;
  private long given;
  private boolean stopped;

  SheetWalk(
      SheetRange range, RowParser parser, CellValues cells, Consumer<@Nullable Object[]> rows) {
    this.range = range;
    this.parser = parser;
    this.cells = cells;
    this.rows = rows;
    width = range.width(parser.size());
    row = new SheetRow(range.firstColumn() - 1, parser.size());
    emptyRow = new SheetRow(0, parser.size());
  }

  void read(Book book, String file) throws IOException {
    for (int index : range.among(book.sheetNames(), file)) {
      if (range.eachSheet()) {
        held.clear();
        passed = 0;
        given = 0;
        stopped = false;
      }
      sheet = book.sheetNames().get(index);
      nextIndex = 0;
      if (wantsMore()) {
        book.read(index, row, this::takeUpTo);
      }
    }
  }

  private boolean wantsMore() {
    return !stopped && given != range.limit();
  }

  private boolean takeUpTo(int index) {
    if (range.skipsAbsentRows()) {
      nextIndex = index;
    }
    for (; nextIndex <= index && wantsMore(); nextIndex++) {
      if (passed++ >= range.header()) {
        take(nextIndex == index ? row : emptyRow);
      }
    }
    return wantsMore();
  }

  /** An empty row that ends the reading is held too, as one without values. */
  private void take(SheetRow found) {
    boolean ends =
        range.endsAtEmptyRow()
            && IntStream.range(0, width).allMatch(cell -> CellValues.isEmpty(found, cell));
    held.add(ends ? new Object[0] : valuesOf(found));
    if (held.size() > range.footer()) {
      @Nullable Object[] due = held.remove();
      stopped = due.length == 0;
      if (!stopped) {
        rows.accept(due);
        given++;
      }
    }
  }

  private @Nullable Object[] valuesOf(SheetRow found) {
    int columns = parser.size();
    @Nullable Object[] values = new Object[columns + EXTRA_FIELDS.size()];
    for (int cell = 0; cell < columns; cell++) {
      try {
        values[cell] = cells.of(cell < width ? found : emptyRow, cell);
      } catch (Failure bad) {
        values[columns + PROBLEM] = bad.getMessage();
      }
    }
    values[columns + SHEET] = sheet;
    values[columns + ROW] = nextIndex + 1L;
    return values;
  }
}
