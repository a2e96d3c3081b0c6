package samovar.db;

import java.sql.CallableStatement;
import java.sql.JDBCType;
import java.sql.ResultSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** As {@link Procedure}, for Java objects, whose types choose among procedures of one name. */
public final class BoxedCall implements AutoCloseable {
  /**
   * One question mark of the call.
   *
   * @param given as {@link BoxedValues} takes it; null if nothing goes in
   * @param returned the type of the value that comes out, or null
   */
  public record Argument(@Nullable Object given, @Nullable JDBCType returned) {}

  private final Database database;
  private final String action;
  private final CallableStatement statement;

  /** For a function, the first mark is its result. */
  public BoxedCall(Database database, String name, boolean isFunction, int marks) {
    this.database = database;
    action = "call " + name;
    String sql = Procedure.callOf(name, isFunction, marks);
    statement = database.call(action, () -> database.connection().prepareCall(sql));
  }

  /** Returns the rows that it selects, if it does. They last until the next call. */
  public Optional<ResultSet> run(List<Argument> arguments) {
    return database.call(
        action,
        () -> {
          database.calls().starting(statement::cancel);
          for (int at = 1; at <= arguments.size(); at++) {
            Argument argument = arguments.get(at - 1);
            if (argument.given() != null) {
              BoxedValues.bind(statement, at, argument.given(), database.context().conversions());
            }
            if (argument.returned() != null) {
              statement.registerOutParameter(at, argument.returned().getVendorTypeNumber());
            }
          }
          return Optional.ofNullable(statement.execute() ? statement.getResultSet() : null);
        });
  }

  /** What the last call has left in an argument, counted from 0. */
  public @Nullable Object returned(int index, JDBCType type) {
    return database
        .calls()
        .<@Nullable Object>call(
            action,
            () ->
                type == JDBCType.TIMESTAMP
                    ? statement.getTimestamp(
                        index + 1, BoxedValues.zoneOf(database.context().conversions()))
                    : statement.getObject(index + 1));
  }

  @Override
  public void close() {
    database.perform(action, statement::close);
  }
}
