package samovar.db.neo4j;

import java.util.List;
import samovar.data.Failure;
import samovar.model.Context;
import samovar.model.StepContext;
import samovar.model.Unforeseeable;

/**
 * The connection that a step or entry names.
 *
 * @param name may hold variables
 * @param candidates the saved connections that it may come to name
 * @param advice where to put one that is missing
 */
public record Neo4jConnection(String name, List<Neo4jServer> candidates, String advice) {
  public Neo4jServer server(Context context) {
    String wanted = context.resolve(name);
    for (Neo4jServer server : candidates) {
      if (server.name().equalsIgnoreCase(wanted)) {
        return server;
      }
    }
    throw new Failure("the Neo4j connection '" + wanted + "' is missing. " + advice);
  }

  public Neo4jSession open(Context context) {
    Neo4jServer server = server(context);
    if (!context.mayConnect()) {
      throw new Unforeseeable();
    }
    return new Neo4jSession(server, context);
  }

  /** The session of one copy of a step: opened on first use, and closed when the copy ends. */
  public Neo4jSession sessionOf(StepContext context) {
    return context.local(Neo4jSession.class, () -> open(context));
  }
}
