package samovar.steps.neo4j;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.types.Entity;
import org.neo4j.driver.types.Node;
import org.neo4j.driver.types.Path;
import org.neo4j.driver.types.Relationship;
import samovar.model.StepContext;

/** Collects the nodes, relationships and paths that a statement returns, each once. */
@SuppressWarnings("deprecation") // The plugin gives Neo4j's numeric ids.
final class FoundGraph {
  private static final Map<Class<?>, PropertyType> TYPES =
      Map.of(
          Long.class, PropertyType.INTEGER,
          Double.class, PropertyType.FLOAT,
          Boolean.class, PropertyType.BOOLEAN,
          LocalDate.class, PropertyType.DATE,
          LocalDateTime.class, PropertyType.LOCAL_DATE_TIME);

  private final Map<Long, Graph.Node> nodes = new LinkedHashMap<>();
  private final Map<Long, Graph.Relationship> links = new LinkedHashMap<>();

  void add(@Nullable Object value) {
    if (value instanceof Path path) {
      path.nodes().forEach(this::add);
      path.relationships().forEach(this::add);
    } else if (value instanceof Node node) {
      List<String> labels = new ArrayList<>();
      node.labels().forEach(labels::add);
      nodes.put(
          node.id(),
          new Graph.Node(
              Long.toString(node.id()), labels, propertiesOf(node), String.join(",", labels)));
    } else if (value instanceof Relationship link) {
      links.put(
          link.id(),
          new Graph.Relationship(
              Long.toString(link.id()),
              link.type(),
              Long.toString(link.startNodeId()),
              Long.toString(link.endNodeId()),
              propertiesOf(link),
              link.type()));
    }
  }

  Graph build(StepContext context) {
    return new Graph(
        List.copyOf(nodes.values()),
        List.copyOf(links.values()),
        context.transformation().name(),
        context.stepName());
  }

  private static List<Graph.Property> propertiesOf(Entity entity) {
    List<Graph.Property> properties = new ArrayList<>();
    new TreeMap<>(entity.asMap())
        .forEach(
            (name, value) ->
                properties.add(new Graph.Property(name, typeOf(value).label, value, false)));
    return properties;
  }

  private static PropertyType typeOf(Object value) {
    return TYPES.getOrDefault(value.getClass(), PropertyType.STRING);
  }
}
