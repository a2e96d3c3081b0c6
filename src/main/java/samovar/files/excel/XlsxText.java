package samovar.files.excel;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;

/** Text in an xlsx file, where {@code _x000B_} stands for a character that XML cannot hold. */
final class XlsxText {
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
  private static final Pattern UNSAFE =
      Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\uFFFE\\uFFFF]|_(?=x\\p{XDigit}{4}_)");

  private XlsxText() {}

  /** Reads a string to its end: plain or in runs, and perhaps with its phonetic reading. */
  static String read(XMLStreamReader2 xml, boolean withReading) throws XMLStreamException {
    String text = "";
    while (XmlParts.nextChild(xml)) {
      String part = "";
      switch (xml.getLocalName()) {
        case "t" -> part = unescape(xml.getElementText());
        case "r" -> part = read(xml, false);
        case "rPh" -> {
          String reading = read(xml, false);
          part = withReading ? " " + reading : "";
        }
        default -> xml.skipElement();
      }
      text = text.isEmpty() ? part : text + part;
    }
    return text;
  }

  static String unescape(String text) {
    if (!text.contains("_x")) {
      return text;
    }
    return ESCAPE
        .matcher(text)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    String.valueOf((char) HexFormat.fromHexDigits(found.group(1)))));
  }

  static String escape(String text) {
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (next < ' ' || next >= '\uFFFE' || (next == '_' && text.startsWith("x", i + 1))) {
        return UNSAFE
            .matcher(text)
            .replaceAll(found -> String.format("_x%04X_", (int) found.group().charAt(0)));
      }
    }
    return text;
  }
}
