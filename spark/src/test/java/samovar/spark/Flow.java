package samovar.spark;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import samovar.data.Batch;
import samovar.data.Field;
import samovar.engine.Backend;
import samovar.engine.Outcome;
import samovar.files.Compression;
import samovar.job.JobRunner;
import samovar.kettle.KettleReader;
import samovar.kettle.SharedObjects;
import samovar.model.Counters;
import samovar.model.Invocation;
import samovar.model.Journal;
import samovar.model.Loader;
import samovar.model.Log;
import samovar.model.Observer;
import samovar.model.Result;
import samovar.model.Run;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.model.Transformation;
import samovar.model.Transformation.Hop;
import samovar.model.Transformation.Node;
import samovar.model.Variables;
import samovar.parallel.Cancellation;
import samovar.steps.input.CsvInput;

/** A transformation that is built in code, and run with and without Spark. */
final class Flow {
  /** The maps are by step. */
  record Ran(
      Outcome.Status status,
      List<String> errors,
      Map<String, List<List<Object>>> rows,
      Map<String, List<Long>> counters) {}

  private final Path folder;
  private final List<Node> nodes = new ArrayList<>();
  private final List<Hop> hops = new ArrayList<>();

  Flow(Path folder) {
    this.folder = folder;
  }

  /** Its batches are small, so that their edges fall everywhere. */
  static Run newRun(Path folder, Consumer<String> errors) {
    TimeZone zone = TimeZone.getTimeZone("UTC");
    Run.Sizes sizes = new Run.Sizes(16, 2, 64 << 20);
    return new Run(
        new Run.Settings(folder, Map.of(), Locale.US, zone, false, false, System.out, sizes),
        new Variables(),
        Log.ofLines(line -> errors.accept(line.message()), Log.Level.ERROR, zone));
  }

  static CsvInput csv(String file, String encoding, Field... fields) {
    return new CsvInput(
        file,
        "",
        false,
        "row",
        ",",
        "\"",
        encoding,
        Compression.NONE,
        true,
        true,
        false,
        false,
        false,
        List.of(fields));
  }

  Flow add(String name, Step step, String... from) {
    return add(new Node(name, "made up", step, "1", false, null, null), from);
  }

  Flow add(Node node, String... from) {
    nodes.add(node);
    Stream.of(from).forEach(source -> hops.add(new Hop(source, node.name())));
    return this;
  }

  Ran runLocally() {
    return run(run -> Backend.LOCAL, new Cancellation());
  }

  Ran runOnSpark(int partitions) {
    return runOnSpark(partitions, new Cancellation());
  }

  Ran runOnSpark(int partitions, Cancellation cancellation) {
    LocalSpark.start();
    return run(run -> new SparkProvider().open(run, LocalSpark.MASTER, partitions), cancellation);
  }

  List<String> plan() {
    return new Plan(transformation(), new Variables()).describe();
  }

  private Transformation transformation() {
    return new Transformation(
        "flow", folder.resolve("flow.ktr"), List.of(), nodes, hops, Map.of(), false, Journal.NONE);
  }

  private Ran run(Function<Run, Backend> backends, Cancellation cancellation) {
    List<String> errors = new CopyOnWriteArrayList<>();
    Recorder recorder = new Recorder(new TreeMap<>(), new TreeMap<>());
    try (Run run = newRun(folder, errors::add)) {
      Backend backend = backends.apply(run);
      Loader loader = new KettleReader(new SharedObjects(folder, null, run));
      Outcome outcome =
          backend.execute(
              new JobRunner(run, recorder).engine(),
              transformation(),
              new Invocation(
                  run.variables(),
                  Map.of(),
                  List.of(),
                  Result.EMPTY,
                  cancellation,
                  run.log(),
                  loader));
      return new Ran(outcome.status(), errors, recorder.rows, recorder.counters);
    }
  }

  private record Recorder(Map<String, List<List<Object>>> rows, Map<String, List<Long>> counters)
      implements Observer {
    @Override
    public Consumer<Batch> tap(StepContext copy) {
      List<List<Object>> tapped = new ArrayList<>();
      rows.put(copy.stepName(), tapped);
      return batch ->
          IntStream.range(0, batch.size())
              .forEach(row -> tapped.add(Arrays.asList(batch.row(row))));
    }

    @Override
    public void ended(Transformation transformation, List<? extends CopyStatus> copies) {
      for (CopyStatus copy : copies) {
        counters.put(
            copy.stepName(),
            EnumSet.range(Counters.Kind.INPUT, Counters.Kind.REJECTED).stream()
                .map(copy.counters()::get)
                .toList());
      }
    }
  }
}
