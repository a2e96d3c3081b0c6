package samovar.files.excel;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import java.io.IOException;
import java.io.InputStream;
import java.time.DateTimeException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;
import samovar.files.text.ChunkReader;
import samovar.model.ArchiveLimit;

/** Streams the XML files in a zip archive. It never reads a DTD or an external entity. */
final class XmlParts {
  /** Called at the start of each element. It may read on to that element's end. */
  interface Visitor {
    /** Returns whether to go on. */
    boolean visit(String element, XMLStreamReader2 xml) throws XMLStreamException, IOException;
  }

  private final ZipFile zip;
  private final long archiveBytes;
  private final XMLInputFactory factory = new WstxInputFactory();

  XmlParts(ZipFile zip) {
    this.zip = zip;
    archiveBytes = zip.stream().mapToLong(ZipEntry::getCompressedSize).sum();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(WstxInputProperties.P_LAZY_PARSING, false);
    factory.setProperty(WstxInputProperties.P_INPUT_BUFFER_LENGTH, 1 << 16);
    factory.setProperty(WstxInputProperties.P_MAX_TEXT_LENGTH, ChunkReader.LONGEST_RECORD);
  }

  void walk(String part, Visitor visitor) throws IOException {
    try (InputStream stream = ArchiveLimit.of(archiveBytes).open(zip, entry(part))) {
      XMLStreamReader2 xml = (XMLStreamReader2) factory.createXMLStreamReader(stream);
      boolean wantsMore = true;
      while (wantsMore && xml.hasNext()) {
        if (xml.next() == XMLStreamConstants.START_ELEMENT) {
          wantsMore = visitor.visit(xml.getLocalName(), xml);
        }
      }
    } catch (XMLStreamException | NumberFormatException | DateTimeException e) {
      if (e.getCause() instanceof IOException cause) {
        throw cause;
      }
      String reason = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
      throw new IOException("the workbook is damaged in " + part + ": " + reason, e);
    }
  }

  /** Moves to the start of the next child of the current element; false at its end. */
  static boolean nextChild(XMLStreamReader2 xml) throws XMLStreamException {
    int event = xml.next();
    while (event != XMLStreamConstants.START_ELEMENT && event != XMLStreamConstants.END_ELEMENT) {
      event = xml.next();
    }
    return event == XMLStreamConstants.START_ELEMENT;
  }

  /** The first attribute of this name in any namespace, or nothing. */
  static String attribute(XMLStreamReader2 xml, String name) {
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      if (xml.getAttributeLocalName(i).equals(name)) {
        return xml.getAttributeValue(i);
      }
    }
    return "";
  }

  static int attribute(XMLStreamReader2 xml, String name, int whenAbsent) {
    String value = attribute(xml, name);
    return value.isEmpty() ? whenAbsent : Integer.parseInt(value);
  }

  /** The names of parts ignore case, and some programs write them with backslashes. */
  private ZipEntry entry(String part) throws IOException {
    return zip.stream()
        .filter(entry -> entry.getName().replace('\\', '/').equalsIgnoreCase(part))
        .findFirst()
        .orElseThrow(
            () -> new IOException("it is a zip archive, but no workbook: it lacks " + part));
  }
}
