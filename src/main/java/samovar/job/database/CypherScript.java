package samovar.job.database;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import samovar.db.neo4j.Neo4jConnection;
import samovar.db.neo4j.Neo4jSession;
import samovar.model.Entry;
import samovar.model.EntryContext;
import samovar.model.Result;

/** Runs Cypher in one transaction. A line that starts with a semicolon ends a statement. */
public record CypherScript(Neo4jConnection connection, String script, boolean resolves)
    implements Entry {
  @Override
  public void check(EntryContext context) {
    connection.server(context);
  }

  @Override
  public Result execute(Result previous, EntryContext context) {
    String text = resolves ? context.resolve(script) : script;
    List<String> statements =
        Stream.of(text.split("\n;", -1)).filter(statement -> !statement.isBlank()).toList();
    try (Neo4jSession session = connection.open(context)) {
      session.write(cypher -> statements.forEach(statement -> cypher.run(statement, Map.of())));
    }
    return previous.withSuccess(true);
  }
}
