package samovar.steps.neo4j;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Schema;
import samovar.db.neo4j.Neo4jConnection;
import samovar.db.neo4j.Neo4jSession;
import samovar.model.Counters;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.steps.neo4j.GraphMapping.Property;
import samovar.steps.neo4j.RowGraphs.Shape;

/** Writes the nodes and relationships of each row, and passes it on once they are committed. */
public record WriteGraph(
    Neo4jConnection connection, GraphMapping mapping, String batchSize, boolean createsIndexes)
    implements Step {

  @Override
  public void check(StepContext context) {
    connection.server(context);
  }

  @Override
  public void prepare(StepContext context) {
    mapping.check();
    connection.sessionOf(context);
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema input = inputs.get(Operator.MAIN);
    RowGraphs graphs = new RowGraphs(mapping, Property::type, input, context);
    return new Transactions(
        input, input, batchSize, context, (batch, out) -> write(batch, graphs, out, context));
  }

  /** Neighbours of one shape. */
  private record Statement(Shape shape, CypherText cypher, List<List<@Nullable Object>> rows) {}

  private void write(Batch batch, RowGraphs graphs, Output out, StepContext context) {
    List<Statement> statements = statementsFor(batch, graphs);
    Neo4jSession session = connection.sessionOf(context);
    if (createsIndexes) {
      Indexes indexes = context.shared(Indexes.class, Indexes::new);
      statements.forEach(statement -> indexes.create(statement.shape, connection, session));
    }
    session.write(
        cypher ->
            statements.forEach(one -> cypher.run(one.cypher.text(), Map.of("rows", one.rows))));
    context.counters().add(Counters.Kind.OUTPUT, batch.size());
    for (int from = 0; from < batch.size(); from += context.batchRows()) {
      out.emit(batch.slice(from, Math.min(batch.size(), from + context.batchRows())));
    }
  }

  private List<Statement> statementsFor(Batch batch, RowGraphs graphs) {
    List<Statement> statements = new ArrayList<>();
    Statement last = null;
    for (int row = 0; row < batch.size(); row++) {
      Shape shape = graphs.shapeOf(batch, row);
      if (shape.nodes().isEmpty()) {
        continue;
      }
      if (last == null || !last.shape.equals(shape)) {
        last = new Statement(shape, new CypherText(shape, mapping.isModel()), new ArrayList<>());
        statements.add(last);
      }
      List<@Nullable Object> values = new ArrayList<>();
      for (Property property : last.cypher.properties()) {
        values.add(graphs.valueOf(property, batch, row));
      }
      last.rows.add(values);
    }
    return statements;
  }

  /** No copy writes a node before its constraint is there: two could else make the same node. */
  private static final class Indexes {
    private final Set<String> done = new HashSet<>();

    synchronized void create(Shape shape, Neo4jConnection connection, Neo4jSession session) {
      shape
          .nodes()
          .forEach(
              (node, labels) -> {
                List<Property> keys = node.properties().stream().filter(Property::isKey).toList();
                if (!keys.isEmpty() && !labels.isEmpty()) {
                  String index = CypherText.indexFor(labels.get(0), keys);
                  if (done.add(connection.name() + index)) {
                    session.write(cypher -> cypher.run(index, Map.of()));
                  }
                }
              });
    }
  }
}
