package samovar.steps.neo4j;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Batch;
import samovar.data.Schema;
import samovar.model.Context;
import samovar.steps.neo4j.GraphMapping.Label;
import samovar.steps.neo4j.GraphMapping.Link;
import samovar.steps.neo4j.GraphMapping.Node;
import samovar.steps.neo4j.GraphMapping.Property;

/** Reads the labels and properties of a {@link GraphMapping} from rows. */
final class RowGraphs {
  /**
   * The nodes and relationships that a row has, with their labels. Rows of one shape share a
   * statement.
   */
  record Shape(Map<Node, List<String>> nodes, Map<Link, String> links) {}

  private final GraphMapping mapping;
  private final IdentityHashMap<Property, PropertyReader> values = new IdentityHashMap<>();
  private final Map<String, PropertyReader> texts = new HashMap<>();
  private final IdentityHashMap<Label, String> fixedLabels = new IdentityHashMap<>();

  RowGraphs(
      GraphMapping mapping, Function<Property, PropertyType> types, Schema input, Context context) {
    mapping.check();
    this.mapping = mapping;
    List<Label> labels = new ArrayList<>();
    List<Property> properties = new ArrayList<>();
    for (Node node : mapping.nodes()) {
      labels.addAll(node.labels());
      properties.addAll(node.properties());
    }
    for (Link link : mapping.links()) {
      labels.add(link.type());
      properties.addAll(link.properties());
    }
    for (Property property : properties) {
      values.put(
          property, new PropertyReader(input, property.field(), types.apply(property), context));
    }
    labels.forEach(label -> fixedLabels.put(label, context.resolve(label.text())));
    Stream.concat(labels.stream().map(Label::field), properties.stream().map(Property::field))
        .filter(field -> !field.isEmpty())
        .forEach(
            field ->
                texts.put(field, new PropertyReader(input, field, PropertyType.STRING, context)));
  }

  Shape shapeOf(Batch batch, int row) {
    Map<Node, List<String>> nodes = new LinkedHashMap<>();
    Set<String> present = new HashSet<>();
    for (Node node : mapping.nodes()) {
      if (!mapping.isModel() || hasKey(node, batch, row)) {
        present.add(node.name());
        nodes.put(node, labelsOf(node.labels(), batch, row));
      }
    }
    Map<Link, String> links = new LinkedHashMap<>();
    for (Link link : mapping.links()) {
      if (present.contains(link.from()) && present.contains(link.to())) {
        links.put(link, labelsOf(List.of(link.type()), batch, row).get(0));
      }
    }
    return new Shape(nodes, links);
  }

  @Nullable Object valueOf(Property property, Batch batch, int row) {
    return requireNonNull(values.get(property)).read(batch, row);
  }

  /** The keys of a node as text, joined by hyphens. */
  String idOf(Node node, Batch batch, int row) {
    return node.properties().stream()
        .filter(Property::isKey)
        .map(key -> textOf(key.field(), batch, row))
        .collect(Collectors.joining("-"));
  }

  private boolean hasKey(Node node, Batch batch, int row) {
    return node.properties().stream()
        .noneMatch(property -> property.isKey() && valueOf(property, batch, row) == null);
  }

  private List<String> labelsOf(List<Label> labels, Batch batch, int row) {
    List<String> names = new ArrayList<>();
    for (Label label : labels) {
      String own = label.field().isEmpty() ? "" : textOf(label.field(), batch, row);
      String name = own.isEmpty() ? requireNonNull(fixedLabels.get(label)) : own;
      if (!name.isEmpty()) {
        names.add(name);
      }
    }
    if (names.isEmpty() && !labels.isEmpty()) {
      throw new BadValue(labels.get(0).field(), "it is empty, and is to give a label");
    }
    return names;
  }

  private String textOf(String field, Batch batch, int row) {
    return Objects.toString(requireNonNull(texts.get(field)).read(batch, row), "");
  }
}
