package samovar.steps.neo4j;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Suggestions;
import samovar.data.Type;
import samovar.db.neo4j.Neo4jConnection;
import samovar.db.neo4j.Neo4jSession;
import samovar.files.FileSelection;
import samovar.model.Counters;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.spill.BatchStore;
import samovar.steps.Source;
import samovar.steps.neo4j.GraphMapping.Property;

/**
 * Runs Cypher for each row, or once if there is no input. Rows go on when their transaction is
 * committed, so one that is started again gives none twice.
 *
 * @param cypher may hold variables; with {@code isField}, the field that holds the statement
 * @param listName if not null, there is one statement for each transaction, and this parameter
 *     lists the parameters of its rows. The rows themselves do not go on.
 * @param graphField if not empty, it takes all that a statement returns, in place of {@code
 *     returned}
 * @param persists whether to start once more when the server has stayed away
 */
public record Cypher(
    Neo4jConnection connection,
    String cypher,
    boolean isField,
    List<Property> parameters,
    @Nullable String listName,
    List<Returned> returned,
    String graphField,
    String batchSize,
    boolean readsOnly,
    boolean persists)
    implements Step {

  /** With {@code asJson}, even a String gets its quotes. */
  public record Returned(Field field, boolean asJson) {}

  @Override
  public void check(StepContext context) {
    connection.server(context);
  }

  @Override
  public void prepare(StepContext context) {
    connection.sessionOf(context);
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema input = inputs.get(Operator.MAIN);
    List<Field> added =
        graphField.isEmpty()
            ? returned.stream().map(Returned::field).toList()
            : List.of(Field.of(graphField, Type.STRING));
    Schema output = (listName == null ? input : Schema.EMPTY).plus(added);
    Running running = new Running(input, output, context);
    return context.hasInput()
        ? new Transactions(input, output, batchSize, context, running::transact)
        : new Source(output, out -> running.transact(FileSelection.NO_FIELDS, out));
  }

  private final class Running {
    private final StepContext context;
    private final Map<String, PropertyReader> readers = new HashMap<>();
    private final @Nullable PropertyReader statements;
    private final String fixedStatement;
    private final BatchBuilder rows;
    private final BatchStore uncommitted;

    Running(Schema input, Schema output, StepContext context) {
      this.context = context;
      for (Property one : parameters) {
        readers.put(one.name(), new PropertyReader(input, one.field(), one.type(), context));
      }
      statements = isField ? new PropertyReader(input, cypher, PropertyType.STRING, context) : null;
      fixedStatement = context.resolve(cypher);
      rows = new BatchBuilder(output);
      uncommitted = context.own(new BatchStore(context.run().spill()));
    }

    void transact(Batch batch, Output out) {
      connection.sessionOf(context).transact(readsOnly, persists, neo4j -> runAll(batch, neo4j));
      context.counters().add(readsOnly ? Counters.Kind.INPUT : Counters.Kind.OUTPUT, batch.size());
      uncommitted.drain(out::emit);
      out.emit(rows.build());
    }

    private void runAll(Batch batch, Neo4jSession.Statements neo4j) {
      uncommitted.close();
      rows.build();
      if (listName == null) {
        for (int row = 0; row < batch.size(); row++) {
          run(neo4j, statementOf(batch, row), parametersOf(batch, row), batch, row);
        }
      } else {
        List<?> list =
            IntStream.range(0, batch.size()).mapToObj(row -> parametersOf(batch, row)).toList();
        String last = statementOf(batch, batch.size() - 1);
        run(neo4j, last, Map.of(context.resolve(listName), list), FileSelection.NO_FIELDS, 0);
      }
    }

    private void run(
        Neo4jSession.Statements neo4j,
        String statement,
        Map<String, Object> values,
        Batch passed,
        int row) {
      if (!graphField.isEmpty()) {
        FoundGraph graph = new FoundGraph();
        neo4j.run(statement, values, record -> record.values().forEach(graph::add));
        add(passed, row, Graph.jsonOf(graph.build(context)));
      } else if (returned.isEmpty()) {
        neo4j.run(statement, values);
        add(passed, row);
      } else {
        neo4j.run(
            statement,
            values,
            record ->
                add(passed, row, returned.stream().map(one -> valueOf(one, record)).toArray()));
      }
    }

    private void add(Batch passed, int row, @Nullable Object... values) {
      rows.copyRow(passed, row, values);
      if (rows.isFull(context.batchRows())) {
        uncommitted.add(rows.build());
      }
    }

    private String statementOf(Batch batch, int row) {
      Object statement = statements == null ? fixedStatement : statements.read(batch, row);
      if (statement == null || statement.toString().isBlank()) {
        throw new Failure("the Cypher statement is empty");
      }
      return statement.toString();
    }

    private Map<String, Object> parametersOf(Batch batch, int row) {
      Map<String, Object> values = new HashMap<>();
      readers.forEach((name, reader) -> values.put(name, reader.read(batch, row)));
      return values;
    }

    private @Nullable Object valueOf(Returned wanted, Map<String, Object> record) {
      String name = wanted.field().name();
      if (!record.containsKey(name)) {
        String others = Suggestions.among(name, record.keySet(), "values");
        context.guard().trip(new Failure("the statement returns no '" + name + "'. " + others));
      }
      Object value = record.get(name);
      return value == null
          ? null
          : ReturnedValues.convert(value, wanted, context.conversions().timeZone().toZoneId());
    }
  }
}
