package samovar.steps.database;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import samovar.model.StepContext;

/** The tables that the steps of an execution write. Steps that share one wait for its locks. */
public final class WrittenTables {
  /** For a table that only the rows will name. */
  private static final String ANY = "";

  private final Queue<String> tables = new ConcurrentLinkedQueue<>();

  private WrittenTables() {}

  /** For each copy of a step, before any row moves. */
  public static void add(TableChoice table, StepContext context) {
    tablesOf(context).add(nameOf(table, context));
  }

  /** Goes by the bare name, since two connections may lead to one database. */
  public static boolean hasSeveralWriters(TableChoice table, StepContext context) {
    String name = nameOf(table, context);
    return tablesOf(context).stream()
            .filter(other -> name.equals(ANY) || other.equals(ANY) || other.equalsIgnoreCase(name))
            .count()
        > 1;
  }

  private static Queue<String> tablesOf(StepContext context) {
    return context.shared(WrittenTables.class, WrittenTables::new).tables;
  }

  private static String nameOf(TableChoice table, StepContext context) {
    return table instanceof TableChoice.Fixed fixed ? context.resolve(fixed.table()) : ANY;
  }
}
