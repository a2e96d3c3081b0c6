package samovar.db;

import java.util.Set;
import samovar.data.Field;
import samovar.data.Type;

/** H2, embedded or as a server. */
public record H2Dialect() implements Dialect.Native {
  private static final int TINYINT_DIGITS = 2;
  private static final Set<String> RESERVED =
      Set.of(
          """
          CROSS CURRENT_DATE CURRENT_TIME CURRENT_TIMESTAMP DISTINCT EXCEPT EXISTS FALSE FOR FROM
          FULL GROUP HAVING INNER INTERSECT IS JOIN LIKE MINUS NATURAL NOT NULL ON ORDER PRIMARY
          ROWNUM SELECT SYSDATE SYSTIME SYSTIMESTAMP TODAY TRUE UNION WHERE
          """
              .split("\\s"));

  @Override
  public String driver() {
    return "org.h2.Driver";
  }

  @Override
  public String url(String host, String port, String database) {
    boolean embedded =
        database.startsWith("mem:") || (host.isEmpty() && (port.isEmpty() || port.equals("-1")));
    return "jdbc:h2:" + (embedded ? "" : "tcp://" + host + ":" + port + "/") + database;
  }

  @Override
  public boolean isReserved(String word) {
    return RESERVED.contains(word);
  }

  /** Kettle quotes both parts here, so their case counts. */
  @Override
  public String qualified(String schema, String table) {
    return inQuotes(schema) + "." + inQuotes(table);
  }

  @Override
  public String setTimeZone(String zone) {
    return "SET TIME ZONE " + literal(zone);
  }

  @Override
  public String columnType(Field field, ConnectionSettings settings) {
    int length = field.length();
    if (ColumnTypes.isDecimal(field)) {
      return ColumnTypes.sized("DECIMAL", length, field.precision());
    }
    if (field.type().isNumeric() && length <= TINYINT_DIGITS) {
      return length > 0 ? "TINYINT" : "DOUBLE";
    }
    boolean isUnsizedText = field.type() == Type.STRING && length < 1;
    return isUnsizedText ? "VARCHAR" : ColumnTypes.standard(field, settings);
  }

  @Override
  public String nextValues(String sequence) {
    return "SELECT NEXT VALUE FOR " + sequence + " FROM SYSTEM_RANGE(1, ?)";
  }
}
