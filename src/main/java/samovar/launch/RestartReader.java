package samovar.launch;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Failure;
import samovar.data.Guard;
import samovar.files.cube.CubeReader;
import samovar.job.Restart;
import samovar.model.Result;
import samovar.model.Run;
import samovar.spill.KeptBatches;

/**
 * Reads what {@link RestartWriter} wrote.
 *
 * @param given the parameters and secrets of this run, which stand in for the secrets left out
 */
record RestartReader(Path file, Run run, Map<String, String> given) {
  Restart read() {
    try {
      JsonNode json = new ObjectMapper().readTree(file.toFile());
      if (json.path("format").asInt() != RestartWriter.FORMAT) {
        throw new IOException("it is damaged, or from a later release of Samovar");
      }
      return restartOf(json.required("branches"));
    } catch (IOException e) {
      throw Failure.cannot("resume from " + file, e);
    } catch (IllegalArgumentException e) {
      throw new Failure("cannot resume from " + file + ": it is damaged", e);
    }
  }

  private Restart restartOf(JsonNode json) throws IOException {
    List<List<Restart.Point>> branches = new ArrayList<>();
    for (JsonNode branch : json) {
      List<Restart.Point> points = new ArrayList<>();
      for (JsonNode point : branch) {
        points.add(pointOf(point));
      }
      branches.add(points);
    }
    return new Restart(branches);
  }

  private Restart.Point pointOf(JsonNode json) throws IOException {
    return new Restart.Point(
        json.required("entry").asText(),
        json.required("namesake").asInt(),
        json.required("depth").asLong(),
        resultOf(json.required("previous")),
        json.required("variables").valueStream().map(this::scopeOf).toList(),
        new Restart.Calls(
            json.required("turnsDone").asLong(),
            resultOf(json.required("resultOfTurns")),
            json.has("within") ? restartOf(json.get("within")) : null));
  }

  private Map<String, Optional<String>> scopeOf(JsonNode json) {
    Map<String, Optional<String>> scope = new HashMap<>();
    json.forEachEntry(
        (name, value) ->
            scope.put(
                name, Optional.ofNullable(value.isBoolean() ? secret(name) : value.textValue())));
    return scope;
  }

  private String secret(String name) {
    String value = given.get(name);
    if (value == null) {
      throw new Failure(
          "the failed run had set the variable "
              + name
              + " to a secret, which is not kept. To resume, give it in the environment as "
              + Secrets.PREFIX
              + name
              + ", or in a file with --secrets.");
    }
    return value;
  }

  private Result resultOf(JsonNode json) throws IOException {
    Map<Result.Figure, Long> figures = new EnumMap<>(Result.Figure.class);
    json.required("figures")
        .forEachEntry((name, count) -> figures.put(Result.Figure.valueOf(name), count.asLong()));
    return new Result(
        json.required("succeeded").asBoolean(),
        json.required("errors").asLong(),
        json.has("rows") ? rowsOf(json.get("rows")) : null,
        json.required("files").valueStream().map(RestartReader::fileOf).toList(),
        figures,
        json.required("log").asText());
  }

  private static Result.ResultFile fileOf(JsonNode json) {
    return new Result.ResultFile(
        Path.of(json.required("path").asText()),
        Result.FileKind.valueOf(json.required("kind").asText()),
        json.required("parentOrigin").asText(),
        json.required("origin").asText(),
        Instant.ofEpochMilli(json.required("added").asLong()));
  }

  private List<Batch> rowsOf(JsonNode json) throws IOException {
    KeptBatches.Builder batches = new KeptBatches.Builder(run.spill());
    for (JsonNode batch : json) {
      try (CubeReader cube =
          new CubeReader(
              new ByteArrayInputStream(batch.binaryValue()), run.conversions(Guard.STRICT))) {
        BatchBuilder rows = new BatchBuilder(cube.schema());
        while (cube.hasMore()) {
          cube.readRow(rows);
        }
        batches.add(rows.build());
      }
    }
    return batches.build();
  }
}
