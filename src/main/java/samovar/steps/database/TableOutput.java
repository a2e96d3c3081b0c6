package samovar.steps.database;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.data.Schema;
import samovar.db.ConnectionSettings;
import samovar.db.Database;
import samovar.model.Operator;
import samovar.model.Step;
import samovar.model.StepContext;

/**
 * Inserts its rows into a table, and passes them on.
 *
 * @param columns which field goes to which column; or null for all fields, by their own names
 * @param commitSize rows in each transaction, where 0 means all; may hold variables
 * @param batches Kettle's option. Rows travel in batches either way, but with it they are passed on
 *     only once they are committed, and errors are never ignored
 * @param keyField the new field for each row's generated key; or empty
 */
public record TableOutput(
    ConnectionSettings connection,
    String schema,
    TableChoice table,
    @Nullable List<Mapping> columns,
    String commitSize,
    boolean truncates,
    boolean batches,
    boolean ignoresErrors,
    String keyField)
    implements Step {

  /** One column, and the field that fills it. */
  public record Mapping(String column, String field) {}

  @Override
  public void prepare(StepContext context) {
    Database.of(connection, context).begin();
    WrittenTables.add(table, context);
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    if (columns != null && columns.isEmpty()) {
      context
          .guard()
          .trip(
              new Failure(
                  "\"specify database fields\" is on and lists none, so no value would be written."));
    }
    return new TableWriter(this, inputs.get(Operator.MAIN), context);
  }

  List<Mapping> mappings(Schema input, StepContext context) {
    if (columns != null) {
      return columns;
    }
    List<Mapping> all =
        new ArrayList<>(input.names().stream().map(name -> new Mapping(name, name)).toList());
    if (table instanceof TableChoice.InField choice && !choice.storesField()) {
      all.remove(input.indexOf(context.resolve(choice.field())));
    }
    return all;
  }
}
