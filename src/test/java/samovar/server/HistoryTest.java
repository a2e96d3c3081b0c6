package samovar.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class HistoryTest {
  /** What the first version of the schema holds after one run that ended and one that did not. */
  private static final String FIRST_VERSION =
      """
      CREATE TABLE schema_version AS SELECT 1 AS version;
      CREATE TABLE run (number BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY, id VARCHAR NOT NULL UNIQUE, kind VARCHAR, name VARCHAR,
        file VARCHAR, stem VARCHAR, submitted BIGINT, status VARCHAR, millis BIGINT, error VARCHAR, figures VARCHAR);
      INSERT INTO run VALUES
        (DEFAULT, 'old', 'TRANS', 'Load', '/a/load.ktr', 'load', 4102444800000, 'FINISHED', 1500, '',
         '{"succeeded":true,"errors":0,"counts":{"LINES_READ":7},"steps":[{"name":"Read","copy":0,"input":8,"output":0,"read":0,
           "written":7,"updated":0,"rejected":0,"millis":3,"ended":true,"failed":false}]}'),
        (DEFAULT, 'killed', 'JOB', 'Night', '/a/night.kjb', 'night', 4102444800000, 'WAITING', 0, '',
         '{"succeeded":false,"errors":0,"counts":{},"steps":[]}')""";

  @TempDir Path folder;

  @BeforeEach
  void writeFiles() throws IOException {
    ServedFiles.writeTo(folder.resolve("root"));
  }

  @Test
  void survivesARestart() throws Exception {
    String ended;
    String cutOff;
    try (TestServer server = TestServer.serving(folder)) {
      ended = server.get("executeJob", "job", "daily/main").at("//id");
      cutOff = server.get("runTrans", "trans", "endless").at("//id");
      server.await(ended, "Finished");
    }

    try (TestServer server = TestServer.serving(folder)) {
      assertThat(server.await(ended, "Finished").log()).contains("said = nothing");
      assertThat(server.get("report", "id", ended).body()).contains("<svg", "echo.ktr");
      assertThat(server.await(cutOff, "Stopped \\(with errors\\)").at("//error_desc"))
          .contains("shutting down");
    }
    assertThat(folder).isDirectoryNotContaining("glob:**endless*");
  }

  @Test
  void forgetsUploadsThatWereNeverStarted() throws Exception {
    String echo = Files.readString(folder.resolve("root/daily/echo.ktr"));
    byte[] body =
        ("<transformation_configuration>" + echo + "</transformation_configuration>")
            .getBytes(UTF_8);
    try (TestServer server = TestServer.serving(folder, "--allow-uploads")) {
      String first = server.upload("addTrans", body).at("//id");
      server.await(first, "Waiting");
      for (int i = 0; i < Uploads.MOST_KEPT; i++) {
        server.upload("addTrans", body);
      }
      assertThat(server.get("transStatus", "id", first, "xml", "Y").at("//message"))
          .contains("no run");
    }
    try (TestServer server = TestServer.serving(folder)) {
      assertThat(server.get("status", "xml", "Y").at("count(//transstatus)")).isEqualTo("0");
    }
  }

  @Test
  void keepsOnlyTheNewestRuns() throws Exception {
    try (TestServer server = TestServer.serving(folder, "--keep-runs", "3")) {
      for (int i = 0; i < 9; i++) {
        server.get("executeTrans", "trans", "daily/echo");
      }
      assertThat(server.get("status", "xml", "Y").at("count(//transstatus)")).isEqualTo("3");
    }
    try (TestServer server = TestServer.serving(folder, "--keep-for", "0.001s")) {
      assertThat(server.get("status", "xml", "Y").at("count(//transstatus)")).isEqualTo("0");
    }
  }

  @Test
  void opensTheFirstVersion() throws Exception {
    write(FIRST_VERSION);

    try (TestServer server = TestServer.serving(folder, "--history", "kept")) {
      assertThat(server.await("old", "Finished").at("concat(//lines_read, ' ', //linesInput)"))
          .isEqualTo("7 8");
      assertThat(server.await("killed", "Stopped \\(with errors\\)").at("//error_desc"))
          .contains("went down");
    }
  }

  @Test
  void leavesALaterVersionAlone() throws Exception {
    write("CREATE TABLE schema_version AS SELECT 99 AS version");

    assertThatThrownBy(() -> TestServer.serving(folder, "--history", "kept"))
        .hasMessageContaining("a later release");
  }

  private void write(String sql) throws Exception {
    try (Connection database =
            DriverManager.getConnection("jdbc:h2:" + folder.resolve("kept/history"));
        Statement statement = database.createStatement()) {
      statement.execute(sql);
    }
  }
}
