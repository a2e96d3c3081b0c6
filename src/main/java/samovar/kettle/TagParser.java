package samovar.kettle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import samovar.data.Failure;
import samovar.files.xml.DefinitionXml;

/** Parses an XML file into {@link Tag}s. */
public final class TagParser {
  private TagParser() {}

  public static Tag parse(Path file) {
    return DefinitionXml.read(file, false, xml -> readDocument(xml, file.toString()));
  }

  /** The {@code source} names the text in errors. */
  static Tag parse(String text, String source) {
    InputStream bytes = new ByteArrayInputStream(text.getBytes(UTF_8));
    return DefinitionXml.read(bytes, source, false, xml -> readDocument(xml, source));
  }

  private static Tag readDocument(XMLStreamReader reader, String source) throws XMLStreamException {
    while (reader.next() != XMLStreamConstants.START_ELEMENT) {
      if (reader.getEventType() == XMLStreamConstants.DTD) {
        throw new Failure(
            source + " has a document type declaration, which Kettle never writes. Remove it.");
      }
    }
    Tag root = readElement(reader);
    while (reader.hasNext()) {
      reader.next(); // What follows must be well formed too.
    }
    return root;
  }

  private static Tag readElement(XMLStreamReader reader) throws XMLStreamException {
    String name = reader.getLocalName();
    StringBuilder text = new StringBuilder();
    List<Tag> children = new ArrayList<>();
    for (int event = reader.next();
        event != XMLStreamConstants.END_ELEMENT;
        event = reader.next()) {
      if (event == XMLStreamConstants.START_ELEMENT) {
        children.add(readElement(reader));
      } else if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
        text.append(reader.getTextCharacters(), reader.getTextStart(), reader.getTextLength());
      }
    }
    return new Tag(name, children.isEmpty() ? text.toString() : "", List.copyOf(children));
  }
}
