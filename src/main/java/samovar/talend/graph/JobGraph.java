package samovar.talend.graph;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import samovar.data.Failure;
import samovar.model.Refusals;
import samovar.talend.item.Item;

/** The active nodes of a job, linked, and the subjobs that they form. */
public final class JobGraph {
  private final Item item;
  private final Map<String, Node> nodes = new LinkedHashMap<>();

  public JobGraph(Item item, Refusals refusals) {
    this.item = item;
    for (Item.Node saved : item.nodes) {
      Settings settings = new Settings("", saved.settings);
      String name = settings.text("UNIQUE_NAME");
      if (settings.isOn("ACTIVATE", true) || settings.isOn("DUMMY")) {
        refusals.attempt(
            saved.componentName,
            () -> nodes.put(Java.identifier("component", name), new Node(name, saved)));
      }
    }
    for (Item.Connection saved : item.connections) {
      Node source = nodes.get(saved.source);
      Node target = nodes.get(saved.target);
      if (source != null
          && target != null
          && new Settings("", saved.settings).isOn("ACTIVATE", true)) {
        refusals.attempt(source.name(), () -> add(new Link(saved, source, target)));
      }
    }
    for (Node node : nodes.values()) {
      node.outputs().sort(Comparator.comparingInt(Link::outputOrder));
      node.inputs().sort(Comparator.comparingInt(Link::mergeOrder));
    }
    refusals.attempt("its links", this::refuseCircles);
  }

  /** In the order of the file. */
  public List<Node> nodes() {
    return List.copyOf(nodes.values());
  }

  public Optional<Node> node(String name) {
    return Optional.ofNullable(nodes.get(name));
  }

  public Settings settings() {
    return new Settings("the job's settings", item.settings);
  }

  public List<Item.ContextGroup> contexts() {
    return item.contexts;
  }

  public String defaultContext() {
    return item.defaultContext;
  }

  /** The node that drives this one, and is driven by none or merges several. */
  public static Node headOf(Node node) {
    return node.merges() ? node : node.driver().map(JobGraph::headOf).orElse(node);
  }

  /** The last node that merges what comes from this one with other rows. */
  public static Optional<Node> lastMergeAfter(Node node) {
    return drivenBy(node).stream().filter(Node::merges).reduce((earlier, later) -> later);
  }

  /** The first node of the subjob that this one is in. A lookup is a subjob of its own. */
  public static Node startOf(Node node) {
    Node head = headOf(node);
    Node start = lastMergeAfter(head).orElse(head);
    while (start.driver().isPresent()) {
      start = start.driver().get();
    }
    return start;
  }

  public List<Node> subjobOf(Node start) {
    return nodes.values().stream().filter(node -> startOf(node).equals(start)).toList();
  }

  /** The links through which a subjob feeds lookups of another. */
  public List<Link> lookupsFedBy(Node start) {
    return subjobOf(start).stream()
        .flatMap(node -> node.outputs(Link.Kind.LOOKUP).stream())
        .toList();
  }

  /** This node and all that get its rows or iterations, each before those that it drives. */
  public static List<Node> drivenBy(Node node) {
    List<Node> driven = new ArrayList<>(List.of(node));
    for (Link link : node.outputs()) {
      if (!link.kind().isTrigger() && link.kind() != Link.Kind.LOOKUP) {
        driven.addAll(drivenBy(link.target()));
      }
    }
    return driven;
  }

  private static void add(Link link) {
    if (link.kind().carriesRows()) {
      Java.identifier("row", link.label());
    }
    link.source().outputs().add(link);
    link.target().inputs().add(link);
  }

  /** Studio cannot draw one, but a file that was edited or merged may have it. */
  private void refuseCircles() {
    Set<Node> left = new LinkedHashSet<>(nodes.values());
    boolean shrunk = true;
    while (shrunk) {
      shrunk =
          left.removeIf(node -> node.inputs().stream().map(Link::source).noneMatch(left::contains));
    }
    if (!left.isEmpty()) {
      throw new Failure("they go in a circle, at or before " + left.iterator().next());
    }
  }
}
