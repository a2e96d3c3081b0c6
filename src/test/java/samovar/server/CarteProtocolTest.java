package samovar.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class CarteProtocolTest {
  private static final String SETTINGS =
      """
      <transformation_execution_configuration><log_level>Basic</log_level>
        <parameters><parameter><name>WORD</name><value>sent</value></parameter></parameters>
        <variables><variable><name>other</name><value>along</value></variable>
          <variable><name>SAMOVAR_TIMEOUT</name><value>nonsense</value></variable></variables>
      </transformation_execution_configuration>""";

  @TempDir Path folder;
  private TestServer server;

  @BeforeEach
  void start() throws IOException {
    ServedFiles.writeTo(folder.resolve("root"));
    Files.writeString(
        Files.createDirectory(folder.resolve(".kettle")).resolve("repositories.xml"),
        "<repositories><repository><id>KettleFileRepository</id><name>Shop</name><base_directory>root</base_directory></repository></repositories>");
    server = TestServer.serving(folder, "--allow-uploads", "--max-runs", "2");
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void runsAJobAsAirflowAsks() throws Exception {
    TestServer.Reply started =
        server.get(
            "executeJob/",
            "rep",
            "shop",
            "user",
            "admin",
            "pass",
            "x",
            "job",
            "/daily/main",
            "level",
            "Basic",
            "other",
            "é&");
    assertThat(started.at("concat(//result, ' ', //message)")).isEqualTo("OK Job started");
    String id = started.at("/webresult/id");
    server.await(id, "Finished");

    TestServer.Reply status =
        server.post("jobStatus/", "name", "main", "id", id, "xml", "Y", "from", "0");
    assertThat(status.at("concat(/jobstatus/error_desc, //result/result, //nr_errors)"))
        .isEqualTo("Y0");
    assertThat(status.log())
        .contains("said = nothing é&", "Job execution finished")
        .doesNotContainIgnoringCase("error");
    assertThat(
            server
                .post("jobStatus/", "id", id, "xml", "Y", "from", status.at("//last_log_line_nr"))
                .log())
        .isEmpty();
  }

  @Test
  void repliesWithWhatATransformationWritesAndKnowsItByEitherName() throws Exception {
    server.get("executeTrans/", "trans", "daily/echo.ktr", "WORD", "first");
    TestServer.Reply reply =
        server.post(
            "executeTrans/",
            "trans",
            folder + "/root/daily/echo.ktr",
            "WORD",
            "hi",
            "word",
            "no",
            "other",
            "you");

    assertThat(reply).isEqualTo(new TestServer.Reply(200, "hi you\n"));
    for (String name : List.of("echo", "Says it again")) {
      TestServer.Reply status = server.post("transStatus/", "name", name, "xml", "Y");
      assertThat(status.at("/transstatus/status_desc")).isEqualTo("Finished");
      assertThat(status.at("//stepstatus[stepname='reply']/linesRead")).isEqualTo("1");
      assertThat(status.log()).contains("hi you").doesNotContain("WARNING");
    }
    assertThat(server.get("status", "xml", "Y").at("count(//transstatuslist/transstatus)"))
        .isEqualTo("2");
  }

  @Test
  void keepsTheVariablesOfRunsApart() {
    assertThat(IntStream.range(0, 100).parallel())
        .allSatisfy(
            n -> {
              boolean sets = n % 2 == 0;
              String body =
                  server
                      .get(
                          "executeTrans",
                          "trans",
                          "daily/echo",
                          "WORD",
                          "w" + n,
                          sets ? "other" : "unused",
                          "o" + n)
                      .body();
              assertThat(body).isEqualTo("w" + n + (sets ? " o" + n : " ${other}") + "\n");
            });
  }

  @Test
  void reportsFailures() throws Exception {
    TestServer.Reply reply = server.get("executeTrans/", "trans", "fails.ktr");
    assertThat(reply.status()).isEqualTo(500);
    assertThat(reply.at("/webresult/message")).contains("no good");

    String id = server.get("runJob", "job", "/fails").at("//id");
    assertThat(server.await(id, "Finished \\(with errors\\)").at("//error_desc"))
        .contains("causing abort");
    assertThat(server.get("/metrics").body()).contains("samovar_runs_total{status=\"failed\"} 2\n");
  }

  @ParameterizedTest
  @CsvSource({
    "executeTrans, level, Basic, 400",
    "executeTrans, trans, gone.ktr, 404",
    "executeJob, job, /daily/gone, 404",
    "jobStatus, from, 0, 400",
    "jobStatus, name, unheard, 404",
    "transStatus, name, unheard, 200",
    "unheard, a, b, 404"
  })
  void refusesWithAWebResult(String path, String name, String value, int status) throws Exception {
    TestServer.Reply reply = server.get(path, name, value, "xml", "Y");

    assertThat(reply.status()).isEqualTo(status);
    assertThat(reply.at("/webresult/result")).isEqualTo("ERROR");
  }

  @Test
  void queuesStopsAndRemovesRuns() throws Exception {
    List<String> ids = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      ids.add(server.get("executeJob", "job", "sleeps.kjb").at("//id"));
    }
    server.await(ids.get(1), "Running");
    assertThat(server.get("/metrics").body()).contains("samovar_runs_waiting 2\n");
    assertThat(server.get("removeJob", "id", ids.get(0)).status()).isEqualTo(409);

    server.get("stopJob", "id", ids.get(2));
    server.await(ids.get(2), "Stopped");
    server.get("stopJob", "id", ids.get(0));
    server.await(ids.get(0), "Stopped");
    server.await(ids.get(3), "Running");

    server.get("removeJob", "id", ids.get(0));
    assertThat(server.get("jobStatus", "id", ids.get(0)).status()).isEqualTo(404);
  }

  @Test
  void pausesATransformationAndStopsItsInput() throws Exception {
    String id = server.get("runTrans", "trans", "endless").at("//id");
    while (server.await(id, "Running").at("//stepstatus[3]/linesRead").matches("0?")) {
      Thread.sleep(10);
    }

    server.get("pauseTrans", "id", id);
    TestServer.Reply paused;
    do {
      paused = server.await(id, "Paused");
    } while (!paused
        .at("//stepstatus[1]/linesWritten")
        .equals(paused.at("//stepstatus[3]/linesOutput")));
    server.get("stopTrans", "id", id, "inputOnly", "Y");

    String written = server.await(id, "Finished").at("//stepstatus[3]/linesOutput");
    assertThat(Files.size(folder.resolve("endless.out"))).isEqualTo(Long.parseLong(written));
  }

  @Test
  void runsAnUploadAsOftenAsItIsStarted() throws Exception {
    String body =
        "<transformation_configuration>"
            + Files.readString(folder.resolve("root/daily/echo.ktr"))
            + SETTINGS
            + "</transformation_configuration>";
    String id = server.upload("registerTrans/?xml=Y", body.getBytes(UTF_8)).at("//id");
    server.await(id, "Waiting");
    assertThat(server.get("prepareExec", "name", "Says it again", "xml", "Y").at("//result"))
        .isEqualTo("OK");

    for (String start : List.of("startExec", "startTrans")) {
      assertThat(server.get(start, "id", id, "xml", "Y").at("//result")).isEqualTo("OK");
      assertThat(server.await(id, "Finished").log()).containsOnlyOnce("said = sent along");
    }
    server.get("removeTrans", "id", id);
    assertThat(folder.resolve("state/server-0/history.uploads")).isEmptyDirectory();
  }

  @Test
  void runsAPackage() throws Exception {
    byte[] zip =
        zipOf(
            Map.of(
                "main.kjb", Files.readString(folder.resolve("root/daily/main.kjb")),
                "echo.ktr", Files.readString(folder.resolve("root/daily/echo.ktr")),
                "__job_execution_configuration__.xml", SETTINGS));
    String id = server.upload("registerPackage?type=job&load=main.kjb", zip).at("//id");
    server.get("startJob", "id", id);

    assertThat(server.await(id, "Finished").log()).contains("said = nothing along");
    assertThat(
            server
                .upload("registerPackage?type=job&load=a", zipOf(Map.of("../../../../a", "")))
                .at("//message"))
        .contains("would land outside");
    assertThat(server.upload("addJob", "<job/>".getBytes(UTF_8)).status()).isEqualTo(400);
  }

  private static byte[] zipOf(Map<String, String> files) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue().getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }
}
