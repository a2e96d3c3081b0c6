package samovar.net.http;

import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.HttpEntity;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.model.ArchiveLimit;
import samovar.model.Context;
import samovar.net.Pair;
import samovar.net.Problems;
import samovar.parallel.Cancellation;

/** What a server answers. Its content is read once, as it arrives. */
public final class Reply implements AutoCloseable {
  private static final Pattern CHARSET =
      Pattern.compile("(?i)charset\\s*=\\s*\"?([a-z0-9][\\w.:-]*)");

  private final Url url;
  private final ClassicHttpResponse response;
  private final boolean unpacks;
  private final Runnable abort;
  private final Cancellation.Registration interest;
  private final Context context;
  private final List<Pair> headers;
  private boolean ended;
  private boolean closed;

  Reply(
      Url url,
      ClassicHttpResponse response,
      boolean unpacks,
      Runnable abort,
      Cancellation.Registration interest,
      Context context) {
    this.url = url;
    this.response = response;
    this.unpacks = unpacks;
    this.abort = abort;
    this.interest = interest;
    this.context = context;
    headers =
        Stream.of(response.getHeaders())
            .map(header -> new Pair(header.getName(), header.getValue()))
            .toList();
  }

  /** Where it came from, after all redirects. */
  public Url url() {
    return url;
  }

  public int status() {
    return response.getCode();
  }

  /** Such as "HTTP/1.1 404 Not Found". */
  public String statusLine() {
    String reason = requireNonNullElse(response.getReasonPhrase(), "");
    return (response.getVersion() + " " + status() + " " + reason).strip();
  }

  public boolean isSuccess() {
    return status() / 100 == 2;
  }

  /** For a status that the caller cannot use. */
  public Failure refusal() {
    return new Failure(url + " answered " + statusLine());
  }

  public List<Pair> headers() {
    return headers;
  }

  public @Nullable String header(String name) {
    return Pair.find(headers, name);
  }

  /** Empty if the server gave none. */
  public String type() {
    return requireNonNullElse(header("Content-Type"), "");
  }

  /** Closing the stream closes the reply. Content that is cut short is an error. */
  public InputStream content() throws IOException {
    HttpEntity entity = response.getEntity();
    InputStream raw =
        new Arriving(entity == null ? InputStream.nullInputStream() : entity.getContent());
    boolean packed = unpacks && "gzip".equalsIgnoreCase(header("Content-Encoding"));
    return packed && entity != null && entity.getContentLength() != 0 ? unpacked(raw) : raw;
  }

  /** As {@link #content}, but any status other than 2xx is an error, and closes the reply. */
  public InputStream contentIfSuccess() throws IOException {
    if (!isSuccess()) {
      close();
      throw refusal();
    }
    return content();
  }

  /** Reads past the content, so that the connection serves again. */
  public void skipContent() {
    copyTo(OutputStream.nullOutputStream());
  }

  public byte[] bytes() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    copyTo(bytes);
    return bytes.toByteArray();
  }

  /** The encoding that the server names, or else this one. */
  public Charset charset(Charset otherwise) {
    return requireNonNullElse(charsetIn(type()), otherwise);
  }

  /** The content in its {@link #charset}. Bytes that do not fit it trip the guard. */
  public String text(Charset otherwise) {
    byte[] bytes = bytes();
    Charset charset = charset(otherwise);
    try {
      return charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      // An error page is only there to be looked at.
      if (isSuccess()) {
        context
            .run()
            .guard(context.log())
            .trip(new Failure("the reply of " + url + " is not text in " + charset + "."));
      }
      return new String(bytes, charset);
    }
  }

  /** Content that is left is not waited for: its connection is given up. */
  @Override
  public void close() {
    if (closed) {
      return;
    }
    closed = true;
    interest.close();
    HttpEntity entity = response.getEntity();
    if (!ended && entity != null && entity.getContentLength() != 0) {
      abort.run();
    }
    try {
      response.close();
    } catch (IOException e) {
      // All that was wanted has arrived.
    }
  }

  private static InputStream unpacked(InputStream raw) throws IOException {
    return ArchiveLimit.unpack(raw, Reply::gunzip);
  }

  private static InputStream gunzip(InputStream raw) throws IOException {
    return new GZIPInputStream(raw) {
      @Override
      public int read(byte[] target, int at, int length) throws IOException {
        int count = super.read(target, at, length);
        if (count < 0) {
          // Only a connection that is read to its end serves again.
          raw.transferTo(OutputStream.nullOutputStream());
        }
        return count;
      }
    };
  }

  private void copyTo(OutputStream target) {
    try (InputStream content = content()) {
      content.transferTo(target);
    } catch (IOException e) {
      throw Failure.cannot("read the reply of " + url, e);
    }
  }

  /** The encoding that a Content-Type names, if Java has it. */
  static @Nullable Charset charsetIn(String type) {
    Matcher name = CHARSET.matcher(type);
    return name.find() && Charset.isSupported(name.group(1))
        ? Charset.forName(name.group(1))
        : null;
  }

  private final class Arriving extends FilterInputStream {
    Arriving(InputStream content) {
      super(content);
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] target, int at, int length) throws IOException {
      try {
        int count = in.read(target, at, length);
        ended = count < 0;
        return count;
      } catch (IOException e) {
        context.cancellation().check();
        throw new IOException(Problems.describe(e), e);
      }
    }

    @Override
    public void close() {
      Reply.this.close();
    }
  }
}
