package samovar.talend.item;

import static java.util.Objects.requireNonNullElse;

import jakarta.xml.bind.JAXBContext;
import jakarta.xml.bind.JAXBException;
import java.nio.file.Path;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.util.StreamReaderDelegate;
import samovar.data.Failure;
import samovar.files.xml.DefinitionXml;

/** Binds {@code .item} files. For any thread. */
public final class ItemParser {
  private final JAXBContext binding;

  public ItemParser() {
    try {
      binding = JAXBContext.newInstance(Item.class);
    } catch (JAXBException e) {
      throw new IllegalStateException("the classes of an item cannot be bound", e);
    }
  }

  public Item parse(Path file) {
    return DefinitionXml.read(file, true, xml -> bind(new ByLocalNames(xml), file));
  }

  private Item bind(XMLStreamReader reader, Path file) throws XMLStreamException {
    moveToJob(reader, file);
    try {
      return binding.createUnmarshaller().unmarshal(reader, Item.class).getValue();
    } catch (NumberFormatException e) {
      throw new Failure(
          "%s, line %d: an attribute is not a whole number"
              .formatted(file, reader.getLocation().getLineNumber()),
          e);
    } catch (JAXBException e) {
      Throwable cause = requireNonNullElse(e.getCause(), e);
      throw cause instanceof XMLStreamException xml
          ? xml
          : new XMLStreamException(cause.getMessage(), e);
    }
  }

  private static void moveToJob(XMLStreamReader reader, Path file) throws XMLStreamException {
    reader.nextTag();
    String root = reader.getLocalName();
    while (reader.hasNext()) {
      if (reader.isStartElement() && reader.getLocalName().matches("ProcessType|JobletProcess")) {
        return;
      }
      reader.next();
    }
    throw new Failure(file + " is no Talend job: its root element is <" + root + ">");
  }

  /** Some versions of Studio put every element into the namespace of tMap. */
  private static final class ByLocalNames extends StreamReaderDelegate {
    private static final String TYPE = "type";

    ByLocalNames(XMLStreamReader reader) {
      super(reader);
    }

    @Override
    public String getNamespaceURI() {
      return "";
    }

    /** JAXB would look for a class by an {@code xsi:type}. */
    @Override
    public String getAttributeLocalName(int index) {
      String name = super.getAttributeLocalName(index);
      return name.equals(TYPE) && !getAttributeNamespace(index).isEmpty() ? "unused" : name;
    }
  }
}
