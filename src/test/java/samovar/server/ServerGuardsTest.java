package samovar.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.jetty.util.security.Password;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import samovar.Command;
import samovar.net.Identity;

@Timeout(120)
class ServerGuardsTest {
  private static final String ECHO = "executeTrans?trans=daily/echo";

  @TempDir Path folder;

  @BeforeEach
  void writeFiles() throws IOException {
    ServedFiles.writeTo(folder.resolve("root"));
  }

  @Test
  void doesNotStartWithoutAPassword() {
    Command.Ended ended = Command.in(folder).execute("serve", "--root", "root");

    assertThat(ended.exitCode()).isEqualTo(9);
    assertThat(ended.log()).contains("the server has no password");
  }

  @Test
  void letsInOnlyTheUsersOfItsFile() throws Exception {
    Files.writeString(
        folder.resolve("users"),
        "# Ours\nann: pä:ss\nbob: " + Password.obfuscate("hidden") + ",default\nnobody:\n");
    try (TestServer server = TestServer.serving(folder, "--password-file", "users")) {
      assertThat(server.url()).startsWith("http://127.0.0.1:");
      for (String login :
          List.of(
              "ann:pä:ss",
              "bob:hidden",
              "ann:",
              "ann",
              "nobody:",
              "cluster:cluster",
              TestServer.LOGIN)) {
        assertThat(server.send(server.request("/metrics", login)).status())
            .as(login)
            .isEqualTo(login.matches(".*(ss|hidden)") ? 200 : 401);
      }
      assertThat(server.send(server.request("/health", "")))
          .isEqualTo(new TestServer.Reply(200, "OK\n"));
    }
  }

  @Test
  void refusesWhatABrowserSendsFromAnotherSite() throws Exception {
    try (TestServer server = TestServer.serving(folder)) {
      Map<List<String>, Integer> statuses =
          Map.of(
              List.of("Sec-Fetch-Site", "cross-site"), 403,
              List.of("Sec-Fetch-Site", "same-site"), 403,
              List.of("Origin", "null"), 403,
              List.of("Referer", server.url() + ".example/"), 403,
              List.of("User-Agent", "Mozilla/5.0", "Accept-Language", "en"), 403,
              List.of("User-Agent", "Mozilla/5.0 WindowsPowerShell/5.1"), 200,
              List.of("Sec-Fetch-Site", "none"), 200,
              List.of("Origin", server.url()), 200);
      for (Map.Entry<List<String>, Integer> expected : statuses.entrySet()) {
        HttpRequest.Builder request =
            server
                .request(ECHO, TestServer.LOGIN)
                .headers(expected.getKey().toArray(String[]::new));
        assertThat(server.send(request).status())
            .as("%s", expected.getKey())
            .isEqualTo(expected.getValue());
      }
    }
  }

  @Test
  void runsNothingOutsideItsRoots() throws Exception {
    Path outside = Files.copy(folder.resolve("root/daily/echo.ktr"), folder.resolve("outside.ktr"));
    Files.createSymbolicLink(folder.resolve("root/link.ktr"), outside);
    try (TestServer server = TestServer.serving(folder)) {
      for (String name :
          List.of(outside.toString(), "../outside.ktr", "link.ktr", outside.toUri().toString())) {
        assertThat(server.get("executeTrans", "trans", name).status()).as(name).isEqualTo(404);
      }
      String id = server.get("executeJob", "job", "calls", "CALLED", outside.toString()).at("//id");
      assertThat(server.await(id, "Finished \\(with errors\\)").log())
          .contains("under the server's roots");
      assertThat(
              server
                  .get("executeTrans", "trans", "daily/echo", "SAMOVAR_DRIVERS", "a.jar")
                  .status())
          .isEqualTo(400);
      assertThat(server.upload("addTrans", new byte[1]).status()).isEqualTo(403);
    }
  }

  @Test
  void boundsRequestsLogsAndTime() throws Exception {
    try (TestServer server = TestServer.serving(folder, "--log-lines", "2", "--timeout", "1s")) {
      assertThat(
              server
                  .post("executeTrans", "trans", "daily/echo", "WORD", "x".repeat(300_000))
                  .status())
          .isIn(400, 413);

      TestServer.Reply status =
          server.await(
              server.get("executeJob", "job", "sleeps").at("//id"), "Stopped \\(with errors\\)");
      assertThat(status.at("//error_desc")).contains("the time limit of 1s");
      assertThat(status.log()).hasLineCount(2);
      assertThat(
              status.at("//last_log_line_nr - //first_log_line_nr = 2 and //first_log_line_nr > 0"))
          .isEqualTo("true");
    }
  }

  @Test
  void showsNoSecretToRunsOrClients() throws Exception {
    try (TestServer server = TestServer.serving(folder)) {
      assertThat(
              server
                  .get("executeTrans", "trans", "daily/echo", "other", "${SAMOVAR_SERVER_PASSWORD}")
                  .body())
          .doesNotContain("open-sesame");

      server.get(
          "executeTrans",
          "trans",
          "daily/echo",
          "other",
          "${DB_PASSWORD}",
          "DB_PASSWORD",
          "hunter22");
      assertThat(server.get("transStatus", "name", "echo", "xml", "Y").log())
          .contains("said = nothing ********");
    }
  }

  @Test
  void takesCartesConfigurationAndSpeaksTls() throws Exception {
    Identity identity = Identity.in(folder);
    Files.writeString(
        folder.resolve("carte.xml"),
        """
        <slave_config><slaveserver><hostname>127.0.0.1</hostname><port>0</port>
          <username>ann</username><password>Encrypted 2be98afc86aa7f2e4bb18bd63c99dbdde</password><sslMode>Y</sslMode>
          <sslConfig><keyStore>identity.p12</keyStore><keyStorePassword>store-secret</keyStorePassword></sslConfig>
        </slaveserver></slave_config>""");
    try (TestServer server =
        new TestServer(folder, Map.of(), List.of("carte", "carte.xml", "--root", "root"))) {
      server.use(HttpClient.newBuilder().sslContext(identity.context()).build());

      assertThat(server.url()).startsWith("https:");
      assertThat(server.send(server.request(ECHO, "ann:password")).status()).isEqualTo(200);
    }
  }
}
