package samovar.db;

import static org.assertj.core.api.Assertions.assertThat;
import static samovar.cli.KettleXml.call;
import static samovar.cli.KettleXml.connection;
import static samovar.cli.KettleXml.grid;
import static samovar.cli.KettleXml.job;
import static samovar.cli.KettleXml.transformation;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.Statement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import samovar.Command;

/** Kettle 3 saved its log tables without a list of columns. */
class OldLogTableTest {
  private static final String COLUMNS =
      """
      STATUS VARCHAR, LINES_READ INT, LINES_WRITTEN INT, LINES_UPDATED INT, LINES_INPUT INT, LINES_OUTPUT INT, ERRORS INT,
      STARTDATE TIMESTAMP, ENDDATE TIMESTAMP, LOGDATE TIMESTAMP, DEPDATE TIMESTAMP, REPLAYDATE TIMESTAMP)""";

  @TempDir Path folder;

  @Test
  void bothKindsAreWritten() throws Exception {
    String url = "jdbc:h2:" + folder.resolve("log");
    String connection = connection("log", "org.h2.Driver", url, "");
    transformation(
        folder.resolve("a.ktr"),
        "",
        "<info><name>a</name><log><write>g</write><connection>log</connection><table>trans_log</table><use_batchid>Y</use_batchid></log></info>",
        connection,
        grid("g", "n Integer", "1", "2"));
    Path job = folder.resolve("a.kjb");
    job(job, call("a.ktr"));
    Files.writeString(
        job,
        Files.readString(job)
            .replace(
                "<job>",
                "<job><logconnection>log</logconnection><logtable>job_log</logtable>"
                    + connection));
    try (Connection database = DriverManager.getConnection(url);
        Statement sql = database.createStatement()) {
      sql.execute("CREATE TABLE trans_log (ID_BATCH INT, TRANSNAME VARCHAR, " + COLUMNS);
      sql.execute("CREATE TABLE job_log (JOBNAME VARCHAR, " + COLUMNS);

      Command.Ended ended = Command.in(folder).execute("run", "a.kjb");

      assertThat(ended.exitCode()).as(ended.log()).isZero();
      ResultSet rows =
          sql.executeQuery(
              "SELECT LISTAGG(CONCAT_WS(' ', TRANSNAME, t.STATUS, j.STATUS), ', ') FROM trans_log t, job_log j WHERE j.STATUS <> 'start'");
      rows.next();
      assertThat(rows.getString(1)).isEqualTo("a end end");
    }
  }
}
