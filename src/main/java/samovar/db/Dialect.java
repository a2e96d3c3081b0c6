package samovar.db;

import java.util.Map;
import samovar.data.Field;
import samovar.model.Unsupported;

/** Where one type of database differs from the others. The defaults suit most. */
public interface Dialect {
  /** Whether Kettle quotes this name, given in upper case. */
  default boolean isReserved(String word) {
    return false;
  }

  /** Whether a name without quotes means its upper case, rather than its lower case. */
  default boolean foldsToUpperCase() {
    return true;
  }

  default char quote() {
    return '"';
  }

  /** A name that holds a quote has been quoted by its author. */
  default String inQuotes(String name) {
    return name.indexOf(quote()) >= 0 ? name : quote() + name + quote();
  }

  /** A table in a schema. Each name is already quoted if it has to be. */
  default String qualified(String schema, String table) {
    return schema + "." + table;
  }

  /** A string literal that holds exactly this text. */
  default String literal(String text) {
    return "'" + text.replace("'", "''") + "'";
  }

  /** Whether a quote after a backslash stays within its literal. */
  default boolean escapesWithBackslashes() {
    return false;
  }

  default String truncate(String table) {
    return "TRUNCATE TABLE " + table;
  }

  /**
   * Keeps other writers from a table until the transaction or connection ends; or nothing, if none
   * can.
   */
  default String lockTable(String table) {
    return "";
  }

  /** A query for as many values of a sequence as its one parameter says. */
  default String nextValues(String sequence) {
    throw new Unsupported("a sequence on this type of database");
  }

  /** The statement that gives a session this time zone, or nothing if the driver needs none. */
  default String setTimeZone(String zone) {
    return "";
  }

  /** The type that holds a field, as CREATE TABLE spells it. */
  default String columnType(Field field, ConnectionSettings settings) {
    return ColumnTypes.standard(field, settings);
  }

  /** Whether a field is named after its column's alias, rather than after what JDBC calls name. */
  default boolean namesFieldsByLabel() {
    return false;
  }

  /** Corrects the field that the general rules give a column of this {@link Types JDBC type}. */
  default Field adjust(Field field, int jdbcType, String typeName) {
    return field;
  }

  /** Whether the driver gives a character column as UTF-8 bytes, which spares a String. */
  default boolean readsTextAsUtf8() {
    return false;
  }

  /** Whether a rollback takes back what was written to this table, whose name is ready for SQL. */
  default boolean canUndoWrites(Database database, String table) {
    return true;
  }

  /** Otherwise a savepoint lasts until the transaction ends, and the driver refuses to free it. */
  default boolean releasesSavepoints() {
    return true;
  }

  /** Whether a failed statement spoils the whole transaction. */
  default boolean failureAbortsTransaction() {
    return false;
  }

  /** For the databases in whose literals a backslash escapes. */
  static String withBackslashEscapes(String text) {
    return text.replace("\\", "\\\\").replace("\n", "\\n").replace("\r", "\\r");
  }

  /** A dialect that also knows its driver and its form of URL. */
  interface Native extends Dialect {
    String driver();

    String url(String host, String port, String database);

    /** Otherwise they are given to the driver as properties. */
    default boolean takesOptionsInUrl() {
      return true;
    }

    /** What comes before the first option of a URL. */
    default String optionsOpener() {
      return ";";
    }

    default String optionsSeparator() {
      return ";";
    }

    /** Settings of the driver. An option in the URL overrides them. */
    default Map<String, String> driverDefaults() {
      return Map.of();
    }

    /** Spoon saves a missing port as blank or as -1. */
    static String address(String host, String port) {
      return port.isEmpty() || port.equals("-1") ? host : host + ":" + port;
    }
  }
}
