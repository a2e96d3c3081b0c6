package samovar.files.excel;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Failure;
import samovar.files.InputFile;
import samovar.model.Passwords;
import samovar.model.StepContext;

/** Loads or makes a workbook, and finds or makes the sheet and the row at which writing starts. */
final class PoiSheet {
  final Workbook workbook;
  final Sheet sheet;
  final SheetOptions options;
  final SheetWriter.Origin origin;
  final SheetSpot start;

  /** {@code reused} is the existing file, or null to start a new one. */
  PoiSheet(
      @Nullable Path reused,
      boolean xlsx,
      SheetSpot wanted,
      SheetOptions options,
      StepContext context)
      throws IOException {
    this.options = options;
    String template = context.resolve(options.source().templateFile());
    if (reused != null || !template.isEmpty()) {
      workbook =
          load(
              reused != null ? InputFile.of(reused) : InputFile.named(template, context.run()),
              xlsx);
    } else {
      workbook = WorkbookFactory.create(xlsx);
    }
    Sheet existing = workbook.getSheet(wanted.sheet());
    if (existing != null && options.source().reusesSheet()) {
      sheet = existing;
      origin = reused != null ? SheetWriter.Origin.REUSED : SheetWriter.Origin.TEMPLATE;
    } else {
      sheet = replace(wanted.sheet(), context);
      origin = SheetWriter.Origin.NEW;
    }
    if (options.activates()) {
      select(workbook.getSheetIndex(sheet));
    }
    if (options.password() != null) {
      sheet.protectSheet(Passwords.reveal(options.password(), context));
    }
    start = new SheetSpot(wanted.sheet(), firstRow(wanted.row()), wanted.column());
  }

  /** Moves the rows from this one on down, if that is asked for. */
  void makeRoom(int row, int count) {
    if (options.placement().pushesDown() && count > 0 && row <= sheet.getLastRowNum()) {
      sheet.shiftRows(row, sheet.getLastRowNum(), count);
    }
  }

  private static Workbook load(InputFile file, boolean xlsx) {
    try {
      Workbook loaded = PoiBook.load(file, "");
      if (loaded instanceof HSSFWorkbook == xlsx) {
        throw new IOException(
            "it is not an " + (xlsx ? "xlsx" : "xls") + " file, as the output's extension says");
      }
      return loaded;
    } catch (IOException e) {
      throw Failure.cannot("read " + file.name(), e);
    }
  }

  /** A new sheet, in the place of the one that had its name. */
  private Sheet replace(String name, StepContext context) {
    int active = workbook.getActiveSheetIndex();
    int place = workbook.getSheet(name) == null ? -1 : workbook.getSheetIndex(name);
    Sheet model = modelSheet(context.resolve(options.source().templateSheet()));
    Sheet made =
        model == null ? workbook.createSheet() : workbook.cloneSheet(workbook.getSheetIndex(model));
    if (model != null && options.source().hidesTemplateSheet()) {
      workbook.setSheetHidden(workbook.getSheetIndex(model), true);
    }
    if (place >= 0) {
      workbook.removeSheetAt(place);
    }
    workbook.setSheetName(workbook.getSheetIndex(made), name);
    workbook.setSheetHidden(workbook.getSheetIndex(made), false);
    if (place >= 0) {
      workbook.setSheetOrder(name, place);
    }
    select(workbook.isSheetHidden(active) ? workbook.getSheetIndex(made) : active);
    return made;
  }

  private @Nullable Sheet modelSheet(String name) {
    if (name.isEmpty()
        && options.source().copiesFirstSheet()
        && workbook.getNumberOfSheets() == 0) {
      throw new Failure("it is set to use a template, but names no file with a sheet");
    }
    if (name.isEmpty()) {
      return options.source().copiesFirstSheet() ? workbook.getSheetAt(0) : null;
    }
    Sheet model = workbook.getSheet(name);
    if (model == null) {
      throw new Failure("the workbook has no template sheet " + BadValue.quote(name));
    }
    return model;
  }

  private void select(int index) {
    workbook.setActiveSheet(index);
    workbook.setSelectedTab(index);
  }

  private int firstRow(int wanted) {
    SheetOptions.Placement placement = options.placement();
    if (placement.append() == SheetOptions.Append.ALWAYS) {
      return rowsWithCells();
    }
    if (origin != SheetWriter.Origin.REUSED) {
      return wanted;
    }
    boolean appends = placement.append() == SheetOptions.Append.TO_REUSED_FILE;
    int base = appends ? sheet.getLastRowNum() + 1 : wanted;
    long last = (long) base + placement.offset() + Math.max(0, placement.gap());
    if (last > workbook.getSpreadsheetVersion().getMaxRows()) {
      throw new Failure("the offset and the empty lines lead below the sheet's last row");
    }
    int row = base + placement.offset();
    if (row < 0) {
      throw new Failure("the offset " + placement.offset() + " leads above the sheet's first row");
    }
    makeRoom(row, placement.gap());
    return placement.pushesDown() && !appends ? row : row + placement.gap();
  }

  private int rowsWithCells() {
    int count = 0;
    for (Row row : sheet) {
      count = row.getPhysicalNumberOfCells() > 0 ? row.getRowNum() + 1 : count;
    }
    return count;
  }
}
