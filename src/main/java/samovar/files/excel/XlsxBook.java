package samovar.files.excel;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamException;
import org.apache.poi.ss.usermodel.BuiltinFormats;
import org.apache.poi.ss.usermodel.DateUtil;
import org.codehaus.stax2.XMLStreamReader2;
import samovar.spill.Spill;

/** An xlsx file, whose sheets are streamed. */
final class XlsxBook implements Book {
  private record Relation(String id, String type, String part) {}

  private final ZipFile zip;
  private final XmlParts parts;
  private final SharedStrings strings;
  private final List<String> sheetNames = new ArrayList<>();
  private final List<String> sheetParts = new ArrayList<>();
  private final List<CellFormat> styleFormats = new ArrayList<>();
  private final boolean withReadings;
  private Serials serials = Serials.FROM_1900;

  XlsxBook(ZipFile zip, boolean withReadings, Spill spill) throws IOException {
    this.zip = zip;
    this.withReadings = withReadings;
    parts = new XmlParts(zip);
    strings = new SharedStrings(spill);
    try {
      readWorkbook();
    } catch (IOException | RuntimeException e) {
      strings.close();
      throw e;
    }
  }

  @Override
  public List<String> sheetNames() {
    return sheetNames;
  }

  @Override
  public void read(int sheet, SheetRow row, RowHandler handler) throws IOException {
    parts.walk(sheetParts.get(sheet), new XlsxRows(strings, styleFormats, serials, row, handler));
  }

  @Override
  public void close() throws IOException {
    try (zip) {
      strings.close();
    }
  }

  private void readWorkbook() throws IOException {
    String workbook =
        relationsOf("").stream()
            .filter(relation -> relation.type().equals("officeDocument"))
            .map(Relation::part)
            .findFirst()
            .orElse("xl/workbook.xml");
    if (workbook.endsWith(".bin")) {
      throw new IOException("it is a binary workbook (xlsb). Save it as xlsx.");
    }
    Map<String, String> partsById = new HashMap<>();
    for (Relation relation : relationsOf(workbook)) {
      switch (relation.type()) {
        case "sharedStrings" -> readStrings(relation.part());
        case "styles" -> readStyles(relation.part());
        default -> partsById.put(relation.id(), relation.part());
      }
    }
    parts.walk(
        workbook,
        (element, xml) -> {
          if (element.equals("sheet")) {
            sheetNames.add(XlsxText.unescape(XmlParts.attribute(xml, "name")));
            sheetParts.add(partsById.getOrDefault(XmlParts.attribute(xml, "id"), "a sheet"));
          } else if (element.equals("workbookPr")
              && XmlParts.attribute(xml, "date1904").matches("1|true")) {
            serials = Serials.FROM_1904;
          }
          return true;
        });
    if (sheetNames.isEmpty()) {
      throw new IOException("it is an Office document, but has no sheets");
    }
  }

  private List<Relation> relationsOf(String part) throws IOException {
    String folder = part.substring(0, part.lastIndexOf('/') + 1);
    List<Relation> relations = new ArrayList<>();
    parts.walk(
        folder + "_rels/" + part.substring(folder.length()) + ".rels",
        (element, xml) -> {
          String target = XmlParts.attribute(xml, "Target");
          String path = target.startsWith("/") ? target.substring(1) : folder + target;
          relations.add(
              new Relation(
                  XmlParts.attribute(xml, "Id"),
                  XmlParts.attribute(xml, "Type").replaceFirst(".*/", ""),
                  path.replaceAll("[^/]+/\\.\\./|(?<![^/])\\./", "")));
          return true;
        });
    return relations;
  }

  private void readStrings(String part) throws IOException {
    parts.walk(
        part,
        (element, xml) -> {
          if (element.equals("si")) {
            strings.add(XlsxText.read(xml, withReadings));
          }
          return true;
        });
    strings.endPage();
  }

  private void readStyles(String part) throws IOException {
    Map<Integer, String> formats = new HashMap<>();
    parts.walk(
        part,
        (element, xml) -> {
          if (element.equals("numFmt")) {
            formats.put(
                XmlParts.attribute(xml, "numFmtId", 0), XmlParts.attribute(xml, "formatCode"));
          } else if (element.equals("cellXfs")) {
            readCellFormats(xml, formats);
            return false;
          }
          return true;
        });
  }

  private void readCellFormats(XMLStreamReader2 xml, Map<Integer, String> formats)
      throws XMLStreamException {
    while (XmlParts.nextChild(xml)) {
      int id = XmlParts.attribute(xml, "numFmtId", 0);
      String format = formats.getOrDefault(id, BuiltinFormats.getBuiltinFormat(id));
      boolean isForDates = id != 0 && (isAsianDate(id) || DateUtil.isADateFormat(id, format));
      styleFormats.add(new CellFormat(format, isForDates));
      xml.skipElement();
    }
  }

  /** The built-in formats that Chinese, Japanese and Korean editions use for dates. */
  private static boolean isAsianDate(int id) {
    return (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
  }
}
