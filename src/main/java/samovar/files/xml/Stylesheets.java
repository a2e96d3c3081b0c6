package samovar.files.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.xml.transform.Source;
import javax.xml.transform.sax.SAXSource;
import javax.xml.transform.stream.StreamSource;
import net.sf.saxon.lib.Feature;
import net.sf.saxon.lib.ResourceRequest;
import net.sf.saxon.s9api.Processor;
import net.sf.saxon.s9api.QName;
import net.sf.saxon.s9api.SaxonApiException;
import net.sf.saxon.s9api.Serializer;
import net.sf.saxon.s9api.XdmAtomicValue;
import net.sf.saxon.s9api.XmlProcessingError;
import net.sf.saxon.s9api.XsltCompiler;
import net.sf.saxon.s9api.XsltExecutable;
import net.sf.saxon.s9api.XsltTransformer;
import net.sf.saxon.trans.XPathException;
import org.jspecify.annotations.Nullable;
import org.xml.sax.InputSource;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import samovar.data.BadValue;
import samovar.data.Failure;
import samovar.files.Document;
import samovar.model.Context;

/**
 * Compiles XSLT 1.0 to 3.0 with Saxon, which is also what Kettle finds under the name JAXP. A
 * stylesheet can read local files, and can write none. For one thread.
 */
public final class Stylesheets {
  /** A compiled stylesheet. */
  public final class Stylesheet {
    private final XsltExecutable compiled;

    private Stylesheet(XsltExecutable compiled) {
      this.compiled = compiled;
    }

    /** The parameters are boxed values of fields; the properties are those of xsl:output. */
    public String transform(
        Document document, Map<String, Object> parameters, Map<String, String> properties) {
      StringWriter result = new StringWriter();
      run(
          compiled.load(),
          document,
          parameters,
          configured(processor.newSerializer(result), properties));
      return result.toString();
    }

    /** As {@link #transform}, in the encoding that the stylesheet or a property asks for. */
    public void write(
        Document document,
        Map<String, Object> parameters,
        Map<String, String> properties,
        OutputStream target) {
      run(
          compiled.load(),
          document,
          parameters,
          configured(processor.newSerializer(target), properties));
    }
  }

  private final Context context;
  private final Processor processor = new Processor(false);
  private final XMLReader parser = SaxSources.parser(true, true);

  public Stylesheets(Context context) {
    this.context = context;
    processor.setConfigurationProperty(Feature.ALLOW_EXTERNAL_FUNCTIONS, false);
    processor.setConfigurationProperty(Feature.ALLOWED_PROTOCOLS, "file");
    processor.getUnderlyingConfiguration().setResourceResolver(Stylesheets::resolve);
    processor
        .getUnderlyingConfiguration()
        .setCollectionFinder(
            (unused, uri) -> {
              throw new XPathException("collection() is not supported");
            });
  }

  public Stylesheet compile(Document stylesheet) {
    XsltCompiler compiler = processor.newXsltCompiler();
    List<XmlProcessingError> errors = new ArrayList<>();
    compiler.setErrorList(errors);
    try (InputStream content = stylesheet.content().open()) {
      XsltExecutable compiled =
          compiler.compile(
              SaxSources.of(stylesheet, content, SaxSources.parser(true, true), context.run()));
      return new Stylesheet(compiled);
    } catch (SaxonApiException e) {
      requireWellFormed(stylesheet, e);
      String reason =
          errors.stream()
              .filter(error -> !error.isWarning())
              .map(XmlProcessingError::getMessage)
              .findFirst()
              .orElse(e.getMessage());
      throw new Failure("the stylesheet in " + stylesheet.name() + " is not valid: " + reason, e);
    } catch (IOException e) {
      throw Failure.cannot("read the stylesheet " + stylesheet.name(), e);
    }
  }

  private void run(
      XsltTransformer transformer,
      Document document,
      Map<String, Object> parameters,
      Serializer target) {
    transformer.setDestination(target);
    transformer.setErrorReporter(thrownAsWell -> {});
    transformer.setMessageHandler(message -> context.log().basic(message.getStringValue()));
    parameters.forEach(
        (name, value) -> transformer.setParameter(parameterName(name), atomic(value)));
    try (InputStream content = document.content().open()) {
      transformer.setSource(SaxSources.of(document, content, parser, context.run()));
      transformer.transform();
    } catch (SaxonApiException e) {
      requireWellFormed(document, e);
      throw new Failure("cannot transform " + document.name() + ": " + e.getMessage(), e);
    } catch (IOException e) {
      throw Failure.cannot("read " + document.name(), e);
    }
  }

  private static void requireWellFormed(Document document, SaxonApiException problem) {
    for (Throwable cause = problem; cause != null; cause = cause.getCause()) {
      if (cause instanceof SAXParseException at) {
        throw document.problemAt(
            at.getLineNumber(), at.getColumnNumber(), "not valid XML: " + at.getMessage());
      }
    }
  }

  private static Serializer configured(Serializer serializer, Map<String, String> properties) {
    try {
      properties.forEach(
          (name, value) -> serializer.setOutputProperty(QName.fromClarkName(name), value));
    } catch (IllegalArgumentException e) {
      throw new Failure("an output property is not valid: " + e.getMessage(), e);
    }
    return serializer;
  }

  private static QName parameterName(String name) {
    try {
      return QName.fromClarkName(name);
    } catch (IllegalArgumentException e) {
      throw new Failure(
          BadValue.quote(name) + " cannot be the name of a stylesheet's parameter", e);
    }
  }

  private static XdmAtomicValue atomic(Object value) {
    if (value instanceof Instant instant) {
      return new XdmAtomicValue(instant);
    }
    if (value instanceof Number || value instanceof Boolean) {
      return XdmAtomicValue.makeAtomicValue(value);
    }
    return new XdmAtomicValue(
        value instanceof byte[] bytes ? new String(bytes, UTF_8) : value.toString());
  }

  /** Null lets Saxon open a file that is not XML. */
  private static @Nullable Source resolve(ResourceRequest request) throws XPathException {
    if (ResourceRequest.DTD_NATURE.equals(request.nature)
        || ResourceRequest.EXTERNAL_ENTITY_NATURE.equals(request.nature)) {
      return new StreamSource(InputStream.nullInputStream());
    }
    if (request.uri == null || !SaxSources.isLocal(request.uri, request.baseUri)) {
      throw new XPathException(SaxSources.notLocal(String.valueOf(request.uri)));
    }
    return ResourceRequest.TEXT_NATURE.equals(request.nature)
        ? null
        : new SAXSource(SaxSources.parser(true, true), new InputSource(request.uri));
  }
}
