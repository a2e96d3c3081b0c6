package samovar.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static samovar.cli.KettleXml.grid;
import static samovar.cli.KettleXml.step;
import static samovar.cli.KettleXml.transformation;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import samovar.report.Markup;

/** Looks at the document that Chromium makes of each page. */
@Timeout(240)
class StatusPageTest {
  private static final String MARKUP = "<img src=x><script>document.title='run'</script>'\"";

  @TempDir Path folder;

  @Test
  void markupInNamesAndDataStaysText() throws Exception {
    assumeTrue(
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(bin -> Files.isExecutable(Path.of(bin, "chromium"))),
        "chromium is not on the PATH");
    String saved = Markup.escape(MARKUP);
    Path file = folder.resolve("root/<img src=x>.ktr");
    transformation(
        file,
        "step " + saved + ">stop",
        "<info><name>name " + saved + "</name></info>",
        grid("step " + saved, "v String", "data " + saved),
        step("stop", "Abort", "<always_log_rows>Y</always_log_rows>"));

    try (TestServer server = TestServer.serving(folder)) {
      server.get("executeTrans", "trans", file.toString());
      String id = server.get("status", "xml", "Y").at("//id");
      String shown = MARKUP.replace("<", "&lt;").replace(">", "&gt;");
      Map<String, List<String>> pages =
          Map.of(
              "status",
              List.of("name " + shown, "Finished (with errors)", "/kettle/report?id=" + id),
              "transStatus?id=" + id,
              List.of("step " + shown, "data " + shown),
              "report?id=" + id,
              List.of("step " + shown, "data " + shown, "<svg"));
      for (Map.Entry<String, List<String>> page : pages.entrySet()) {
        assertThat(
                documentAt(
                    server.url().replace("//", "//" + TestServer.LOGIN + "@")
                        + "/kettle/"
                        + page.getKey()))
            .contains(page.getValue())
            .doesNotContain("<img", "<script");
      }
    }
  }

  private String documentAt(String url) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--no-proxy-server",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--user-data-dir=" + folder.resolve("profile"),
                "--dump-dom",
                url));
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox"); // It does not start as root otherwise.
    }
    Process browser =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    String document = new String(browser.getInputStream().readAllBytes(), UTF_8);
    assertThat(browser.waitFor()).isZero();
    return document;
  }
}
