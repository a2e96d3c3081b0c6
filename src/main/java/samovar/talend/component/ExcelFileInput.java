package samovar.talend.component;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import samovar.model.Unsupported;
import samovar.talend.code.Code;
import samovar.talend.graph.Java;
import samovar.talend.graph.Node;
import samovar.talend.graph.SchemaColumn;
import samovar.talend.graph.Settings;
import samovar.talend.graph.Struct;
import samovar.talend.row.JavaType;
import samovar.talend.runtime.excel.CellStyle;
import samovar.talend.runtime.excel.ExcelReader;
import samovar.talend.runtime.excel.SheetRange;

/** tFileInputExcel. The file's content decides between xls and xlsx. */
final class ExcelFileInput extends Reading {
  ExcelFileInput(Node node) {
    super(node);
    if (style().isXls() && !node.isOn("FORMAT_DATE_CELLS", true)) {
      throw new Unsupported("an xls file whose date cells are not formatted");
    }
    for (SchemaColumn column : node.columns()) {
      if (column.type() == JavaType.LIST || column.type() == JavaType.DOCUMENT) {
        throw new Unsupported("List and Document columns in a workbook");
      }
    }
  }

  @Override
  String input(Struct row, Code code) {
    return Java.create(
        ExcelReader.class,
        "$job",
        Java.quote(node.name()),
        node.java("FILENAME", "null"),
        node.password("PASSWORD"),
        range(),
        TextSettings.parser(node, row),
        style(),
        datePatterns());
  }

  private CellStyle style() {
    if (!node.isOn("VERSION_2007", true)) {
      return node.isOn("READ_REAL_VALUE") ? CellStyle.XLS_VALUES : CellStyle.XLS;
    }
    if (!node.text("GENERATION_MODE").equals("EVENT_MODE")) {
      return CellStyle.VALUES;
    }
    return node.isOn("INCLUDE_PHONETICRUNS") ? CellStyle.EVENTS_WITH_READINGS : CellStyle.EVENTS;
  }

  private String range() {
    List<String> sheets = new ArrayList<>();
    if (node.isOn("ALL_SHEETS")) {
      sheets.add(Java.of("%s.ALL", SheetRange.Choice.class));
    } else {
      for (Settings sheet : node.table("SHEETLIST")) {
        sheets.add(
            Java.create(
                SheetRange.Choice.class, sheet.string("SHEETNAME"), sheet.isOn("USE_REGEX")));
      }
    }
    // The event mode lacks some settings, which may have kept their values.
    boolean hasAll = !style().isByEvents();
    return Java.create(
        SheetRange.class,
        Java.list(sheets),
        node.number("HEADER", 0),
        hasAll ? node.number("FOOTER", 0) : "0",
        node.number("LIMIT", -1),
        hasAll && node.isOn("AFFECT_EACH_SHEET"),
        node.number("FIRST_COLUMN", 1),
        hasAll ? node.number("LAST_COLUMN", -1) : "-1",
        hasAll && node.isOn("STOPREAD_ON_EMPTYROW"),
        style().isByEvents());
  }

  private String datePatterns() {
    List<String> entries = new ArrayList<>();
    for (Settings column : node.table("DATESELECT")) {
      if (style() == CellStyle.VALUES
          && node.isOn("CONVERTDATETOSTRING")
          && column.isOn("CONVERTDATE")) {
        entries.add(
            Java.call(
                Map.class,
                "entry",
                Java.quote(column.text("SCHEMA_COLUMN")),
                column.string("PATTERN")));
      }
    }
    return Java.call(Map.class, "ofEntries", entries.toArray());
  }
}
