package samovar.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static samovar.net.Flows.tags;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import samovar.Command;
import samovar.cli.KettleXml;
import samovar.net.Flows.Ran;
import samovar.parallel.Cancellation;

class HttpStepsTest {
  private static final String RESULT = tags("result", tags("name", "body", "code", "status"));
  private static final String FROM_FIELD = tags("urlInField", "Y", "urlField", "url") + RESULT;
  private static final String LOGIN = tags("httpLogin", "ann", "httpPassword", "open-sesame");
  private static final String BASIC = "Basic YW5uOm9wZW4tc2VzYW1l";

  @TempDir Path folder;
  private WebServer server;
  private Flows flows;

  @BeforeEach
  void start() throws IOException {
    server = WebServer.plain();
    flows = new Flows(folder);
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void restSendsEachPartOfARowAsText() throws IOException {
    Ran ran =
        flows.step(
            "Rest",
            tags("url", server.url("/a?x=1"), "method", "POST", "applicationType", "JSON")
                + tags(
                    "bodyField", "v", "headers", tags("header", tags("name", "X-V", "field", "v")))
                + tags("parameters", tags("parameter", tags("name", "q", "field", "v")))
                + tags(
                    "matrixParameters", tags("matrixParameter", tags("name", "m", "field", "id")))
                + LOGIN
                + RESULT,
            "id Integer, v String",
            "7,é&b=1\r\nX-Other: 1");
    assertThat(ran.rows()).last().asString().endsWith(",ok,200");
    WebServer.Request request = server.requests.get(0);
    assertThat(request.target()).isEqualTo("/a;m=7?x=1&q=%C3%A9%26b%3D1%0D%0AX-Other%3A+1");
    assertThat(request.body()).isEqualTo("é&b=1\r\nX-Other: 1");
    assertThat(request.header("X-V")).isEqualTo("é&b=1 X-Other: 1");
    assertThat(request.header("X-Other")).isNull();
    assertThat(request.header("Content-Type")).isEqualTo("application/json");
    assertThat(request.header("Authorization")).isEqualTo(BASIC);
  }

  @Test
  void restTakesAnyStatusAndRejectsWhatIsNoRequest() throws IOException {
    server.on("/busy", 503, "later", "Retry-After", "1");
    Ran ran =
        flows.step(
            "Rest",
            FROM_FIELD + tags("dynamicMethod", "Y", "methodFieldName", "method"),
            "method String, url String",
            "PATCH," + server.url("/"),
            "GET," + server.url("/busy"),
            "GOT," + server.url("/"),
            "GET,nowhere");
    assertThat(server.lines()).containsExactly("PATCH /", "GET /busy");
    assertThat(ran.rows().get(1)).endsWith(",later,503");
    assertThat(ran.rejected()).hasSize(2).allMatch(row -> row.endsWith("Rest001"));
  }

  @Test
  void oneConnectionServesAllRowsAndRepliesAreUnpacked() throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream gzip = new GZIPOutputStream(packed)) {
      gzip.write("grüß".getBytes(UTF_8));
    }
    server.on(
        "/z",
        exchange ->
            WebServer.answer(
                exchange,
                200,
                packed.toByteArray(),
                "Content-Encoding",
                "gzip",
                "Via",
                "a/1",
                "Via",
                "b"));
    Ran ran =
        flows.step(
            "HTTP",
            tags("url", server.url("/z"), "encoding", "UTF-8")
                + tags("lookup", tags("arg", tags("name", "n", "parameter", "p")))
                + tags("result", tags("name", "body", "response_header", "headers")),
            "n String",
            "1",
            "2",
            "3");
    assertThat(server.lines()).containsExactly("GET /z?p=1", "GET /z?p=2", "GET /z?p=3");
    assertThat(ran.rows().get(2)).startsWith("3,grüß,{").contains("\"Via\":[\"a\\/1\",\"b\"]");
    assertThat(server.requests.stream().map(WebServer.Request::clientPort).distinct()).hasSize(1);
  }

  @Test
  void aBadLazyValueRejectsOnlyItsRow() throws IOException {
    server.on("/n", 200, "");
    String settings =
        tags("url", server.url("/n"), "lookup", tags("arg", tags("name", "n", "parameter", "p")));
    Ran ran = flows.stepOnLazy("HTTP", settings, "1", "two", "3");
    assertThat(server.lines()).containsExactly("GET /n?p=1", "GET /n?p=3");
    assertThat(ran.rows()).containsExactly("1", "3");
    assertThat(ran.rejected()).singleElement().asString().startsWith("two,");
  }

  @Test
  void credentialsStayWithTheirServer() throws IOException {
    try (WebServer other = WebServer.plain()) {
      server.on("/near", 302, "", "Location", "away");
      server.on("/away", 302, "moved", "Location", other.url("/asks"));
      other.on("/asks", 401, "", "WWW-Authenticate", "Basic realm=\"x\"");
      Ran ran =
          flows.step(
              "HTTP",
              FROM_FIELD
                  + LOGIN
                  + tags("lookup", tags("header", tags("name", "key", "parameter", "X-Key"))),
              "key String, url String",
              "k1," + server.url("/near"));
      assertThat(server.requests)
          .hasSize(2)
          .allMatch(r -> BASIC.equals(r.header("Authorization")) && "k1".equals(r.header("X-Key")));
      assertThat(other.requests).hasSize(1);
      assertThat(other.requests.get(0).headers()).doesNotContainKeys("Authorization", "X-key");
      assertThat(ran.rejected().get(0)).contains("401").endsWith("HTTP001");
    }
  }

  @Test
  void aServerThatWantsDigestGetsIt() throws IOException {
    server.on(
        "/digest",
        exchange -> {
          boolean answered =
              exchange.getRequestHeaders().getFirst("Authorization").startsWith("Digest");
          WebServer.answer(
              exchange,
              answered ? 200 : 401,
              new byte[0],
              "WWW-Authenticate",
              "Digest realm=\"r\", nonce=\"n\"");
        });
    Ran ran = flows.step("HTTP", FROM_FIELD + LOGIN, "url String", server.url("/digest"));
    assertThat(ran.rows().get(0)).endsWith(",200");
  }

  @Test
  void aProxyGetsTheLoginWhenItAsks() throws IOException {
    try (WebServer proxy = WebServer.plain()) {
      proxy.on(
          "/through",
          exchange -> {
            boolean known = exchange.getRequestHeaders().containsKey("Proxy-Authorization");
            WebServer.answer(
                exchange,
                known ? 200 : 407,
                new byte[0],
                "Proxy-Authenticate",
                "Basic realm=\"p\"");
          });
      String settings = tags("method", "GET", "proxyHost", "127.0.0.1", "proxyPort", proxy.port());
      flows.step("Rest", FROM_FIELD + LOGIN + settings, "url String", server.url("/through"));
      assertThat(server.requests).isEmpty();
      assertThat(proxy.requests.get(1).target()).isEqualTo(server.url("/through"));
      assertThat(proxy.requests.get(1).header("Proxy-Authorization")).isEqualTo(BASIC);
      assertThat(proxy.requests.get(1).header("Authorization")).isNull();
    }
  }

  @Test
  void postSendsAnEntityAFileOrAForm() throws IOException {
    Files.writeString(folder.resolve("a b"), "content");
    String query = tags("query", tags("name", "v", "parameter", "q"));
    String form = tags("arg", tags("name", "v", "parameter", "f", "header", "N"));
    for (String settings :
        List.of(
            tags("requestEntity", "v"),
            tags("requestEntity", "v", "postafile", "Y", "lookup", query),
            tags("lookup", form),
            tags("lookup", query))) {
      flows.step("HTTPPOST", tags("url", server.url("/")) + settings + RESULT, "v String", "a b");
    }
    assertThat(server.lines())
        .containsExactly("POST / a b", "POST /?q=a+b content", "POST / f=a+b", "POST / q=a+b");
  }

  @Test
  void brokenRepliesTakeTheErrorHop() throws IOException {
    server.on("/silent", exchange -> {});
    server.on("/loop", 302, "", "Location", "/loop");
    server.on("/stalls", exchange -> exchange.sendResponseHeaders(200, 10));
    server.on("/latin", exchange -> WebServer.answer(exchange, 200, new byte[] {(byte) 0xe9}));
    Ran ran =
        flows.step(
            "HTTP",
            FROM_FIELD + tags("socketTimeout", 400, "encoding", "UTF-8"),
            "url String",
            Stream.of("/silent", "/stalls", "/loop", "/latin")
                .map(server::url)
                .toArray(String[]::new));
    assertThat(ran.rejected())
        .zipSatisfy(
            List.of("in time", "in time", "still redirects", "not text in UTF-8"),
            (row, why) -> assertThat(row).contains(why));
  }

  @Test
  void anUploadThatNobodyReadsTimesOut() throws IOException {
    Files.write(folder.resolve("large"), new byte[24 << 20]);
    try (ServerSocket deaf = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      String settings =
          tags("url", "http://127.0.0.1:" + deaf.getLocalPort(), "socketTimeout", 200)
              + tags("requestEntity", "v", "postafile", "Y");
      assertThat(flows.step("HTTPPOST", settings, "v String", "large").rejected().get(0))
          .contains("in time");
    }
  }

  @Test
  void aWaitEndsWithTheRun() throws IOException {
    Cancellation stop = new Cancellation();
    server.on("/silent", exchange -> stop.cancel());
    flows.write("HTTP", FROM_FIELD, "url String", server.url("/silent"));
    assertThat(Command.in(folder).execute(stop, "run", "main.ktr").exitCode()).isNotZero();
    assertThat(server.requests).hasSize(1);
  }

  @Test
  void certificatesAreVerified() throws Exception {
    Identity identity = Identity.in(folder);
    try (WebServer secure = WebServer.secure(identity.context())) {
      String good = secure.url("/");
      String misnamed = good.replace("127.0.0.1", "localhost");
      String get = FROM_FIELD + tags("method", "GET");
      assertThat(flows.step("Rest", get, "url String", good).rejected().get(0))
          .contains("certificate is not trusted");

      Ran trusting =
          identity.trustedDuring(() -> flows.step("Rest", get, "url String", good, misnamed));
      assertThat(trusting.rows()).containsExactly(good + ",ok,200");
      assertThat(trusting.rejected().get(0)).contains("certificate is not trusted");

      String store =
          tags("trustStoreFile", identity.store(), "trustStorePassword", Identity.PASSWORD);
      assertThat(flows.step("Rest", get + store, "url String", good, misnamed).rows()).hasSize(2);
    }
  }

  @Test
  void inspectingCallsNobody() throws IOException {
    flows.write("HTTP", FROM_FIELD, "url String", server.url("/"));
    assertThat(Command.in(folder).execute("check", "main.ktr").exitCode()).isZero();
    assertThat(Command.in(folder).execute("fields", "main.ktr", "it").out()).contains("status");
    assertThat(Command.in(folder).execute("preview", "main.ktr", "it").log())
        .contains("--allow-writes");
    KettleXml.transformation(
        folder.resolve("main.ktr"),
        "",
        KettleXml.step("it", "CsvInput", csv(server.url("/a.csv"))));
    assertThat(Command.in(folder).execute("check", "main.ktr").exitCode()).isZero();
    assertThat(server.requests).isEmpty();
  }

  @Test
  void availabilityIsAFieldOrAnOutcome() throws IOException {
    server.on("/gone", 404, "no");
    Ran ran =
        flows.step(
            "WebServiceAvailable",
            tags("urlField", "url", "resultfieldname", "up"),
            "url String",
            server.url("/"),
            server.url("/gone"));
    assertThat(ran.rows()).containsExactly(server.url("/,Y"), server.url("/gone,N"));
    String entry = tags("type", "WEBSERVICE_AVAILABLE");
    assertThat(flows.job(entry + tags("url", server.url("/"))).exitCode()).isZero();
    assertThat(flows.job(entry + tags("url", server.url("/gone"))).exitCode()).isOne();
  }

  @Test
  void theEntryUploadsAppendsAndKeepsAFileAfterAFailure() throws IOException {
    server.on("/gone", 404, "no");
    Files.writeString(folder.resolve("up"), "a=é");
    String entry = tags("type", "HTTP", "targetfilename", "new/file", "password", "open-sesame");
    Ran ran =
        flows.job(
            entry + tags("url", server.url("/"), "uploadfilename", "up"),
            entry + tags("url", server.url("/"), "file_appended", "Y"),
            entry + tags("url", server.url("/gone?key=k-1234").replace("//", "//ann:pw-5678@")));
    assertThat(server.lines()).containsExactly("POST / a=é", "GET /", "GET /gone?key=k-1234");
    assertThat(folder.resolve("new/file")).hasContent("okok");
    assertThat(ran.log())
        .contains("/gone answered HTTP/1.1 404")
        .doesNotContain("k-1234", "pw-5678");
  }

  @Test
  void theEntryRunsForEachResultRow() throws IOException {
    KettleXml.transformation(
        folder.resolve("rows.ktr"),
        "in>out",
        KettleXml.grid(
            "in", "URL String, DESTINATION String", server.url("/1,a"), server.url("/2,b")),
        KettleXml.step("out", "RowsToResult", ""));
    flows.job(KettleXml.call("rows.ktr"), tags("type", "HTTP", "run_every_row", "Y"));
    assertThat(server.lines()).containsExactly("GET /1", "GET /2");
    assertThat(folder.resolve("b")).hasContent("ok");
  }

  @Test
  void aUrlIsAFileName() throws IOException {
    server.on("/rows.csv", 200, "a\nb\n");
    server.on("/gone", 404, "no");
    assertThat(flows.source("CsvInput", csv(server.url("/rows.csv"))).rows())
        .containsExactly("a", "b");
    String listed =
        tags("file", tags("name", server.url("/rows.csv"), "file_required", "Y", "type", "CSV"))
            + tags("separator", ";", "format", "mixed", "add_to_result_filenames", "Y")
            + tags("fields", tags("field", tags("name", "v", "type", "String")));
    assertThat(flows.source("TextFileInput", listed).rows()).containsExactly("a", "b");
    String route =
        tags("source_filefolder", server.url("/rows.csv"), "destination_filefolder", "copy");
    flows.job(
        tags("type", "COPY_FILES", "destination_is_a_file", "Y", "fields", tags("field", route)));
    assertThat(folder.resolve("copy")).hasContent("a\nb\n");
    Ran missing = flows.source("CsvInput", csv(server.url("/gone?api_key=k-1234")));
    assertThat(missing.exitCode()).isOne();
    assertThat(missing.log()).contains("/gone").doesNotContain("k-1234");
  }

  @Test
  void aFileOnAServerIsListedLoadedAndTested() throws IOException {
    server.on("/gone", 404, "no");
    String file = tags("file", tags("name", server.url("/d/a.txt?v=1")));
    String content = tags("name", "v", "type", "String", "element_type", "content");
    assertThat(flows.source("LoadFileInput", file + tags("fields", tags("field", content))).rows())
        .containsExactly("ok");
    assertThat(flows.source("GetFileNames", file).rows().get(0).replace(" ", ""))
        .startsWith(server.url("/d/a.txt?v=1,a.txt,") + server.url("/d,file,Y"));
    String test = tags("filenamefield", "url", "resultfieldname", "there");
    assertThat(
            flows
                .step("FileExists", test, "url String", server.url("/"), server.url("/gone"))
                .rows())
        .containsExactly(server.url("/,Y"), server.url("/gone,N"));
  }

  @Test
  void aDocumentAtAUrlIsFetchedOnce() throws IOException {
    server.on("/j", 200, "{\"n\":[1,2]}");
    server.on("/x", 200, "<r><n>3</n></r>");
    String source = tags("IsInFields", "Y", "readurl", "Y", "valueField", "url", "XmlField", "url");
    String field = tags("name", "n", "type", "String", "path", "$.n[*]", "xpath", ".");
    String settings = source + tags("loopxpath", "/r/n", "fields", tags("field", field));
    assertThat(flows.step("JsonInput", settings, "url String", server.url("/j")).rows())
        .containsExactly(server.url("/j,1"), server.url("/j,2"));
    assertThat(flows.step("getXMLData", settings, "url String", server.url("/x")).rows())
        .containsExactly(server.url("/x,3"));
    assertThat(server.lines()).containsExactly("GET /j", "GET /x");
  }

  private static String csv(String name) {
    return tags("filename", name, "separator", ";", "header", "N", "add_filename_result", "Y")
        + tags("fields", tags("field", tags("name", "v", "type", "String")));
  }
}
