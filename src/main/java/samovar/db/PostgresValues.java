package samovar.db;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.postgresql.util.ByteConverter;
import samovar.data.ByteSink;
import samovar.data.Column;
import samovar.data.ColumnBuilder;
import samovar.data.DoubleColumn;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.LongColumn;
import samovar.data.TextColumn;
import samovar.data.Type;
import samovar.data.convert.Conversions;

/**
 * PostgreSQL's binary form of values, for the pairs of field and column whose result is surely that
 * of the driver. The oracle of its property test is the driver.
 */
final class PostgresValues {
  static final int NULL_LENGTH = -1;
  static final int END_OF_ROWS = -1;

  /** The server keeps this many digits when it makes a numeric of a double. */
  private static final MathContext DOUBLE_DIGITS = new MathContext(15, RoundingMode.HALF_EVEN);

  static final Set<String> TEXTS = Set.of("text", "varchar", "bpchar");
  private static final Map<String, Integer> INTEGER_BYTES =
      Map.of("int2", 2, "smallserial", 2, "int4", 4, "serial", 4, "int8", 8, "bigserial", 8);

  interface Writer {
    /** Puts the length and the value, which is not null. False if it has no form here. */
    boolean write(Column column, int row, ByteSink out);

    default boolean writeOrNull(Column column, int row, ByteSink out) {
      if (column.isNull(row)) {
        out.putNumber(NULL_LENGTH, Integer.BYTES);
        return true;
      }
      return write(column, row, out);
    }
  }

  interface Reader {
    void read(byte[] bytes, int at, int length, ColumnBuilder column);
  }

  private final ConnectionSettings settings;
  private final Conversions conversions;

  PostgresValues(Database database) {
    settings = database.settings();
    conversions = database.context().conversions();
  }

  static List<String> typesOf(ResultSetMetaData meta) throws SQLException {
    List<String> types = new ArrayList<>();
    for (int at = 1; at <= meta.getColumnCount(); at++) {
      types.add(meta.getColumnTypeName(at));
    }
    return types;
  }

  Optional<Writer> writer(Field field, String type) {
    return Optional.ofNullable(
        switch (field.type()) {
          case STRING, NONE -> TEXTS.contains(type) ? this::putText : null;
          case INTEGER -> integerWriter(type);
          case NUMBER -> numberWriter(type, field.precision());
          case BIG_NUMBER ->
              type.equals("numeric")
                  ? (column, row, out) ->
                      putNumeric(out, (BigDecimal) requireNonNull(column.get(row)))
                  : null;
          case BOOLEAN -> booleanWriter(type);
          case BINARY ->
              type.equals("bytea")
                  ? (column, row, out) -> putBytes(out, (byte[]) requireNonNull(column.get(row)))
                  : null;
          case DATE, TIMESTAMP ->
              new PostgresTimes(Parameters.zoneOf(field, conversions)).writer(field, type);
          case INTERNET_ADDRESS -> null;
        });
  }

  /** Empty for a field whose values only the driver can make of that type. */
  Optional<Reader> reader(Field field, String type) {
    if (!holds(field.type(), type)) {
      return Optional.empty();
    }
    if (TEXTS.contains(type)) {
      return Optional.of(
          (bytes, at, length, column) -> ((TextColumn.Builder) column).addBytes(bytes, at, length));
    }
    if (INTEGER_BYTES.containsKey(type) || type.equals("bool")) {
      return Optional.of(
          (bytes, at, length, column) ->
              ((LongColumn.Builder) column).addLong(number(bytes, at, length)));
    }
    return Optional.ofNullable(
        switch (type) {
          case "float8" ->
              (bytes, at, length, column) ->
                  ((DoubleColumn.Builder) column).addDouble(ByteConverter.float8(bytes, at));
          case "numeric" ->
              (bytes, at, length, column) ->
                  column.add(as(field, ByteConverter.numeric(bytes, at, length)));
          case "bytea" ->
              (bytes, at, length, column) -> column.add(Arrays.copyOfRange(bytes, at, at + length));
          default -> new PostgresTimes(conversions.timeZone()).reader(type);
        });
  }

  /** Signed, with its most significant byte first. */
  static long number(byte[] bytes, int at, int length) {
    return switch (length) {
      case Long.BYTES -> ByteConverter.int8(bytes, at);
      case Integer.BYTES -> ByteConverter.int4(bytes, at);
      case Short.BYTES -> ByteConverter.int2(bytes, at);
      default -> bytes[at];
    };
  }

  /** Puts the length and the value; false if it does not fit in that length. */
  static boolean putInteger(ByteSink out, long value, int length) {
    out.putNumber(length, Integer.BYTES);
    out.putNumber(value, length);
    int spare = Long.SIZE - length * Byte.SIZE;
    return (value << spare) >> spare == value;
  }

  private static boolean holds(Type field, String type) {
    return switch (field) {
      case STRING -> TEXTS.contains(type);
      case INTEGER -> INTEGER_BYTES.containsKey(type) || type.equals("numeric");
      case NUMBER -> type.equals("float8") || type.equals("numeric");
      case BIG_NUMBER -> type.equals("numeric");
      case BOOLEAN -> type.equals("bool");
      case BINARY -> type.equals("bytea");
      case DATE, TIMESTAMP -> type.startsWith("timestamp") || type.equals("date");
      case NONE, INTERNET_ADDRESS -> false;
    };
  }

  private static @Nullable Writer integerWriter(String type) {
    if (type.equals("numeric")) {
      return (column, row, out) -> putNumeric(out, BigDecimal.valueOf(longAt(column, row)));
    }
    if (type.equals("float8")) {
      return (column, row, out) -> putDouble(out, (double) longAt(column, row));
    }
    int length = INTEGER_BYTES.getOrDefault(type, 0);
    return length == 0 ? null : (column, row, out) -> putInteger(out, longAt(column, row), length);
  }

  private static @Nullable Writer numberWriter(String type, int decimals) {
    if (!type.equals("float8") && !type.equals("numeric")) {
      return null;
    }
    boolean isNumeric = type.equals("numeric");
    return (column, row, out) -> {
      double value = Parameters.rounded(((DoubleColumn) column).getDouble(row), decimals);
      return isNumeric
          ? Double.isFinite(value)
              && putNumeric(out, new BigDecimal(value, DOUBLE_DIGITS).stripTrailingZeros())
          : putDouble(out, value);
    };
  }

  private @Nullable Writer booleanWriter(String type) {
    if (settings.hasBooleans()) {
      return type.equals("bool")
          ? (column, row, out) -> putInteger(out, longAt(column, row), 1)
          : null;
    }
    return TEXTS.contains(type)
        ? (column, row, out) -> putInteger(out, longAt(column, row) != 0 ? 'Y' : 'N', 1)
        : null;
  }

  private boolean putText(Column column, int row, ByteSink out) {
    TextColumn text = (TextColumn) column;
    boolean meansNull = text.length(row) == 0 && !settings.keepsEmptyText();
    out.putNumber(meansNull ? NULL_LENGTH : text.length(row), Integer.BYTES);
    out.put(text.bytes(), text.start(row), text.length(row));
    return true;
  }

  private static boolean putDouble(ByteSink out, double value) {
    return putInteger(out, Double.doubleToRawLongBits(value), Double.BYTES);
  }

  private static boolean putNumeric(ByteSink out, BigDecimal value) {
    return putBytes(out, ByteConverter.numeric(value));
  }

  private static boolean putBytes(ByteSink out, byte[] value) {
    out.putNumber(value.length, Integer.BYTES);
    out.put(value);
    return true;
  }

  private static long longAt(Column column, int row) {
    return ((LongColumn) column).getLong(row);
  }

  private static Object as(Field field, Number numeric) {
    if (field.type() == Type.NUMBER) {
      return numeric.doubleValue();
    }
    if (!(numeric instanceof BigDecimal decimal)) {
      throw new Failure(
          "the column '"
              + field.name()
              + "' holds "
              + numeric
              + ", which no "
              + field.type()
              + " can");
    }
    if (field.type() == Type.INTEGER && decimal.toBigInteger().bitLength() >= Long.SIZE) {
      throw new Failure(
          "the column '" + field.name() + "' holds " + numeric + ", which is too large");
    }
    return field.type() == Type.INTEGER ? (Object) numeric.longValue() : numeric;
  }
}
