package samovar.files.excel;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.poi.common.usermodel.HyperlinkType;
import org.apache.poi.ss.SpreadsheetVersion;
import org.apache.poi.ss.formula.FormulaParseException;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.ClientAnchor;
import org.apache.poi.ss.usermodel.Comment;
import org.apache.poi.ss.usermodel.CreationHelper;
import org.apache.poi.ss.usermodel.Hyperlink;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.util.CellUtil;
import org.apache.poi.xssf.streaming.SXSSFWorkbook;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import samovar.data.BadValue;
import samovar.files.OutputFile;
import samovar.model.Log;
import samovar.model.StepContext;

/** A sheet of a workbook that is held in memory, and written when it is complete. */
final class PoiGrid implements Grid {
  private static final int WIDTH_UNITS_PER_CHARACTER = 256;

  private final OutputFile file;
  private final PoiSheet target;
  private final List<SheetColumn> columns;
  private final Log log;
  private final PoiStyles styles;
  private final Serials serials;
  private final boolean xlsx;
  private final PoiTemporaries temporaries;
  private final Workbook workbook;
  private final Sheet sheet;
  private boolean keptStyle;

  PoiGrid(OutputFile file, PoiSheet target, List<SheetColumn> columns, StepContext context)
      throws IOException {
    this.file = file;
    this.target = target;
    this.columns = columns;
    log = context.log();
    styles = new PoiStyles(target, columns, context);
    serials = PoiBook.serialsOf(target.workbook);
    xlsx = target.workbook.getSpreadsheetVersion() == SpreadsheetVersion.EXCEL2007;
    boolean streams =
        xlsx
            && target.options.streams()
            && !target.options.recalculates()
            && target.start.row() > target.sheet.getLastRowNum();
    temporaries = new PoiTemporaries(context.run().spill());
    workbook =
        streams
            ? temporaries.during(() -> new SXSSFWorkbook((XSSFWorkbook) target.workbook))
            : target.workbook;
    sheet = workbook.getSheet(target.start.sheet());
  }

  @Override
  public SheetWriter.Origin origin() {
    return target.origin;
  }

  @Override
  public int firstRow() {
    return target.start.row();
  }

  @Override
  public Serials serials() {
    return serials;
  }

  @Override
  public void startRows(int row, int count) {
    target.makeRoom(row, count);
  }

  @Override
  public void title(int row, int field) {
    Cell cell = cellAt(row, field);
    if (!keptStyle) {
      styles.styleTitle(cell, field);
    }
    cell.setCellValue(columns.get(field).title());
  }

  /** As in Kettle, a null leaves what a template has in the cell. */
  @Override
  public void blank(int row, int field) {
    styledCell(row, field);
  }

  @Override
  public void text(int row, int field, String value) {
    if (columns.get(field).kind() != SheetColumn.Kind.FORMULA) {
      emptiedCell(row, field).setCellValue(xlsx ? XlsxText.escape(value) : value);
    } else if (!value.isBlank()) {
      try {
        emptiedCell(row, field).setCellFormula(value.startsWith("=") ? value.substring(1) : value);
      } catch (FormulaParseException e) {
        throw new BadValue(
            columns.get(field).title(),
            BadValue.quote(value) + " is not a formula: " + e.getMessage());
      }
    }
  }

  @Override
  public void number(int row, int field, double value) {
    emptiedCell(row, field).setCellValue(value);
  }

  @Override
  public void truth(int row, int field, boolean value) {
    emptiedCell(row, field).setCellValue(value);
  }

  /** Adds the link and the comment to the cell that was written last. */
  void annotate(int row, int field, SheetColumn.Cells cells, int index) {
    Cell cell = CellUtil.getCell(CellUtil.getRow(row, sheet), target.start.column() + field);
    if (cells.links() != null && !cells.links().isNullOrEmpty(index)) {
      link(cell, cells.links().getOrEmpty(index), field);
    }
    if (cells.comments() != null && !cells.comments().isNullOrEmpty(index)) {
      String author = cells.authors() == null ? "Kettle PDI" : cells.authors().getOrEmpty(index);
      comment(cell, cells.comments().getOrEmpty(index), author);
    }
  }

  @Override
  public void endRows(int row, int count, int[] widths) {}

  @Override
  public void complete(int[] widths) throws IOException {
    for (int field = 0; field < widths.length; field++) {
      if (widths[field] > 0) {
        sheet.setColumnWidth(
            target.start.column() + field, WIDTH_UNITS_PER_CHARACTER * widths[field]);
      }
    }
    if (target.options.recalculates()) {
      recalculate();
    }
    OutputStream stream = new BufferedOutputStream(file.stream());
    temporaries
        .during(
            () -> {
              workbook.write(stream);
              return stream;
            })
        .flush();
  }

  @Override
  public void close() throws IOException {
    workbook.close();
  }

  private void recalculate() {
    workbook.setForceFormulaRecalculation(true);
    try {
      workbook.getCreationHelper().createFormulaEvaluator().evaluateAll();
    } catch (RuntimeException e) {
      // POI lacks some functions, and cannot follow links to other files.
      log.warn("some formulas get their results only when the file is opened: " + e.getMessage());
    }
  }

  private void link(Cell cell, String address, int field) {
    HyperlinkType type = HyperlinkType.FILE;
    if (address.matches("(?s)(https?|ftp):.*")) {
      type = HyperlinkType.URL;
    } else if (address.startsWith("mailto:")) {
      type = HyperlinkType.EMAIL;
    } else if (address.startsWith("'")) {
      type = HyperlinkType.DOCUMENT;
    }
    Hyperlink link = workbook.getCreationHelper().createHyperlink(type);
    try {
      link.setAddress(address);
    } catch (IllegalArgumentException e) {
      throw new BadValue(
          columns.get(field).title(),
          "the link " + BadValue.quote(address) + " is not a valid URI");
    }
    cell.setHyperlink(link);
    if (!keptStyle) {
      styles.styleLink(cell);
    }
  }

  private void comment(Cell cell, String text, String author) {
    CreationHelper helper = workbook.getCreationHelper();
    ClientAnchor anchor = helper.createClientAnchor();
    anchor.setCol1(cell.getColumnIndex());
    anchor.setRow1(cell.getRowIndex());
    anchor.setCol2(cell.getColumnIndex() + 2);
    anchor.setRow2(cell.getRowIndex() + 3);
    cell.removeCellComment();
    Comment comment = sheet.createDrawingPatriarch().createCellComment(anchor);
    comment.setString(helper.createRichTextString(text));
    comment.setAuthor(author);
    cell.setCellComment(comment);
  }

  /** A value that is set on a formula would only be its last result, and be lost. */
  private Cell emptiedCell(int row, int field) {
    Cell cell = styledCell(row, field);
    cell.setBlank();
    return cell;
  }

  private Cell styledCell(int row, int field) {
    Cell cell = cellAt(row, field);
    if (!keptStyle) {
      styles.styleValue(cell, field);
    }
    return cell;
  }

  /** A new row of a streamed sheet pushes an old one out to a temporary file. */
  private Row rowAt(int index) {
    try {
      return CellUtil.getRow(index, sheet);
    } catch (IllegalStateException e) {
      if (e.getCause() instanceof IOException cause) {
        throw temporaries.spill().cannotWrite(cause);
      }
      throw e;
    }
  }

  private Cell cellAt(int index, int field) {
    Row row = rowAt(index);
    Cell existing = row.getCell(target.start.column() + field);
    keptStyle = existing != null && target.options.styling().keepsExisting();
    return existing != null ? existing : row.createCell(target.start.column() + field);
  }
}
