package samovar.launch;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Guard;
import samovar.files.cube.CubeWriter;
import samovar.job.Restart;
import samovar.model.Job;
import samovar.model.Log;
import samovar.model.Result;
import samovar.model.Run;

/** Writes a {@link Restart} as JSON, without any secret. Rows take Kettle's serialized form. */
final class RestartWriter {
  static final int FORMAT = 1;

  /** More could not be written in the seconds that a run has after SIGTERM. */
  private static final long MOST_ROW_BYTES = 16 << 20;

  private final Run run;
  private final Log log;
  private long rowBytes;

  RestartWriter(Run run, Log log) {
    this.run = run;
    this.log = log;
  }

  String textOf(Job job, Restart restart) {
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    json.put("format", FORMAT).put("job", job.file().toString());
    fill(json.putArray("branches"), restart);
    return json.toString();
  }

  private void fill(ArrayNode json, Restart restart) {
    for (List<Restart.Point> branch : restart.branches()) {
      ArrayNode points = json.addArray();
      branch.forEach(point -> fill(points.addObject(), point));
    }
  }

  private void fill(ObjectNode json, Restart.Point point) {
    json.put("entry", point.entry()).put("namesake", point.namesake()).put("depth", point.depth());
    fill(json.putObject("previous"), point.previous());
    ArrayNode scopes = json.putArray("variables");
    point.variables().forEach(scope -> fill(scopes.addObject(), scope));
    json.put("turnsDone", point.calls().done());
    fill(json.putObject("resultOfTurns"), point.calls().result());
    if (point.calls().within() != null) {
      fill(json.putArray("within"), point.calls().within());
    }
  }

  /** A secret is {@code true}, and a variable that was unset {@code null}. */
  private void fill(ObjectNode json, Map<String, Optional<String>> scope) {
    scope.forEach(
        (name, value) -> {
          if (value.isPresent() && isSecret(name, value.get())) {
            json.put(name, true);
          } else {
            json.put(name, value.orElse(null));
          }
        });
  }

  private void fill(ObjectNode json, Result result) {
    json.put("succeeded", result.succeeded())
        .put("errors", result.errors())
        .put("log", log.censor(result.logText()));
    ObjectNode figures = json.putObject("figures");
    result.figures().forEach((figure, count) -> figures.put(figure.name(), count));
    ArrayNode files = json.putArray("files");
    for (Result.ResultFile file : result.files()) {
      files
          .addObject()
          .put("path", file.path().toString())
          .put("kind", file.kind().name())
          .put("parentOrigin", file.parentOrigin())
          .put("origin", file.origin())
          .put("added", file.added().toEpochMilli());
    }
    if (result.rows() != null) {
      ArrayNode batches = json.putArray("rows");
      result.rows().forEach(batch -> batches.add(bytesOf(batch)));
    }
  }

  private byte[] bytesOf(Batch batch) {
    refuseSecrets(batch);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (CubeWriter cube = new CubeWriter(bytes)) {
      cube.writeFields(batch.schema(), run.conversions(Guard.STRICT));
      cube.writeRows(batch);
    } catch (IOException e) {
      throw Failure.cannot("keep its result rows", e);
    }
    rowBytes += bytes.size();
    if (rowBytes > MOST_ROW_BYTES) {
      throw new Failure("its result rows take more than " + (MOST_ROW_BYTES >> 20) + " MB");
    }
    return bytes.toByteArray();
  }

  private void refuseSecrets(Batch batch) {
    for (int i = 0; i < batch.schema().size(); i++) {
      Field field = batch.schema().field(i);
      for (int row = 0; field.type().isText() && row < batch.size(); row++) {
        if (batch.column(i).get(row) instanceof String text && isSecret(field.name(), text)) {
          throw new Failure("the field '" + field.name() + "' of its result rows holds a secret");
        }
      }
    }
  }

  private boolean isSecret(String name, String value) {
    return !value.isEmpty() && (Log.isSecret(name) || !log.censor(value).equals(value));
  }
}
