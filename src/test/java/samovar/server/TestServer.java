package samovar.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TimeZone;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.dom4j.Document;
import org.dom4j.DocumentException;
import org.dom4j.DocumentHelper;
import samovar.cli.Cli;
import samovar.launch.Host;
import samovar.model.LineStream;
import samovar.model.Run;
import samovar.parallel.Cancellation;

/** A server command that runs in this process, on a free port of the loopback, and its client. */
final class TestServer implements AutoCloseable {
  static final String LOGIN = "samovar:open-sesame";

  /** A reply. */
  record Reply(int status, String body) {
    String at(String xpath) {
      try {
        Document document = DocumentHelper.parseText(body);
        return document.valueOf(xpath);
      } catch (DocumentException e) {
        throw new AssertionError(body, e);
      }
    }

    /** Read as Airflow's plugin does. */
    String log() throws IOException {
      String packed = at("//logging_string").replaceFirst("^<!\\[CDATA\\[([^]]+)]]>$", "$1");
      return Gzip.unpack(Base64.getDecoder().decode(packed));
    }
  }

  private final Cancellation cancellation = new Cancellation();
  private final CompletableFuture<String> url = new CompletableFuture<>();
  private final CompletableFuture<Integer> exitCode = new CompletableFuture<>();
  private final List<String> log = new CopyOnWriteArrayList<>();
  private HttpClient client = HttpClient.newHttpClient();

  /** Serves the folder {@code root} of the given one. */
  static TestServer serving(Path folder, String... options) {
    List<String> words = new ArrayList<>(List.of("serve", "--root", "root", "--port", "0"));
    words.addAll(List.of(options));
    return new TestServer(
        folder,
        Map.of("SAMOVAR_SERVER_PASSWORD", "open-sesame", "SAMOVAR_TLS_PASSWORD", "store-secret"),
        words);
  }

  TestServer(Path folder, Map<String, String> settings, List<String> words) {
    Map<String, String> all = Host.settingsOfThisProcess();
    all.putAll(settings);
    all.put("SAMOVAR_STATE", "state");
    PrintStream err = new PrintStream(new LineStream(this::note), true, UTF_8);
    Host host =
        new Host(
            folder,
            folder,
            all,
            Locale.US,
            TimeZone.getTimeZone("UTC"),
            InputStream.nullInputStream(),
            err,
            err,
            false,
            Run.Sizes.standard(),
            cancellation);
    new Thread(
            () -> {
              exitCode.complete(new Cli(host).execute(words.toArray(String[]::new)));
              url.completeExceptionally(new IllegalStateException(log.toString()));
            })
        .start();
    url.join();
  }

  String url() {
    return url.join();
  }

  void use(HttpClient other) {
    client = other;
  }

  /** The parameters are names and values in turn. */
  Reply get(String path, String... parameters) throws Exception {
    return send(request(path + "?" + encoded(parameters), LOGIN));
  }

  Reply post(String path, String... parameters) throws Exception {
    return upload(path, encoded(parameters).getBytes(UTF_8));
  }

  /** Labelled as a form whatever it is, as curl does. */
  Reply upload(String path, byte[] body) throws Exception {
    return send(
        request(path, LOGIN)
            .header("Content-Type", "application/x-www-form-urlencoded")
            .POST(HttpRequest.BodyPublishers.ofByteArray(body)));
  }

  HttpRequest.Builder request(String path, String login) {
    return HttpRequest.newBuilder(
            URI.create(url() + (path.startsWith("/") ? "" : "/kettle/") + path))
        .header(
            "Authorization", "Basic " + Base64.getEncoder().encodeToString(login.getBytes(UTF_8)));
  }

  Reply send(HttpRequest.Builder request) throws Exception {
    HttpResponse<String> response =
        client.send(request.build(), HttpResponse.BodyHandlers.ofString());
    return new Reply(response.statusCode(), response.body());
  }

  /** Polls until the status of a run matches. */
  Reply await(String id, String status) throws Exception {
    while (true) {
      Reply reply = post("transStatus/", "id", id, "xml", "Y");
      String now = reply.at("//status_desc");
      if (now.matches(status)) {
        return reply;
      }
      assertThat(now).as(reply.log()).isIn("Waiting", "Running", "Halting");
      Thread.sleep(10);
    }
  }

  @Override
  public void close() {
    cancellation.cancel();
    assertThat(exitCode.join()).as(log.toString()).isZero();
  }

  private void note(String line) {
    log.add(line);
    if (line.contains("Listening on ")) {
      url.complete(line.substring(line.indexOf("http")).strip());
    }
  }

  private static String encoded(String[] parameters) {
    StringJoiner form = new StringJoiner("&");
    for (int i = 0; i < parameters.length; i += 2) {
      form.add(parameters[i] + "=" + URLEncoder.encode(parameters[i + 1], UTF_8));
    }
    return form.toString();
  }
}
