package samovar.server;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The runs of a server, in an embedded H2 database. Safe for several threads. */
final class History implements AutoCloseable {
  private static final int VERSION = 1;
  private static final int RUNS_BETWEEN_PRUNINGS = 100;
  private static final String SCHEMA =
      """
      CREATE TABLE IF NOT EXISTS run (
        number BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        id VARCHAR NOT NULL UNIQUE, kind VARCHAR NOT NULL, name VARCHAR NOT NULL, file VARCHAR NOT NULL, stem VARCHAR NOT NULL,
        submitted BIGINT NOT NULL, status VARCHAR NOT NULL, millis BIGINT NOT NULL, error VARCHAR NOT NULL, figures VARCHAR NOT NULL);
      CREATE TABLE IF NOT EXISTS output (
        number BIGINT PRIMARY KEY REFERENCES run ON DELETE CASCADE,
        first_line BIGINT NOT NULL, log VARBINARY NOT NULL, report VARBINARY NOT NULL)""";
  private static final String SELECT =
      "SELECT id, kind, name, file, submitted, status, millis, error, figures FROM run ";

  private final ObjectMapper json = new ObjectMapper();
  private final ServerOptions.Bounds bounds;
  private final HistoryFile file;
  private long ends;

  History(Path folder, ServerOptions.Bounds bounds) {
    this.bounds = bounds;
    file = new HistoryFile(folder, VERSION, SCHEMA);
    file.change(
        "DELETE FROM run WHERE status = ?", Status.UPLOADED.name()); // Their files are gone.
    file.change(
        "UPDATE run SET status = ?, error = 'the server went down before the run ended' WHERE status = ?",
        Status.CUT_OFF.name(),
        Status.WAITING.name());
    prune();
  }

  /** Takes the place of an earlier run with the same id. */
  void begin(RunRecord run, Status status) {
    String stem = String.valueOf(run.file().getFileName()).replaceFirst("\\.[^.]*$", "");
    remove(run.id());
    file.change(
        "INSERT INTO run VALUES (DEFAULT, ?, ?, ?, ?, ?, ?, ?, 0, '', ?)",
        run.id(),
        run.kind().name(),
        run.name(),
        run.file().toString(),
        stem,
        run.submitted().toEpochMilli(),
        status.name(),
        textOf(run.figures()));
  }

  void end(RunRecord run, RunLog.Excerpt log, String report) {
    file.change(
        "INSERT INTO output SELECT number, ?, ?, ? FROM run WHERE id = ?",
        log.first(),
        Gzip.pack(log.text()),
        Gzip.pack(report),
        run.id());
    file.change(
        "UPDATE run SET status = ?, millis = ?, error = ?, figures = ? WHERE id = ?",
        run.status().name(),
        run.length().toMillis(),
        run.error(),
        textOf(run.figures()),
        run.id());
    pruneNowAndThen();
  }

  void remove(String id) {
    file.change("DELETE FROM run WHERE id = ?", id);
  }

  void removeIfNeverStarted(String id) {
    file.change("DELETE FROM run WHERE id = ? AND status = ?", id, Status.UPLOADED.name());
  }

  Optional<RunRecord> find(String id) {
    return file.query(SELECT + "WHERE id = ?", this::runOf, id).stream().findFirst();
  }

  Optional<RunRecord> newest(Kind kind, String name) {
    String sql = SELECT + "WHERE kind = ? AND ? IN (name, stem) ORDER BY number DESC LIMIT 1";
    return file.query(sql, this::runOf, kind.name(), name).stream().findFirst();
  }

  List<RunRecord> newest(int count) {
    return file.query(SELECT + "ORDER BY number DESC LIMIT ?", this::runOf, count);
  }

  RunLog.Excerpt logOf(String id) {
    return outputOf(
            id,
            "first_line, log",
            row ->
                new RunLog.Excerpt(row.getLong(1), Gzip.unpack(row.getBytes(2)).lines().toList()))
        .orElse(RunLog.Excerpt.EMPTY);
  }

  Optional<String> reportOf(String id) {
    return outputOf(id, "report", row -> Gzip.unpack(row.getBytes(1)));
  }

  boolean works() {
    return file.works();
  }

  @Override
  public void close() {
    file.close();
  }

  private <T> Optional<T> outputOf(String id, String columns, HistoryFile.RowReader<T> reader) {
    String sql = "SELECT " + columns + " FROM run JOIN output USING (number) WHERE id = ?";
    return file.query(sql, reader, id).stream().findFirst();
  }

  private synchronized void pruneNowAndThen() {
    if (++ends % Math.min(RUNS_BETWEEN_PRUNINGS, bounds.keptRuns()) == 0) {
      prune();
    }
  }

  /** Runs are numbered in the order of their times, so both limits cut off the lowest numbers. */
  private void prune() {
    file.change(
        """
        DELETE FROM run WHERE status NOT IN (?, ?) AND number < GREATEST(
          (SELECT MAX(number) + 1 - ? FROM run),
          COALESCE((SELECT number FROM run WHERE submitted > ? ORDER BY number LIMIT 1), ?))""",
        Status.UPLOADED.name(),
        Status.WAITING.name(),
        bounds.keptRuns(),
        Instant.now().minus(bounds.keptFor()).toEpochMilli(),
        Long.MAX_VALUE);
  }

  private RunRecord runOf(ResultSet row) throws SQLException, IOException {
    return new RunRecord(
        row.getString("id"),
        Kind.valueOf(row.getString("kind")),
        row.getString("name"),
        Path.of(row.getString("file")),
        Instant.ofEpochMilli(row.getLong("submitted")),
        Status.valueOf(row.getString("status")),
        Duration.ofMillis(row.getLong("millis")),
        row.getString("error"),
        json.readValue(row.getString("figures"), RunRecord.Figures.class));
  }

  private String textOf(RunRecord.Figures figures) {
    return json.valueToTree(figures).toString();
  }
}
