package samovar.steps.upsert;

import samovar.db.ConnectionSettings;
import samovar.db.Database;
import samovar.model.StepContext;
import samovar.steps.Settings;
import samovar.steps.database.TableChoice;
import samovar.steps.database.WrittenTables;

/**
 * The table that a step writes to. Its texts may hold variables.
 *
 * @param commitSize writes in each transaction, where 0 means that each commits
 */
public record Target(
    ConnectionSettings connection, String schema, TableChoice table, String commitSize) {
  /** For a step that writes, before any row moves. */
  public void prepare(StepContext context) {
    connect(context);
    WrittenTables.add(table, context);
  }

  public void connect(StepContext context) {
    Database.of(connection, context).begin();
  }

  /** Whether another copy or step may wait for this one's locks, and so deadlock with it. */
  boolean hasRivals(StepContext context) {
    return context.copies() > 1
        || (WrittenTables.hasSeveralWriters(table, context)
            && !Database.of(connection, context).isShared());
  }

  long writesInCommit(StepContext context) {
    return Settings.wholeNumber(commitSize, 0, "the commit size", context);
  }

  /** A name in the target's schema, ready for SQL. */
  public String qualified(String name, StepContext context) {
    return connection.names().table(schema, name, context);
  }
}
