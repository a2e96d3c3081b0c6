package samovar.db;

import java.sql.CallableStatement;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.data.convert.Conversions;

/** A stored procedure or function that can be called many times. */
public final class Procedure implements AutoCloseable {
  /**
   * One question mark of the call.
   *
   * @param given the index of the field whose value goes in, or {@link #NO_FIELD}
   * @param returned the type of the value that comes out, or null
   */
  public record Mark(int given, @Nullable Type returned) {
    public static final int NO_FIELD = -1;
  }

  private record Input(int at, int index, Schema schema, Parameters parameter) {}

  private record Returned(int at, Type type) {}

  private final Database database;
  private final String action;
  private final CallableStatement statement;
  private final Calendar zone;
  private final List<Input> inputs = new ArrayList<>();
  private final List<Returned> outputs = new ArrayList<>();

  /** For a function, the first mark is its result. */
  public Procedure(
      Database database, String name, boolean isFunction, List<Mark> marks, Schema fields) {
    this.database = database;
    Conversions conversions = database.context().conversions();
    for (int at = 1; at <= marks.size(); at++) {
      Mark mark = marks.get(at - 1);
      if (mark.given() != Mark.NO_FIELD) {
        Schema one = Schema.of(fields.field(mark.given()));
        inputs.add(
            new Input(
                at, mark.given(), one, new Parameters(one, database.settings(), conversions)));
      }
      if (mark.returned() != null) {
        outputs.add(new Returned(at, mark.returned()));
      }
    }
    String sql = callOf(name, isFunction, marks.size());
    action = "call " + name;
    zone = BoxedValues.zoneOf(conversions);
    statement = database.call(action, () -> database.connection().prepareCall(sql));
  }

  /** JDBC's form of a call with this many marks, of which a function's first is its result. */
  public static String callOf(String name, boolean isFunction, int marks) {
    int arguments = marks - (isFunction ? 1 : 0);
    String list =
        arguments == 0 ? "" : "(" + String.join(", ", Collections.nCopies(arguments, "?")) + ")";
    return (isFunction ? "{? = call " : "{call ") + name + list + "}";
  }

  /** The boxed values that come out, in the order of their marks. */
  public @Nullable Object[] call(Batch batch, int row) {
    @Nullable Object[] values = new Object[outputs.size()];
    database.perform(
        action,
        () -> {
          database.calls().starting(statement::cancel);
          for (Returned output : outputs) {
            statement.registerOutParameter(output.at(), jdbcType(output.type()));
          }
          Batch one = batch.slice(row, row + 1);
          for (Input input : inputs) {
            Batch value = new Batch(input.schema(), 1, one.stored(input.index()));
            input.parameter().bindFrom(input.at(), statement, value, 0);
          }
          boolean hasRows = statement.execute();
          for (int i = 0; i < values.length; i++) {
            values[i] = read(outputs.get(i));
          }
          // SQL Server reports a late error only to one who asks for every result.
          while (hasRows || statement.getUpdateCount() >= 0) {
            hasRows = statement.getMoreResults();
          }
        });
    return values;
  }

  @Override
  public void close() {
    try {
      statement.close();
    } catch (SQLException e) {
      // Closing the connection frees it too, and reports what is wrong.
    }
  }

  private @Nullable Object read(Returned output) throws SQLException {
    int at = output.at();
    Object value =
        switch (output.type()) {
          case STRING, NONE, INTERNET_ADDRESS -> statement.getString(at);
          case INTEGER -> statement.getLong(at);
          case NUMBER -> statement.getDouble(at);
          case BIG_NUMBER -> statement.getBigDecimal(at);
          case BOOLEAN -> statement.getBoolean(at);
          case BINARY -> statement.getBytes(at);
          case DATE, TIMESTAMP -> statement.getTimestamp(at, zone);
        };
    if (value == null || statement.wasNull()) {
      return null;
    }
    if (value instanceof Timestamp time) {
      Instant instant = time.toInstant();
      return output.type() == Type.DATE ? instant.truncatedTo(ChronoUnit.MILLIS) : instant;
    }
    return output.type() == Type.INTERNET_ADDRESS
        ? database.context().conversions().parser(Field.of("", output.type())).convert(value)
        : value;
  }

  private static int jdbcType(Type type) {
    return switch (type) {
      case STRING, NONE, INTERNET_ADDRESS -> Types.VARCHAR;
      case INTEGER -> Types.BIGINT;
      case NUMBER -> Types.DOUBLE;
      case BIG_NUMBER -> Types.DECIMAL;
      case BOOLEAN -> Types.BOOLEAN;
      case BINARY -> Types.VARBINARY;
      case DATE, TIMESTAMP -> Types.TIMESTAMP;
    };
  }
}
