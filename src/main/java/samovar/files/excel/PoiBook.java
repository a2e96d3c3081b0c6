package samovar.files.excel;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.OldFileFormatException;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.Date1904Support;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import samovar.data.convert.WallClock;
import samovar.files.InputFile;

/** An xls file, or an encrypted xlsx file. It is held in memory. */
final class PoiBook implements Book {
  private static final double SECONDS_PER_DAY = 86_400;

  private final Workbook workbook;
  private final Serials serials;
  private final boolean asJxl;

  /** By the index of the style. POI would work it out again for each cell. */
  private final Map<Short, CellFormat> formats = new HashMap<>();

  private PoiBook(Workbook workbook, boolean asJxl) {
    this.workbook = workbook;
    this.serials = serialsOf(workbook);
    this.asJxl = asJxl;
  }

  static Book open(InputFile file, String password, boolean asJxl) throws IOException {
    return new PoiBook(load(file, password), asJxl);
  }

  static Workbook load(InputFile file, String password) throws IOException {
    try (InputStream stream = new BufferedInputStream(file.open())) {
      return WorkbookFactory.create(stream, password.isEmpty() ? null : password);
    } catch (EncryptedDocumentException e) {
      throw new IOException("the workbook is encrypted, and the step lacks its password", e);
    } catch (OldFileFormatException e) {
      throw new IOException(
          "the workbook is in the format of Excel 95 or older. Save it as xlsx.", e);
    } catch (RuntimeException e) {
      // POI reports damage with exceptions of many kinds.
      throw new IOException("the workbook is damaged: " + e.getMessage(), e);
    }
  }

  static Serials serialsOf(Workbook workbook) {
    return Serials.of(
        workbook instanceof HSSFWorkbook xls
            ? xls.getInternalWorkbook().isUsing1904DateWindowing()
            : ((Date1904Support) workbook).isDate1904());
  }

  @Override
  public List<String> sheetNames() {
    return IntStream.range(0, workbook.getNumberOfSheets())
        .mapToObj(workbook::getSheetName)
        .toList();
  }

  @Override
  public void read(int sheet, SheetRow row, RowHandler handler) {
    for (Row cells : workbook.getSheetAt(sheet)) {
      row.clear();
      cells.forEach(cell -> copy(cell, row));
      if (!handler.accept(cells.getRowNum())) {
        return;
      }
    }
  }

  @Override
  public void close() throws IOException {
    workbook.close();
  }

  private void copy(Cell cell, SheetRow row) {
    int column = cell.getColumnIndex();
    boolean computed = cell.getCellType() == CellType.FORMULA;
    if (computed) {
      row.setComputed(column);
    }
    switch (computed ? cell.getCachedFormulaResultType() : cell.getCellType()) {
      case STRING -> row.setText(column, cell.getStringCellValue());
      case BOOLEAN -> row.set(column, SheetRow.Kind.BOOLEAN, cell.getBooleanCellValue() ? 1 : 0);
      case NUMERIC -> {
        CellFormat format = formatOf(cell.getCellStyle());
        double number = cell.getNumericCellValue();
        row.setFormat(column, format.pattern());
        if (format.makesDateOf(number)) {
          row.set(column, SheetRow.Kind.DATE, (double) wallTime(number));
        } else {
          row.set(column, SheetRow.Kind.NUMBER, number);
        }
      }
      default -> {}
    }
  }

  private CellFormat formatOf(CellStyle style) {
    return formats.computeIfAbsent(
        style.getIndex(),
        index -> {
          String pattern = style.getDataFormatString();
          return new CellFormat(pattern, DateUtil.isADateFormat(style.getDataFormat(), pattern));
        });
  }

  /** JXL rounds to seconds, and puts a time of day by itself on 30 December 1899. */
  private long wallTime(double serial) {
    if (!asJxl) {
      return serials.toWall(serial);
    }
    long wall = serials.toWall(Math.rint(serial * SECONDS_PER_DAY) / SECONDS_PER_DAY);
    return serial < 1 && serials == Serials.FROM_1900 ? wall - WallClock.MILLIS_PER_DAY : wall;
  }
}
