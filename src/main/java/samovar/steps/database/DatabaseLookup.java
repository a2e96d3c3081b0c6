package samovar.steps.database;

import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.db.ConnectionSettings;
import samovar.db.Criterion;
import samovar.db.Database;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Step;
import samovar.model.StepContext;

/**
 * Adds columns from the first row of a table that matches each row.
 *
 * @param orderBy SQL that decides which row is the first; or empty
 * @param cacheSize the most keys that a {@link Cache#RECENT} cache holds; 0 for no limit
 * @param dropsMisses whether a row without a match is dropped, rather than given the defaults
 */
public record DatabaseLookup(
    ConnectionSettings connection,
    String schema,
    String table,
    List<Criterion> conditions,
    List<Returned> returned,
    String orderBy,
    Cache cache,
    int cacheSize,
    boolean failsOnSeveral,
    boolean dropsMisses)
    implements Step {

  /** A column to add as {@code field}, and its text for a row that has no match. */
  public record Returned(String column, Field field, String fallback) {}

  /** What is kept in memory. */
  public enum Cache {
    NONE,
    RECENT,
    WHOLE_TABLE
  }

  @Override
  public void prepare(StepContext context) {
    Database.of(connection, context);
  }

  @Override
  public Schema foresee(List<Schema> inputs, StepContext context) {
    Schema input = inputs.get(Operator.MAIN);
    conditions.forEach(condition -> input.indexesOf(condition.fields()));
    return input.plus(returned.stream().map(Returned::field).toList());
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema input = inputs.get(Operator.MAIN);
    return new Operator() {
      /** The table is looked at only when a row comes: an earlier step may be creating it. */
      private @Nullable TableLookup lookup;

      @Override
      public @Nullable Schema schema() {
        return null;
      }

      @Override
      public int wantsRows() {
        return lookup == null ? 1 : lookup.wantsRows();
      }

      @Override
      public void accept(int port, Batch batch, Output out) {
        if (lookup == null) {
          lookup = new TableLookup(DatabaseLookup.this, input, context);
          out.announce(lookup.schema());
        }
        lookup.lookUp(batch, 0, batch.size(), out);
      }

      @Override
      public void finish(Output out) {
        if (lookup == null) {
          out.announce(input.plus(returned.stream().map(Returned::field).toList()));
        }
      }
    };
  }

  List<String> returnedColumns() {
    return returned.stream().map(Returned::column).toList();
  }

  /** Ready for SQL. */
  String tableName(StepContext context) {
    return connection.names().table(schema, table, context);
  }
}
