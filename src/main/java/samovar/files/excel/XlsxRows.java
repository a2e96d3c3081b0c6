package samovar.files.excel;

import java.util.List;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;

/** One pass over the rows of a sheet in an xlsx file. */
final class XlsxRows implements XmlParts.Visitor {
  private final SharedStrings strings;
  private final List<CellFormat> styleFormats;
  private final Serials serials;
  private final SheetRow row;
  private final Book.RowHandler handler;
  private int rowIndex = -1;
  private int column;

  XlsxRows(
      SharedStrings strings,
      List<CellFormat> styleFormats,
      Serials serials,
      SheetRow row,
      Book.RowHandler handler) {
    this.strings = strings;
    this.styleFormats = styleFormats;
    this.serials = serials;
    this.row = row;
    this.handler = handler;
  }

  /** A row or cell that does not say where it is follows the one before it. */
  @Override
  public boolean visit(String element, XMLStreamReader2 xml) throws XMLStreamException {
    if (!element.equals("row")) {
      return rowIndex < 0;
    }
    rowIndex = XmlParts.attribute(xml, "r", rowIndex + 2) - 1;
    row.clear();
    for (column = 0; XmlParts.nextChild(xml); column++) {
      readCell(xml);
    }
    return handler.accept(rowIndex);
  }

  private void readCell(XMLStreamReader2 xml) throws XMLStreamException {
    String type = "n";
    int style = 0;
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      switch (xml.getAttributeLocalName(i)) {
        case "r" -> column = columnOf(xml.getAttributeValue(i));
        case "t" -> type = xml.getAttributeValue(i);
        case "s" -> style = Math.max(0, xml.getAttributeAsInt(i));
        default -> {}
      }
    }
    while (XmlParts.nextChild(xml)) {
      switch (xml.getLocalName()) {
        case "v" -> setValue(xml.getElementText(), type, style);
        case "is" -> row.setText(column, XlsxText.read(xml, false));
        case "f" -> {
          row.setComputed(column);
          xml.skipElement();
        }
        default -> xml.skipElement();
      }
    }
  }

  private void setValue(String value, String type, int style) throws XMLStreamException {
    if (type.equals("str") || type.equals("inlineStr")) {
      row.setText(column, XlsxText.unescape(value));
    } else if (!value.isEmpty()) {
      CellFormat format = style < styleFormats.size() ? styleFormats.get(style) : CellFormat.NONE;
      row.setFormat(column, format.pattern());
      switch (type) {
        case "n" -> setNumber(Double.parseDouble(value), format);
        case "s" -> setShared(Integer.parseInt(value.strip()));
        case "b" ->
            row.set(
                column, SheetRow.Kind.BOOLEAN, value.equals("1") || value.equals("true") ? 1 : 0);
        case "d" -> row.set(column, SheetRow.Kind.DATE, (double) Serials.parseIso(value));
        default -> {} // An error, such as #DIV/0!.
      }
    }
  }

  private void setNumber(double number, CellFormat format) {
    if (format.makesDateOf(number)) {
      row.set(column, SheetRow.Kind.DATE, (double) serials.toWall(number));
    } else {
      row.set(column, SheetRow.Kind.NUMBER, number);
    }
  }

  private void setShared(int index) throws XMLStreamException {
    if (index < 0 || index >= strings.size()) {
      throw new XMLStreamException("row " + (rowIndex + 1) + " points to a text that is not there");
    }
    row.setText(column, strings, index);
  }

  /** The index of the column whose letters a reference starts with. */
  static int columnOf(String reference) {
    int number = 0;
    for (int i = 0; i < reference.length() && reference.charAt(i) >= 'A'; i++) {
      number = 26 * number + (reference.charAt(i) & 0x1F);
    }
    return number - 1;
  }
}
