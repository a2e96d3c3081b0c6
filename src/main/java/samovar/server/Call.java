package samovar.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.FormFields;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.Fields;
import samovar.data.Failure;

/** One request, and its reply. */
final class Call {
  static final String HTML = "text/html";
  static final String TEXT = "text/plain";
  static final String XML = "text/xml";

  private static final int HELD_BYTES = 1 << 16;

  private final Request request;
  private final Response response;
  private final Callback callback;
  private final Map<String, String> parameters = new HashMap<>();
  private boolean answersInXml;

  Call(Request request, Response response, Callback callback) {
    this.request = request;
    this.response = response;
    this.callback = callback;
  }

  /** Takes the parameters of the query and, unless the body is an upload, those of a form. */
  void readParameters(boolean fromFormToo) {
    try {
      add(Request.extractQueryParameters(request, UTF_8));
      add(fromFormToo ? FormFields.getFields(request) : Fields.EMPTY);
    } catch (RuntimeException problem) {
      int status =
          problem instanceof HttpException known ? known.getCode() : HttpStatus.BAD_REQUEST_400;
      throw new Refusal(status, "the parameters are too long, or not URL-encoded UTF-8");
    }
  }

  Map<String, String> parameters() {
    return parameters;
  }

  /** Empty if it is absent. */
  String get(String name) {
    return parameters.getOrDefault(name, "");
  }

  String required(String name) {
    if (get(name).isEmpty()) {
      throw new Refusal(HttpStatus.BAD_REQUEST_400, "the parameter '" + name + "' is missing");
    }
    return get(name);
  }

  boolean isOn(String name) {
    return get(name).equalsIgnoreCase("Y");
  }

  InputStream body() {
    return Content.Source.asInputStream(request);
  }

  void answerInXml(boolean wanted) {
    answersInXml = wanted;
  }

  boolean wantsXml() {
    return answersInXml;
  }

  void reply(int status, String type, String text) {
    response.setStatus(status);
    setType(type);
    Content.Sink.write(response, true, text, callback);
  }

  void reply(String type, String text) {
    reply(HttpStatus.OK_200, type, text);
  }

  void confirm(String message, String id) {
    reply(
        wantsXml() ? XML : HTML,
        wantsXml() ? CarteXml.result("OK", message, id) : StatusPages.message(message));
  }

  /** A reply that has begun is broken off, so that the client does not take it for whole. */
  void refuse(int status, String message) {
    if (response.isCommitted()) {
      callback.failed(new Failure(message));
    } else if (wantsXml()) {
      reply(status, XML, CarteXml.result("ERROR", message, ""));
    } else {
      reply(status, HTML, StatusPages.message(message));
    }
  }

  /** For a reply that comes when it comes. */
  Body replyLater() {
    request.addIdleTimeoutListener(timeout -> false);
    setType(TEXT);
    return new Body();
  }

  /** Holds its first bytes back, so that a run which soon fails can still say so. */
  final class Body extends BufferedOutputStream {
    private Body() {
      super(Content.Sink.asOutputStream(response), HELD_BYTES);
    }

    @Override
    public synchronized void flush() {}

    /** The reply goes on until it is known how the run has ended. */
    @Override
    public void close() {}

    synchronized void finish() {
      response.write(true, ByteBuffer.wrap(buf, 0, count), callback);
    }
  }

  private void setType(String type) {
    response.getHeaders().put(HttpHeader.CONTENT_TYPE, type + "; charset=utf-8");
  }

  private void add(Fields fields) {
    fields.forEach(field -> parameters.putIfAbsent(field.getName(), field.getValue()));
  }
}
