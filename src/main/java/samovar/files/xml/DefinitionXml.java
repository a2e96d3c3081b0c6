package samovar.files.xml;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import samovar.data.Failure;

/**
 * Opens the XML of a transformation or job, within the limits for one. It never reads a DTD or an
 * external entity.
 */
public final class DefinitionXml {
  private static final int LARGEST = 64 << 20;
  private static final int DEEPEST = 500;

  /** Gets a reader that is at the start of the document. */
  public interface Walk<T> {
    T through(XMLStreamReader xml) throws XMLStreamException;
  }

  private DefinitionXml() {}

  public static <T> T read(Path file, boolean hasNamespaces, Walk<T> walk) {
    if (file.toFile().length() > LARGEST) {
      throw tooLarge(file.toString());
    }
    try (InputStream stream = Files.newInputStream(file)) {
      return read(stream, file.toString(), hasNamespaces, walk);
    } catch (IOException e) {
      throw Failure.cannot("read " + file, e);
    }
  }

  /** The {@code source} names the stream in errors. */
  public static <T> T read(InputStream stream, String source, boolean hasNamespaces, Walk<T> walk) {
    XMLInputFactory factory = new WstxInputFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, hasNamespaces);
    factory.setProperty(WstxInputProperties.P_LAZY_PARSING, false);
    factory.setProperty(WstxInputProperties.P_MAX_ELEMENT_DEPTH, DEEPEST);
    factory.setProperty(WstxInputProperties.P_MAX_CHARACTERS, (long) LARGEST);
    // Older Talend jobs hold their screenshot in an attribute.
    factory.setProperty(WstxInputProperties.P_MAX_ATTRIBUTE_SIZE, LARGEST);
    try {
      return walk.through(factory.createXMLStreamReader(stream));
    } catch (XMLStreamException e) {
      throw explain(e, source);
    }
  }

  /** Only its words tell a limit of the parser from damage. */
  private static Failure explain(XMLStreamException problem, String source) {
    String reason = String.valueOf(problem.getMessage()).lines().findFirst().orElse("");
    if (reason.startsWith("Maximum document characters")) {
      return tooLarge(source);
    }
    if (reason.startsWith("Maximum Element Depth")) {
      return new Failure(
          source
              + " nests its elements more than "
              + DEEPEST
              + " deep, which is the limit for a definition");
    }
    String line =
        problem.getLocation() == null ? "" : ", line " + problem.getLocation().getLineNumber();
    return new Failure(source + line + " is not well-formed XML: " + reason, problem);
  }

  private static Failure tooLarge(String source) {
    return new Failure(
        source + " is larger than " + (LARGEST >> 20) + " MB, which is the limit for a definition");
  }
}
