package samovar.spark;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.data.Schema;
import samovar.engine.Engine;
import samovar.engine.Outcome;
import samovar.model.Counters;
import samovar.model.Journal;
import samovar.model.Log;
import samovar.model.Observer;
import samovar.model.Operator;
import samovar.model.Result;
import samovar.model.Split;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.model.Transformation;
import samovar.model.Transformation.Hop;
import samovar.model.Transformation.Node;
import samovar.model.Unsupported;
import samovar.parallel.Cancellation;
import samovar.steps.Source;

/**
 * Runs a {@link Chain} on one partition, as a transformation of its own on the ordinary engine:
 * with a source for each input, and an {@link Outlets} step at each hop that leads elsewhere.
 */
record ChainWork(String name, String file, Chain chain, List<Inlet> inlets, int partitions)
    implements Work<ChainWork.Start, Computed.Item> {
  private static final Pattern ROW_NUMBER = Pattern.compile("^row \\d+(?=,)");

  record Inlet(Schema schema, boolean isBroadcast) {}

  /** What differs from task to task: the first step, and the rows of its inputs. */
  record Start(Parcel<Step> head, List<Iterator<Block>> inputs) {
    Start plus(Iterator<Block> input) {
      return new Start(head, Stream.concat(inputs.stream(), Stream.of(input)).toList());
    }
  }

  @Override
  public Iterator<Computed.Item> run(Task task, Iterator<Start> starts) {
    Start start = starts.next();
    if (isIdle(start)) {
      return List.<Computed.Item>of(new Computed.Report(Map.of(), Map.of(), List.of(), List.of()))
          .iterator();
    }
    Outlets outlets = new Outlets(chain.outlets(), task.conversions());
    Transformation transformation = transformation(start, outlets, task);
    Cancellation cancellation = new Cancellation();
    Engine engine = new Engine(task.run(), outlets, (job, invocation) -> Result.EMPTY.failed());
    CompletableFuture<Outcome> outcome =
        CompletableFuture.supplyAsync(
            () -> engine.execute(transformation, task.invocation(cancellation)),
            task.run().workers()::start);
    CompletableFuture<Outcome> ended = outcome.whenComplete((end, problem) -> outlets.end());
    Task.atEnd(
        () -> {
          cancellation.cancel();
          ended.exceptionally(problem -> null).join();
        });
    Stream<Computed.Item> report =
        Stream.of(outlets).map(done -> report(outcome.join(), done, task));
    return Stream.concat(Work.stream(Work.pulling(outlets::take)), report).iterator();
  }

  /** A part without rows must not act as a step with no rows at all would. A copy must. */
  private boolean isIdle(Start start) {
    return partitions > 1
        && !(chain.steps().get(0).step().split() instanceof Split.ByCopies)
        && chain.feeders().stream().anyMatch(feeder -> !feeder.isEmpty())
        && IntStream.range(0, inlets.size())
            .noneMatch(i -> !inlets.get(i).isBroadcast() && start.inputs().get(i).hasNext());
  }

  private Transformation transformation(Start start, Outlets outlets, Task task) {
    List<Node> nodes = new ArrayList<>(chain.steps());
    Node head = nodes.get(0);
    Step part = start.head().open(task.conversions());
    nodes.set(
        0,
        new Node(head.name(), head.type(), part, "1", head.distributes(), null, head.errorHop()));
    List<Hop> hops = new ArrayList<>(chain.hops());
    hops.removeIf(hop -> hop.to().isEmpty());
    hops.stream()
        .map(Hop::to)
        .filter(next -> !chain.has(next))
        .distinct()
        .forEach(next -> nodes.add(node(next, outlets)));
    for (int input = 0; input < inlets.size(); input++) {
      String feeder = chain.feeders().get(input);
      if (!feeder.isEmpty()) {
        nodes.add(node(feeder, new Feeder(inlets.get(input).schema(), start.inputs().get(input))));
        hops.add(new Hop(feeder, head.name()));
      }
    }
    return new Transformation(
        name, Path.of(file), List.of(), nodes, hops, Map.of(), false, Journal.NONE);
  }

  private static Node node(String name, Step step) {
    return new Node(name, "Spark", step, "1", true, null, null);
  }

  private Computed.Report report(Outcome outcome, Outlets outlets, Task task) {
    Map<String, Map<Counters.Kind, Long>> counts = new HashMap<>();
    Map<String, List<String>> warnings = new HashMap<>();
    for (Observer.CopyStatus copy : outlets.copies()) {
      Throwable problem = copy.problem();
      if (problem != null) {
        throw failureOf(copy.stepName(), problem, task);
      }
      Map<Counters.Kind, Long> counted = new EnumMap<>(Counters.Kind.class);
      for (Counters.Kind kind : Counters.Kind.values()) {
        counted.put(kind, copy.counters().get(kind));
      }
      counts.put(copy.stepName(), counted);
      warnings.put(copy.stepName(), warningsOf(copy.stepName(), task));
    }
    if (outcome.status() != Outcome.Status.SUCCEEDED) {
      throw new Failure(
          task.logLines().stream().map(Log.Line::message).collect(Collectors.joining("\n")));
    }
    return new Computed.Report(
        counts, warnings, outlets.tallies(), Drafts.of(task.run()).finished());
  }

  private RuntimeException failureOf(String step, Throwable problem, Task task) {
    if (!(problem instanceof Failure failure) || problem instanceof Unsupported) {
      return problem instanceof Failure refusal
          ? new TaskFailure(step, refusal)
          : new IllegalStateException(problem);
    }
    String part = partitions == 1 ? "" : " of partition " + (task.partition() + 1);
    String message = String.valueOf(failure.getMessage());
    return new TaskFailure(
        step, new Failure(ROW_NUMBER.matcher(message).replaceFirst("$0" + part)));
  }

  private static List<String> warningsOf(String step, Task task) {
    return task.logLines().stream()
        .filter(
            line -> line.subject().equals(step + ".0") && line.severity() == Log.Severity.WARNING)
        .map(Log.Line::message)
        .toList();
  }

  private record Feeder(Schema schema, Iterator<Block> blocks) implements Step {
    @Override
    public Operator bind(List<Schema> inputs, StepContext context) {
      BlockCodec codec = new BlockCodec(context.conversions());
      return new Source(
          schema,
          out -> {
            for (Block block = next(); block != null; block = next()) {
              out.emit(codec.unpack(block));
            }
          });
    }

    private @Nullable Block next() {
      try {
        return blocks.hasNext() ? blocks.next() : null;
      } catch (Exception e) { // Scala throws checked exceptions, which the engine does not expect.
        throw new IllegalStateException(e);
      }
    }
  }
}
