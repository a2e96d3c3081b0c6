package samovar.db.mongo;

import samovar.model.StepContext;
import samovar.model.Unforeseeable;

/**
 * A database of MongoDB, and how to reach it. Texts may hold variables.
 *
 * @param url a connection string. If there is one, it alone says how to connect.
 * @param hosts with commas between them; each may have a port of its own
 * @param findsMembers whether one host leads to all members of its replica set
 * @param connectMillis empty for the standard
 * @param silenceMillis empty for no limit
 */
public record MongoServer(
    String url,
    String hosts,
    String port,
    String database,
    Account account,
    boolean encrypts,
    boolean findsMembers,
    String connectMillis,
    String silenceMillis,
    String readPreference,
    Writes writes) {

  /** An empty {@code database} is the one that is used. */
  public record Account(String user, String password, String database, String mechanism) {
    @Override
    public String toString() {
      return user;
    }
  }

  /** The {@code concern} is a number of members, a name such as "majority", or empty. */
  public record Writes(
      String concern, String timeoutMillis, boolean journaled, int retries, int retrySeconds) {}

  /** The session of one copy of a step: opened on first use, and closed when the copy ends. */
  public MongoSession sessionOf(String collection, StepContext context) {
    if (!context.mayConnect()) {
      throw new Unforeseeable();
    }
    return context.local(MongoSession.class, () -> new MongoSession(this, collection, context));
  }

  @Override
  public String toString() {
    return database;
  }
}
