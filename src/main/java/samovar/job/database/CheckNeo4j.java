package samovar.job.database;

import java.util.List;
import java.util.Map;
import samovar.data.Failure;
import samovar.db.neo4j.Neo4jConnection;
import samovar.db.neo4j.Neo4jSession;
import samovar.model.Entry;
import samovar.model.EntryContext;
import samovar.model.Result;

/** Succeeds if each connection answers a query, and counts an error for each that does not. */
public record CheckNeo4j(List<Neo4jConnection> connections) implements Entry {
  @Override
  public Result execute(Result previous, EntryContext context) {
    int errors = 0;
    for (Neo4jConnection connection : connections) {
      try (Neo4jSession session = connection.open(context)) {
        session.transact(true, false, cypher -> cypher.run("RETURN 0", Map.of()));
      } catch (Failure problem) {
        context.log().error(String.valueOf(problem.getMessage()));
        errors++;
      }
    }
    return previous.withErrors(errors).withSuccess(errors == 0);
  }
}
