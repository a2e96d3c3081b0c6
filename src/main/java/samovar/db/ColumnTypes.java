package samovar.db;

import samovar.data.Field;

/** The column that Kettle creates for a field, where the type of database has no say. */
final class ColumnTypes {
  /** The length of a field that holds a large text. */
  static final int CLOB_LENGTH = 9_999_999;

  static final int SMALLINT_DIGITS = 4;
  static final int INT_DIGITS = 9;
  static final int BIGINT_DIGITS = 18;

  private ColumnTypes() {}

  static String standard(Field field, ConnectionSettings settings) {
    return switch (field.type()) {
      case DATE, TIMESTAMP -> "TIMESTAMP";
      case BOOLEAN -> settings.hasBooleans() ? "BOOLEAN" : "CHAR(1)";
      case INTEGER, NUMBER, BIG_NUMBER -> number(field);
      case STRING, NONE, INTERNET_ADDRESS ->
          field.length() < 1 || field.length() >= CLOB_LENGTH
              ? "TEXT"
              : "VARCHAR(" + field.length() + ")";
      case BINARY -> "BLOB";
    };
  }

  /** Whether a numeric field has a size that no integer or floating-point column suits. */
  static boolean isDecimal(Field field) {
    return field.type().isNumeric()
        && field.length() > 0
        && (field.precision() > 0 || field.length() > BIGINT_DIGITS);
  }

  static String sized(String type, int digits, int scale) {
    return type + "(" + digits + ", " + Math.max(0, scale) + ")";
  }

  private static String number(Field field) {
    if (isDecimal(field)) {
      return sized("NUMERIC", field.length(), field.precision());
    }
    if (field.length() < 1) {
      return "DOUBLE PRECISION";
    }
    if (field.length() > INT_DIGITS) {
      return "BIGINT";
    }
    return field.length() > SMALLINT_DIGITS ? "INTEGER" : "SMALLINT";
  }
}
