package samovar.db;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.data.convert.Conversions;
import samovar.data.convert.Printer;

/** Spells out the statements that fill one table, with the values in them as literals. */
public final class SqlText {
  private static final Pattern NUMBER = Pattern.compile(" *-?(\\d+\\.?\\d*|\\.\\d+)(E-?\\d+)?");
  private static final String ORACLE_MASK = "yyyy/MM/dd HH:mm:ss";

  private final ConnectionSettings connection;
  private final String table;
  private final Schema schema;
  private final String insert;
  private final List<Function<Object, String>> literals;

  /** The {@code table} is ready for SQL. An empty {@code dateMask} means each field's own. */
  public SqlText(
      ConnectionSettings connection,
      String table,
      Schema schema,
      String dateMask,
      Conversions conversions) {
    this.connection = connection;
    this.table = table;
    this.schema = schema;
    List<String> names = schema.fields().stream().map(Field::name).toList();
    insert = "INSERT INTO " + table + "(" + connection.names().columns(names) + ") VALUES (";
    literals =
        schema.fields().stream().map(field -> literalOf(field, dateMask, conversions)).toList();
  }

  public String createTable() {
    String ending = "\n)\n;";
    return schema.fields().stream()
        .map(
            field ->
                connection.names().column(field.name())
                    + " "
                    + connection.dialect().columnType(field, connection))
        .collect(Collectors.joining("\n, ", "CREATE TABLE " + table + "\n(\n  ", ending));
  }

  public String truncate() {
    return connection.dialect().truncate(table) + ";";
  }

  public void appendInsert(Batch batch, int row, StringBuilder sql) {
    sql.append(insert);
    for (int i = 0; i < literals.size(); i++) {
      Column column = batch.column(i);
      Object value = column.isNullOrEmpty(row) ? null : column.get(row);
      sql.append(i == 0 ? "" : ",").append(value == null ? "null" : literals.get(i).apply(value));
    }
    sql.append(");");
  }

  private Function<Object, String> literalOf(
      Field field, String dateMask, Conversions conversions) {
    Dialect dialect = connection.dialect();
    if (field.type() == Type.DATE && dateMask.isEmpty() && dialect instanceof OracleDialect) {
      Function<Object, String> date = textOf(field.withMask(ORACLE_MASK), conversions);
      return value -> "TO_DATE('" + date.apply(value) + "', 'YYYY/MM/DD HH24:MI:SS')";
    }
    boolean takesMask = field.type() == Type.DATE && !dateMask.isEmpty();
    Function<Object, String> text =
        textOf(takesMask ? field.withMask(dateMask) : field, conversions);
    if (field.type() == Type.DATE) {
      return value -> "'" + text.apply(value).replace("'", "''") + "'";
    }
    return field.type().isNumeric()
        ? value -> number(text.apply(value), value)
        : text.andThen(dialect::literal);
  }

  /** A mask with a comma or a currency sign would change what the statement means. */
  private String number(String printed, Object value) {
    if (isDigits(printed) || NUMBER.matcher(printed).matches()) {
      return printed;
    }
    String plain = value.toString();
    return NUMBER.matcher(plain).matches() || value instanceof BigDecimal
        ? plain
        : connection.dialect().literal(plain);
  }

  /** The usual case, which the pattern is slow to tell. */
  private static boolean isDigits(String text) {
    int at = 0;
    while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
      at++;
    }
    return at > 0 && at == text.length();
  }

  private static Function<Object, String> textOf(Field field, Conversions conversions) {
    Printer printer = conversions.printer(field);
    return value -> String.valueOf(printer.convert(value));
  }
}
