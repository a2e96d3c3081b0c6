package samovar.db;

import java.sql.Types;
import java.util.Map;
import java.util.Set;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Type;

/**
 * MySQL and MariaDB, both through MariaDB's driver.
 *
 * @param isMariaDb whether the file says MariaDB; Kettle uses another driver for MySQL
 */
public record MySqlDialect(boolean isMariaDb) implements Dialect.Native {
  private static final Set<String> RESERVED = Keywords.of("mysql");
  private static final int DOUBLE_DIGITS = 15;

  @Override
  public String driver() {
    return "org.mariadb.jdbc.Driver";
  }

  @Override
  public String url(String host, String port, String database) {
    return "jdbc:mariadb://" + Native.address(host, port) + "/" + database;
  }

  @Override
  public String optionsOpener() {
    return "?";
  }

  @Override
  public String optionsSeparator() {
    return "&";
  }

  @Override
  public Map<String, String> driverDefaults() {
    return isMariaDb
        ? Map.of("useBulkStmts", "true")
        : Map.of("useBulkStmts", "true", "rewriteBatchedStatements", "true");
  }

  @Override
  public char quote() {
    return '`';
  }

  @Override
  public String lockTable(String table) {
    return "LOCK TABLES " + table + " WRITE";
  }

  @Override
  public boolean isReserved(String word) {
    return RESERVED.contains(word);
  }

  @Override
  public String literal(String text) {
    return "'" + Dialect.withBackslashEscapes(text).replace("'", "\\'") + "'";
  }

  @Override
  public boolean escapesWithBackslashes() {
    return true;
  }

  @Override
  public String truncate(String table) {
    return (isMariaDb ? "TRUNCATE TABLE " : "DELETE FROM ") + table;
  }

  /** MyISAM and Aria have no transactions, and a view may hide either. */
  @Override
  public boolean canUndoWrites(Database database, String table) {
    try {
      return database.readAll("SHOW CREATE TABLE " + table).column(1).get(0)
              instanceof String definition
          && definition.contains("\n) ENGINE=InnoDB");
    } catch (Failure e) {
      return false; // What is wrong with the table is for the write to report.
    }
  }

  @Override
  public boolean namesFieldsByLabel() {
    return true;
  }

  @Override
  public Field adjust(Field field, int jdbcType, String typeName) {
    boolean isFloating =
        jdbcType == Types.DOUBLE || jdbcType == Types.FLOAT || jdbcType == Types.REAL;
    if (isFloating && field.precision() >= field.length()) {
      return Field.of(field.name(), Type.NUMBER);
    }
    if (field.type() == Type.TIMESTAMP && !isMariaDb) {
      return field.withSize(0, -1);
    }
    return field.type() == Type.STRING ? field.withSize(-1, -1) : field;
  }

  @Override
  public String columnType(Field field, ConnectionSettings settings) {
    return switch (field.type()) {
      case DATE, TIMESTAMP -> "DATETIME";
      case INTEGER, NUMBER, BIG_NUMBER -> numberType(field.length(), field.precision());
      case STRING -> textType(field.length());
      case BINARY -> "LONGBLOB";
      default -> ColumnTypes.standard(field, settings);
    };
  }

  private static String numberType(int length, int precision) {
    if (length > (precision == 0 ? ColumnTypes.BIGINT_DIGITS : DOUBLE_DIGITS)) {
      return "DECIMAL(" + length + (precision > 0 ? ", " + precision : "") + ")";
    }
    if (precision != 0) {
      return "DOUBLE";
    }
    return length > ColumnTypes.INT_DIGITS ? "BIGINT" : "INT";
  }

  private static String textType(int length) {
    if (length < 1) {
      return "TINYTEXT";
    }
    if (length < 1 << 8) {
      return length == 1 ? "CHAR(1)" : "VARCHAR(" + length + ")";
    }
    if (length < 1 << 16) {
      return "TEXT";
    }
    return length < 1 << 24 && length != ColumnTypes.CLOB_LENGTH ? "MEDIUMTEXT" : "LONGTEXT";
  }
}
