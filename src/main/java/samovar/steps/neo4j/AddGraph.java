package samovar.steps.neo4j;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import samovar.data.Batch;
import samovar.data.ColumnBuilder;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.model.Operator;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.steps.BatchMap;
import samovar.steps.neo4j.GraphMapping.Property;
import samovar.steps.neo4j.GraphMapping.Verb;

/** Adds the {@link Graph} of each row as a field. Properties keep the types of their fields. */
public record AddGraph(GraphMapping mapping, String field) implements Step {
  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema input = inputs.get(Operator.MAIN);
    Schema output = input.plus(Field.of(field, Type.STRING));
    Reading reading = new Reading(input, context);
    return new BatchMap(
        output,
        "Neo4j001",
        batch -> {
          ColumnBuilder graphs = ColumnBuilder.of(Type.STRING, batch.size());
          for (int row = 0; row < batch.size(); row++) {
            graphs.add(Graph.jsonOf(reading.graphOf(batch, row)));
          }
          return batch.plus(output, graphs.build());
        });
  }

  private final class Reading {
    private final Schema input;
    private final StepContext context;
    private final RowGraphs rows;

    Reading(Schema input, StepContext context) {
      this.input = input;
      this.context = context;
      rows = new RowGraphs(mapping, this::typeOf, input, context);
    }

    Graph graphOf(Batch batch, int row) {
      RowGraphs.Shape shape = rows.shapeOf(batch, row);
      Map<String, String> ids = new HashMap<>();
      List<Graph.Node> nodes = new ArrayList<>();
      shape
          .nodes()
          .forEach(
              (node, labels) -> {
                String id = rows.idOf(node, batch, row);
                ids.put(node.name(), id);
                if (node.verb() != Verb.MATCH) {
                  List<Graph.Property> values = valuesOf(node.properties(), batch, row);
                  nodes.add(new Graph.Node(id, labels, values, node.name()));
                }
              });
      List<Graph.Relationship> links = new ArrayList<>();
      shape
          .links()
          .forEach(
              (link, type) -> {
                String from = requireNonNull(ids.get(link.from()));
                String to = requireNonNull(ids.get(link.to()));
                List<Graph.Property> values = valuesOf(link.properties(), batch, row);
                links.add(
                    new Graph.Relationship(
                        from + " -> " + to, type, from, to, values, link.name()));
              });
      return new Graph(nodes, links, context.transformation().name(), context.stepName());
    }

    private List<Graph.Property> valuesOf(List<Property> properties, Batch batch, int row) {
      return properties.stream()
          .map(
              one ->
                  new Graph.Property(
                      one.name(), typeOf(one).label, rows.valueOf(one, batch, row), one.isKey()))
          .toList();
    }

    private PropertyType typeOf(Property property) {
      return PropertyType.nearest(input.field(input.indexOf(property.field())).type());
    }
  }
}
