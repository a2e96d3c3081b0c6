package samovar.spark;

import java.util.ArrayList;
import java.util.List;
import samovar.model.Counters;
import samovar.model.Operator;
import samovar.model.Split;
import samovar.model.StepContext;
import samovar.model.Transformation.Hop;
import samovar.model.Transformation.Node;

/** Runs a step and those that follow it in the same tasks, and books what they have done. */
final class Stage {
  private final Node head;
  private final List<Node> members;
  private final Delegation delegation;
  private final Placement placement;
  private final Driver driver;

  Stage(Node head, Delegation delegation, Driver driver) {
    this.head = head;
    this.delegation = delegation;
    this.driver = driver;
    members = delegation.plan().stageFrom(head.name());
    placement = delegation.plan().placement();
  }

  void run() {
    List<Dataset> inputs = new ArrayList<>();
    List<String> feeders = new ArrayList<>();
    List<String> main = placement.mainSources(head);
    feeders.add(String.join("' or '", main));
    inputs.add(Dataset.concat(main.stream().map(this::rowsFrom).toList(), driver));
    for (String source : head.step().sources()) {
      feeders.add(placement.node(exactName(source)).name());
      inputs.add(rowsFrom(exactName(source)));
    }
    Computed computed =
        head.step().split() instanceof Split.ByCopies copies
            ? new Writers(head.step(), copies, placement.copiesOf(head), driver)
                .write(chain(feeders), inputs.get(Operator.MAIN))
            : Computed.of(
                chain(feeders), new Splitter(head, feeders, driver).split(inputs), driver);
    members.forEach(member -> book(member, computed));

    // Each task has read the whole of a broadcast input, and uploads were counted as they came.
    Counters counters = driver.context().counters();
    long read = inputs.stream().mapToLong(Dataset::rows).sum();
    counters.add(Counters.Kind.READ, read - counters.get(Counters.Kind.READ));
  }

  private String exactName(String source) {
    return placement.transformation().stepsBefore(head.name()).stream()
        .filter(source::equalsIgnoreCase)
        .findFirst()
        .orElseThrow();
  }

  private Dataset rowsFrom(String step) {
    return delegation.rowsOf(new Hop(step, head.name()));
  }

  /** Rows that go to several steps in turn leave a task by one hop, that to the first. */
  private Chain chain(List<String> feeders) {
    List<Hop> hops = new ArrayList<>();
    for (Node member : members) {
      List<String> turns = placement.turns(member);
      for (String next : placement.next(member)) {
        if (turns.indexOf(next) < 1) {
          hops.add(new Hop(member.name(), next));
        }
      }
      if (delegation.tapOf(member.name()) != null) {
        hops.add(Chain.tapOf(member.name()));
      }
    }
    return new Chain(feeders, members, hops);
  }

  private void book(Node member, Computed computed) {
    StepContext context = delegation.contextOf(member.name());
    computed.addCounts(member.name(), context.counters());
    computed.warningsOf(member.name()).forEach(context.log()::warn);
    if (delegation.tapOf(member.name()) != null) {
      delegation.put(Chain.tapOf(member.name()), computed.rowsOf(Chain.tapOf(member.name())));
    }
    List<String> turns = placement.turns(member);
    for (String next : placement.next(member)) {
      Hop hop = new Hop(member.name(), next);
      long carried;
      if (members.stream().anyMatch(other -> other.name().equals(next))) {
        carried = computed.count(next, Counters.Kind.READ);
      } else {
        Dataset rows =
            turns.contains(next)
                ? computed
                    .rowsOf(new Hop(member.name(), turns.get(0)))
                    .inTurn(turns.indexOf(next), turns.size())
                : computed.rowsOf(hop);
        delegation.put(hop, rows);
        carried = rows.rows();
      }
      if (delegation.plan().isOnSpark(next)) {
        context.observer().carried(context.transformation().file(), hop, carried);
      }
    }
  }
}
