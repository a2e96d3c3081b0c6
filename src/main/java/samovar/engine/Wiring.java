package samovar.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.data.Suggestions;
import samovar.model.Composite;
import samovar.model.Operator;
import samovar.model.Partitioning;
import samovar.model.Step;
import samovar.model.Transformation;
import samovar.model.Unsupported;
import samovar.model.Variables;

/** Makes the copies of all steps, with those inside {@link Composite} steps, and joins them. */
final class Wiring {
  private static final int MOST_COPIES = 1000;

  /** Rows are partitioned among the links from one copy that have the same {@code lane}. */
  private record Link(
      StepCopy from, StepCopy to, String lane, @Nullable Partitioning partitioning) {}

  /** Where the hops between a copy and some of its neighbours are attached. */
  private record Socket(StepCopy copy, String lane, List<String> neighbours) {}

  private final Execution execution;
  private final List<StepCopy> all = new ArrayList<>();
  private final List<Link> links = new ArrayList<>();
  private final Map<StepCopy, List<Socket>> gates = new HashMap<>();

  Wiring(Execution execution, Scope scope) {
    this.execution = execution;
    place(scope);
    List<int[]> numbered = new ArrayList<>();
    links.forEach(link -> numbered.add(numbers(link.from(), link.to())));
    for (StepCopy waiter : all) {
      // A composite holds up no rows by waiting for its members. Whoever waits for it does.
      if (!gates.containsKey(waiter)) {
        for (StepCopy awaited : waiter.context().awaited()) {
          List<StepCopy> members =
              gates.containsKey(awaited) ? awaited.context().awaited() : List.of(awaited);
          members.forEach(member -> numbered.add(numbers(member, waiter)));
        }
      }
    }
    boolean[] onCycle = Cycles.find(all.size(), numbered);
    for (int i = 0; i < links.size(); i++) {
      connect(links.get(i), onCycle[i]);
    }
  }

  List<StepCopy> copies() {
    return all;
  }

  /** Each copy comes after those that it reads from or waits for. */
  Collection<StepCopy> copiesInFlowOrder() {
    Set<StepCopy> ordered = new LinkedHashSet<>();
    all.forEach(copy -> addInFlowOrder(copy, ordered));
    return ordered;
  }

  private void addInFlowOrder(StepCopy copy, Set<StepCopy> ordered) {
    if (ordered.contains(copy)) {
      return;
    }
    for (Link link : links) {
      if (link.to() == copy) {
        addInFlowOrder(link.from(), ordered);
      }
    }
    copy.context().awaited().forEach(awaited -> addInFlowOrder(awaited, ordered));
    ordered.add(copy);
  }

  private int[] numbers(StepCopy from, StepCopy to) {
    return new int[] {all.indexOf(from), all.indexOf(to)};
  }

  /** Adds the copies and links of one transformation, and returns the copies of each step. */
  private Map<String, List<StepCopy>> place(Scope scope) {
    Map<String, List<StepCopy>> byStep = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (Transformation.Node node : scope.transformation().steps()) {
      int count =
          node.partitioning() != null
              ? node.partitioning().ids().size()
              : copiesOf(node, scope.variables());
      List<StepCopy> copies = new ArrayList<>();
      for (int number = 0; number < count; number++) {
        StepCopy copy = new StepCopy(execution, scope, node, number, count);
        copies.add(copy);
        all.add(copy);
        if (node.step() instanceof Composite composite) {
          unfold(copy, composite);
        }
      }
      byStep.put(node.name(), copies);
    }
    for (Transformation.Hop hop : scope.transformation().hops()) {
      addLinks(requireNonNull(byStep.get(hop.from())), requireNonNull(byStep.get(hop.to())));
    }
    byStep.values().forEach(copies -> copies.forEach(copy -> findAwaited(copy, byStep)));
    return byStep;
  }

  private void unfold(StepCopy host, Composite composite) {
    int first = all.size();
    Composite.Body body;
    Map<String, List<StepCopy>> inner;
    try {
      body = composite.unfold(host.context());
      Scope scope = Scope.of(body.transformation(), body.invocation(), host.context());
      host.context().scope().resources().own(scope.resources());
      inner = place(scope);
    } catch (Failure problem) {
      String message = "step '" + host.node().name() + "': " + problem.getMessage();
      throw problem instanceof Unsupported refusal
          ? new Unsupported(message, refusal.features())
          : new Failure(message, problem);
    }
    gates.put(host, new ArrayList<>());
    for (Composite.Gate gate : body.entrances()) {
      StepCopy entrance = addGate(host, StepCopy.Role.ENTRANCE, gate);
      requireNonNull(inner.get(gate.inner()))
          .forEach(to -> links.add(new Link(entrance, to, "", null)));
    }
    for (Composite.Gate gate : body.exits()) {
      StepCopy exit = addGate(host, StepCopy.Role.EXIT, gate);
      requireNonNull(inner.get(gate.inner()))
          .forEach(from -> links.add(new Link(from, exit, "", null)));
    }
    host.context().awaited().addAll(all.subList(first, all.size()));
  }

  private StepCopy addGate(StepCopy host, StepCopy.Role side, Composite.Gate gate) {
    StepCopy copy = host.gate(side, gate.step());
    all.add(copy);
    requireNonNull(gates.get(host))
        .add(new Socket(copy, host.node().name() + "/" + gate.inner(), gate.outer()));
    return copy;
  }

  private static void findAwaited(StepCopy waiter, Map<String, List<StepCopy>> byStep) {
    for (Step.Awaited awaited : waiter.node().step().awaited()) {
      List<StepCopy> copies = byStep.getOrDefault(awaited.step(), List.of());
      if (awaited.copy() >= 0 && awaited.copy() < copies.size()) {
        waiter.context().awaited().add(copies.get(awaited.copy()));
      } else if (awaited.required()) {
        String hint =
            copies.isEmpty()
                ? " " + Suggestions.among(awaited.step(), byStep.keySet(), "steps")
                : "";
        throw new Failure(
            "step '"
                + waiter.node().name()
                + "': it waits for copy "
                + awaited.copy()
                + " of '"
                + awaited.step()
                + "', which does not run."
                + hint);
      }
    }
  }

  private static int copiesOf(Transformation.Node node, Variables variables) {
    String copies = variables.resolve(node.copies()).strip();
    try {
      int count = copies.isEmpty() ? 1 : Integer.parseInt(copies);
      if (count >= 1 && count <= MOST_COPIES) {
        return count;
      }
    } catch (NumberFormatException e) {
      // Refused below, like a number that is out of range.
    }
    throw new Failure(
        "step '"
            + node.name()
            + "': the number of copies is '"
            + copies
            + "'. It must be from 1 to "
            + MOST_COPIES
            + ".");
  }

  /**
   * Equal numbers of copies are paired, unless rows change partition; otherwise each is joined to
   * each.
   */
  private void addLinks(List<StepCopy> producers, List<StepCopy> consumers) {
    for (StepCopy from : producers) {
      for (StepCopy to : consumers) {
        if (producers.size() != consumers.size()
            || from.copy() == to.copy()
            || repartitioning(from, to) != null) {
          for (Socket exit : sockets(from, to)) {
            for (Socket entrance : sockets(to, from)) {
              links.add(
                  new Link(
                      exit.copy(), entrance.copy(), entrance.lane(), repartitioning(from, to)));
            }
          }
        }
      }
    }
  }

  private List<Socket> sockets(StepCopy copy, StepCopy neighbour) {
    String name = neighbour.node().name();
    List<Socket> own = gates.get(copy);
    return own == null
        ? List.of(new Socket(copy, copy.node().name(), List.of(name)))
        : own.stream().filter(gate -> gate.neighbours().contains(name)).toList();
  }

  /** A step that is named twice, as both sides of a join or as two targets, gets two channels. */
  private void connect(Link link, boolean onCycle) {
    StepCopy from = link.from();
    StepCopy to = link.to();
    String producer = from.node().name();
    String consumer = to.node().name();
    Transformation.ErrorHop errorHop = from.node().errorHop();
    boolean forErrors = errorHop != null && errorHop.target().equals(consumer);
    List<Integer> inputs = positions(to.node().step().sources(), producer);
    for (int port : positions(from.node().step().targets(), consumer)) {
      for (int input : inputs) {
        Channel channel =
            execution.channel(from.parker(), to.parker(), onCycle || inputs.size() > 1);
        from.outbox().noteHop(consumer, channel);
        (forErrors ? from.outbox().rejects().port() : from.outbox().port(port))
            .add(channel, link.lane(), link.partitioning());
        (input == Operator.MAIN ? to.inbox().inletFor(producer) : to.inbox().inlet(input))
            .add(channel);
      }
    }
  }

  /** The consumer's partitioning, unless the producer's rows are in those partitions already. */
  private static @Nullable Partitioning repartitioning(StepCopy from, StepCopy to) {
    Partitioning wanted = to.node().partitioning();
    return wanted == null || wanted.equals(from.node().partitioning()) ? null : wanted;
  }

  /** The inputs or ports, from 1, that name a step; or else the main one. */
  private static List<Integer> positions(List<String> names, String step) {
    List<Integer> positions = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      if (names.get(i).equalsIgnoreCase(step)) {
        positions.add(i + 1);
      }
    }
    return positions.isEmpty() ? List.of(Operator.MAIN) : positions;
  }
}
