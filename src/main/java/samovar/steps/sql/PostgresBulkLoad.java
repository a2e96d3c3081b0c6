package samovar.steps.sql;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Converter;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.TextColumn;
import samovar.data.Type;
import samovar.data.convert.Printer;
import samovar.db.ConnectionSettings;
import samovar.db.Database;
import samovar.db.Endpoint;
import samovar.db.PostgresTextCopy;
import samovar.model.Context;
import samovar.model.Counters;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.steps.OnceForCopies;

/**
 * Loads all its rows or none with COPY, and passes them on. Its texts may hold variables.
 *
 * @param otherDatabase replaces the database of the connection; or empty
 * @param action {@code truncate} empties the table when the first row comes
 */
public record PostgresBulkLoad(
    ConnectionSettings connection,
    String otherDatabase,
    String schema,
    String table,
    String action,
    List<LoadedColumn> columns)
    implements Step {
  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema input = inputs.get(Operator.MAIN);
    UnaryOperator<Batch> texts =
        LoadedColumn.rows(columns, Type.STRING, column -> textsOf(column, input, context));
    return new Operator() {
      private @Nullable PostgresTextCopy copy;

      @Override
      public Schema schema() {
        return input;
      }

      @Override
      public void accept(int port, Batch batch, Output out) {
        if (copy == null) {
          copy = start(context);
        }
        copy.send(texts.apply(batch));
        context.counters().add(Counters.Kind.OUTPUT, batch.size());
        out.emit(batch);
      }

      @Override
      public void finish(Output out) {
        stopped();
      }

      @Override
      public void stopped() {
        if (copy != null) {
          database(context).commit();
        }
      }
    };
  }

  private PostgresTextCopy start(StepContext context) {
    Database database = database(context);
    String name = connection.names().table(schema, table, context);
    PostgresTextCopy copy =
        new PostgresTextCopy(database, name, columns.stream().map(LoadedColumn::column).toList());
    if (context.resolve(action).equalsIgnoreCase("truncate")) {
      OnceForCopies.run(context, () -> database.execute("TRUNCATE " + name));
    }
    database.begin();
    return copy;
  }

  private Database database(StepContext context) {
    String other = context.resolve(otherDatabase).strip();
    if (other.isEmpty()) {
      return Database.of(connection, context);
    }
    if (!(connection.endpoint() instanceof Endpoint.Server server)) {
      throw new Failure(
          "the database of '" + connection.name() + "' cannot be overridden, since it has a URL");
    }
    return Database.of(
        new ConnectionSettings(
            connection.name() + "/" + other,
            new Endpoint.Server(
                server.dialect(),
                server.host(),
                server.port(),
                other,
                server.options(),
                server.user(),
                server.password()),
            connection.names(),
            connection.sqlOnConnect(),
            connection.hasBooleans(),
            connection.hasTimestamps()),
        context);
  }

  private static Function<Batch, TextColumn> textsOf(
      LoadedColumn column, Schema input, Context context) {
    int index = input.indexOf(column.field());
    Field field = input.field(index);
    if (field.type() == Type.BINARY) {
      throw new Failure("the Binary field '" + field.name() + "' needs Table output to be loaded");
    }
    if (field.type() != Type.BOOLEAN) {
      return column.texts(input, context.conversions());
    }
    Converter digit = context.conversions().converter(field, Type.INTEGER);
    Printer printer = context.conversions().javaPrinter(Field.of(field.name(), Type.INTEGER));
    return batch -> printer.printAll(digit.convertAll(batch.column(index)));
  }
}
