package samovar.db;

import java.sql.Types;
import java.util.Set;
import samovar.data.Field;
import samovar.data.Type;

/**
 * Oracle, through its thin driver.
 *
 * @param isStrict whether a NUMBER(38) is a BigNumber, rather than an Integer
 */
public record OracleDialect(boolean isStrict) implements Dialect.Native {
  private static final Set<String> RESERVED = Keywords.of("oracle");
  private static final int INTEGER_DIGITS = 38;
  private static final int LONGEST_VARCHAR = 2000;

  @Override
  public boolean releasesSavepoints() {
    return false;
  }

  @Override
  public String driver() {
    return "oracle.jdbc.OracleDriver";
  }

  /** The database is a SID, a service after a slash or, without a host, a whole descriptor. */
  @Override
  public String url(String host, String port, String database) {
    String address = Native.address(host, port);
    boolean isSid = !address.isEmpty() && !database.startsWith("/") && !database.startsWith(":");
    return "jdbc:oracle:thin:@" + address + (isSid ? ":" : "") + database;
  }

  @Override
  public boolean takesOptionsInUrl() {
    return false;
  }

  @Override
  public String lockTable(String table) {
    return "LOCK TABLE " + table + " IN EXCLUSIVE MODE";
  }

  @Override
  public boolean isReserved(String word) {
    return RESERVED.contains(word);
  }

  @Override
  public String nextValues(String sequence) {
    return "SELECT " + sequence + ".nextval FROM dual CONNECT BY LEVEL <= ?";
  }

  @Override
  public Field adjust(Field field, int jdbcType, String typeName) {
    if (jdbcType == Types.VARBINARY || jdbcType == Types.LONGVARBINARY) {
      return Field.of(field.name(), Type.STRING);
    }
    if (!field.type().isNumeric()) {
      return field;
    }
    if (field.length() == INTEGER_DIGITS && field.precision() == 0 && !isStrict) {
      return Field.of(field.name(), Type.INTEGER).withSize(INTEGER_DIGITS, 0);
    }
    boolean isBare = field.length() <= 0 && field.precision() <= 0;
    return isBare ? Field.of(field.name(), Type.BIG_NUMBER) : field;
  }

  @Override
  public String columnType(Field field, ConnectionSettings settings) {
    int length = field.length();
    String scale = field.precision() > 0 ? ", " + field.precision() : "";
    return switch (field.type()) {
      case DATE -> "DATE";
      case TIMESTAMP -> settings.hasTimestamps() ? "TIMESTAMP" : "DATE";
      case BOOLEAN -> "CHAR(1)";
      case INTEGER -> "INTEGER";
      case NUMBER, BIG_NUMBER -> length > 0 ? "NUMBER(" + length + scale + ")" : "NUMBER";
      case BINARY -> "BLOB";
      default -> textType(length > 0 ? length : LONGEST_VARCHAR);
    };
  }

  private static String textType(int length) {
    if (length > LONGEST_VARCHAR) {
      return "CLOB";
    }
    return length == 1 ? "CHAR(1)" : "VARCHAR2(" + length + ")";
  }
}
