package samovar.db;

import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.BatchBuilder;
import samovar.data.ColumnBuilder;
import samovar.data.Converter;
import samovar.data.DoubleColumn;
import samovar.data.Field;
import samovar.data.LongColumn;
import samovar.data.Schema;
import samovar.data.TextColumn;
import samovar.data.Type;
import samovar.data.convert.Conversions;
import samovar.data.convert.JdbcTimestamps;

/** From JDBC to Kettle: the field that each column of a result becomes, and how it is read. */
final class ResultColumns {

  /** A precision or scale from here on is a driver's way to say that there is none. */
  private static final int UNLIMITED = 126;

  private static final int DOUBLE_DIGITS = 15;
  private static final int LONG_DIGITS = 18;

  private interface ValueReader {
    void read(ResultSet result, ColumnBuilder column) throws SQLException;
  }

  private final Schema schema;
  private final ValueReader[] readers;

  private ResultColumns(
      ResultSetMetaData meta, Schema schema, Dialect dialect, Conversions conversions)
      throws SQLException {
    this.schema = schema;
    readers = new ValueReader[schema.size()];
    for (int at = 1; at <= readers.length; at++) {
      Field field = schema.field(at - 1);
      if (at > meta.getColumnCount() || field.type() == Type.NONE) {
        readers[at - 1] = (result, column) -> column.add(null);
      } else {
        ValueReader general = readerOf(field, at, conversions);
        readers[at - 1] =
            dialect.readsTextAsUtf8()
                ? fromBytes(field, meta.getColumnType(at), at, conversions, general)
                : general;
      }
    }
  }

  /** If fields are {@code wanted}, the driver converts the columns to those, by position. */
  static ResultColumns of(ResultSetMetaData meta, @Nullable Schema wanted, Database database)
      throws SQLException {
    ConnectionSettings settings = database.settings();
    Schema fields = wanted == null ? schemaOf(meta, settings) : wanted;
    return new ResultColumns(meta, fields, settings.dialect(), database.context().conversions());
  }

  Schema schema() {
    return schema;
  }

  void read(ResultSet result, BatchBuilder rows) throws SQLException {
    for (int i = 0; i < readers.length; i++) {
      readers[i].read(result, rows.column(i));
    }
    rows.endRow();
  }

  private static Schema schemaOf(ResultSetMetaData meta, ConnectionSettings settings)
      throws SQLException {
    List<Field> fields = new ArrayList<>();
    for (int at = 1; at <= meta.getColumnCount(); at++) {
      Field general = fieldOf(meta, at, settings);
      Field field =
          settings.dialect().adjust(general, meta.getColumnType(at), meta.getColumnTypeName(at));
      fields.add(field.withComments(meta.getColumnLabel(at)));
    }
    return new Schema(fields);
  }

  private static Field fieldOf(ResultSetMetaData meta, int at, ConnectionSettings settings)
      throws SQLException {
    String given =
        settings.dialect().namesFieldsByLabel() ? meta.getColumnLabel(at) : meta.getColumnName(at);
    String name = given.isBlank() ? "Field" + (at + 1) : given;
    return switch (meta.getColumnType(at)) {
      case Types.CHAR, Types.VARCHAR, Types.NVARCHAR, Types.LONGVARCHAR ->
          Field.of(name, Type.STRING).withSize(meta.getColumnDisplaySize(at), -1);
      case Types.CLOB, Types.NCLOB ->
          Field.of(name, Type.STRING).withSize(ColumnTypes.CLOB_LENGTH, -1);
      case Types.TINYINT -> Field.of(name, Type.INTEGER).withSize(2, 0);
      case Types.SMALLINT -> Field.of(name, Type.INTEGER).withSize(4, 0);
      case Types.INTEGER -> Field.of(name, Type.INTEGER).withSize(9, 0);
      case Types.BIGINT ->
          meta.isSigned(at)
              ? Field.of(name, Type.INTEGER).withSize(15, 0)
              : Field.of(name, Type.BIG_NUMBER).withSize(16, 0);
      case Types.DECIMAL, Types.NUMERIC ->
          number(name, limited(meta.getPrecision(at)), limited(meta.getScale(at)));
      case Types.REAL, Types.FLOAT, Types.DOUBLE ->
          number(
              name,
              limited(meta.getPrecision(at)),
              meta.getScale(at) == 0 ? -1 : limited(meta.getScale(at)));
      case Types.TIMESTAMP ->
          Field.of(name, settings.hasTimestamps() ? Type.TIMESTAMP : Type.DATE)
              .withSize(meta.getScale(at), -1);
      case Types.DATE, Types.TIME -> Field.of(name, Type.DATE);
      case Types.BOOLEAN, Types.BIT -> Field.of(name, Type.BOOLEAN);
      case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB ->
          Field.of(name, Type.BINARY);
      default ->
          meta.getColumnTypeName(at).equalsIgnoreCase("inet")
              ? Field.of(name, Type.INTERNET_ADDRESS)
              : Field.of(name, Type.STRING).withSize(-1, meta.getScale(at));
    };
  }

  private static Field number(String name, int digits, int scale) {
    Type type;
    if (scale == 0 && digits > 0) {
      type = digits <= LONG_DIGITS ? Type.INTEGER : Type.BIG_NUMBER;
    } else {
      type = Math.max(digits, scale) <= DOUBLE_DIGITS ? Type.NUMBER : Type.BIG_NUMBER;
    }
    return Field.of(name, type).withSize(digits, scale);
  }

  private static int limited(int digits) {
    return digits >= UNLIMITED ? -1 : digits;
  }

  private static ValueReader readerOf(Field field, int at, Conversions conversions) {
    return switch (field.type()) {
      case STRING, NONE -> (result, column) -> column.add(result.getString(at));
      case INTEGER -> (result, column) -> addLong(result.getLong(at), result, column);
      case BOOLEAN -> (result, column) -> addLong(result.getBoolean(at) ? 1 : 0, result, column);
      case NUMBER -> (result, column) -> addDouble(result.getDouble(at), result, column);
      case BIG_NUMBER -> (result, column) -> column.add(result.getBigDecimal(at));
      case BINARY -> (result, column) -> column.add(result.getBytes(at));
      case DATE, TIMESTAMP -> {
        Calendar zone = BoxedValues.zoneOf(conversions);
        yield (result, column) -> {
          Timestamp value = result.getTimestamp(at, zone);
          column.add(value == null ? null : value.toInstant());
        };
      }
      case INTERNET_ADDRESS -> {
        Converter parser = conversions.parser(field);
        yield (result, column) -> column.add(parser.convert(result.getString(at)));
      }
    };
  }

  /** Spares the driver its decoding where that is slow. */
  private static ValueReader fromBytes(
      Field field, int jdbcType, int at, Conversions conversions, ValueReader general) {
    if (field.type() == Type.STRING && (jdbcType == Types.VARCHAR || jdbcType == Types.CHAR)) {
      return utf8Reader(at);
    }
    if (!field.type().isTemporal() || jdbcType != Types.TIMESTAMP) {
      return general;
    }
    JdbcTimestamps timestamps = new JdbcTimestamps(conversions.timeZone());
    return (result, column) -> {
      byte[] text = result.getBytes(at);
      // A value that is binary, or has an offset or an era, is not plain.
      Instant time = text == null ? null : timestamps.parsePlain(text);
      if (time == null) {
        general.read(result, column);
      } else {
        column.add(time);
      }
    };
  }

  private static ValueReader utf8Reader(int at) {
    return (result, column) -> {
      byte[] text = result.getBytes(at);
      if (text == null) {
        column.add(null);
      } else {
        ((TextColumn.Builder) column).addBytes(text, 0, text.length);
      }
    };
  }

  private static void addLong(long value, ResultSet result, ColumnBuilder column)
      throws SQLException {
    if (result.wasNull()) {
      column.add(null);
    } else {
      ((LongColumn.Builder) column).addLong(value);
    }
  }

  private static void addDouble(double value, ResultSet result, ColumnBuilder column)
      throws SQLException {
    if (result.wasNull()) {
      column.add(null);
    } else {
      ((DoubleColumn.Builder) column).addDouble(value);
    }
  }
}
