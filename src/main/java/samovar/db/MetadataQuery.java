package samovar.db;

import java.lang.reflect.Method;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Failure;
import samovar.data.Type;

/** One of the methods of {@link DatabaseMetaData} that give rows, and the columns to take. */
public record MetadataQuery(String method, List<String> columns) {
  private static final Pattern INTEGERS =
      Pattern.compile(
          ".*(DATA_TYPE|_RULE|_LENGTH|MUM_SCALE|PSEUDO_COLUMN)|KEY_SEQ|DEFERRABILITY|PRECISION"
              + "|COLUMN_SIZE|NULLABLE|SEARCHABLE|DECIMAL_DIGITS|SQL_DATETIME_SUB|NUM_PREC_RADIX"
              + "|SCOPE|ORDINAL_POSITION");
  private static final Set<String> BOOLEANS =
      Set.of("CASE_SENSITIVE", "UNSIGNED_ATTRIBUTE", "FIXED_PREC_SCALE", "AUTO_INCREMENT");

  public static Type typeOf(String column) {
    if (BOOLEANS.contains(column)) {
      return Type.BOOLEAN;
    }
    return INTEGERS.matcher(column).matches() ? Type.INTEGER : Type.STRING;
  }

  /** An empty argument is null, which matches anything. A column that the driver lacks is null. */
  public List<@Nullable Object[]> run(Database database, List<String> arguments) {
    Method found = find(arguments.size());
    @Nullable Object[] values = new Object[arguments.size()];
    Arrays.setAll(values, i -> convert(arguments.get(i), found.getParameterTypes()[i]));
    return new Catalog(database).list(meta -> invoke(found, meta, values), this::valuesOf);
  }

  private Method find(int arguments) {
    for (Method candidate : DatabaseMetaData.class.getMethods()) {
      if (candidate.getName().equals(method)
          && candidate.getParameterCount() == arguments
          && candidate.getReturnType() == ResultSet.class) {
        return candidate;
      }
    }
    throw new Failure("JDBC has no listing '" + method + "' with " + arguments + " arguments");
  }

  private @Nullable Object convert(String argument, Class<?> type) {
    if (type == boolean.class) {
      return argument.equals("Y");
    }
    if (type == int.class) {
      if (!argument.matches("\\d{1,9}")) {
        throw new Failure(method + " needs a number, and is given " + BadValue.quote(argument));
      }
      return Integer.parseInt(argument);
    }
    if (argument.isEmpty()) {
      return null;
    }
    return type.isArray() ? argument.split(",", -1) : argument;
  }

  private static ResultSet invoke(Method method, DatabaseMetaData meta, @Nullable Object[] values)
      throws SQLException {
    try {
      return (ResultSet) method.invoke(meta, values);
    } catch (ReflectiveOperationException e) {
      throw e.getCause() instanceof SQLException cause ? cause : new SQLException(e.getCause());
    }
  }

  private @Nullable Object[] valuesOf(ResultSet row) throws SQLException {
    ResultSetMetaData meta = row.getMetaData();
    @Nullable Object[] values = new Object[columns.size()];
    for (int index = 1; index <= meta.getColumnCount(); index++) {
      // The plugin's own name for PSEUDO_COLUMN has a prefix.
      String label = meta.getColumnLabel(index).toUpperCase(Locale.ROOT);
      for (int i = 0; i < values.length; i++) {
        if (columns.get(i).equals(label) || columns.get(i).equals("COL_" + label)) {
          values[i] =
              switch (typeOf(label)) {
                case INTEGER -> row.getLong(index);
                case BOOLEAN -> row.getBoolean(index);
                default -> row.getString(index);
              };
        }
      }
    }
    return values;
  }
}
