package samovar.db;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;

/**
 * What the catalog says of a table, as far as it decides whether rows can be handled in bulk. Only
 * PostgreSQL and MySQL are asked; of any other table nothing is known.
 *
 * @param name ready for SQL
 * @param isPlain whether a write can be undone, and neither touches nor needs other rows of the
 *     table: it is no view, and has no rules, triggers or foreign key to itself
 * @param columns by their names in lower case
 */
public record Table(String name, boolean isPlain, Map<String, Traits> columns) {
  private static final Traits UNKNOWN = new Traits("", false, true, false);
  private static final Set<String> INTEGER_TYPES =
      Set.of("int2", "int4", "int8", "smallint", "mediumint", "int", "bigint");

  private static final String POSTGRES_COLUMNS =
      """
      SELECT attname, typname,
        attidentity <> '' OR EXISTS (SELECT 1 FROM pg_attrdef WHERE adrelid = attrelid AND adnum = attnum
          AND pg_get_expr(adbin, adrelid) LIKE '%nextval(%'),
        EXISTS (SELECT 1 FROM pg_index WHERE indrelid = attrelid AND (indisunique OR indisexclusion)
          AND (attnum = ANY (indkey) OR indexprs IS NOT NULL OR indpred IS NOT NULL)),
        EXISTS (SELECT 1 FROM pg_index WHERE indrelid = attrelid AND indkey[0] = attnum AND indpred IS NULL)
      FROM pg_attribute JOIN pg_type t ON t.oid = atttypid
      WHERE attrelid = to_regclass(?) AND attnum > 0 AND NOT attisdropped
      """;
  private static final String MYSQL_TRIGGERS =
      "SELECT 1 FROM information_schema.triggers WHERE event_object_table = ?";

  /**
   * What is known of one column.
   *
   * @param isGenerated whether an insert draws its value from a counter, which no rollback resets
   * @param mayBeUnique whether a unique index may cover it
   */
  public record Traits(String type, boolean isGenerated, boolean mayBeUnique, boolean leadsIndex) {}

  /** What is wrong with the table is for its statements to report. */
  public static Table inspect(Database database, String name) {
    Map<String, Traits> columns = new HashMap<>();
    if (database.isPostgres()) {
      AtomicBoolean isPlain = new AtomicBoolean();
      Runnable reading = () -> isPlain.set(readPostgres(database, name, columns));
      return new Table(name, Trial.failureOf(database, reading) == null && isPlain.get(), columns);
    }
    Dialect dialect = database.settings().dialect();
    boolean isPlain =
        dialect instanceof MySqlDialect
            && dialect.canUndoWrites(database, name)
            && readMySql(database, name, columns);
    return new Table(name, isPlain, columns);
  }

  public static boolean isSameColumn(String one, String other) {
    return folded(one).equals(folded(other));
  }

  public boolean holdsIntegers(String column) {
    return INTEGER_TYPES.contains(typeOf(column));
  }

  /** Whether an insert of just these columns draws from a counter. */
  public boolean generatesKeys(List<String> filled) {
    return columns.entrySet().stream()
        .filter(column -> column.getValue().isGenerated())
        .anyMatch(column -> filled.stream().noneMatch(name -> isSameColumn(name, column.getKey())));
  }

  boolean mayBeUnique(String column) {
    return columns.getOrDefault(folded(column), UNKNOWN).mayBeUnique();
  }

  boolean hasIndexFor(List<Criterion> where) {
    return where.stream()
        .filter(Criterion::isEquality)
        .anyMatch(key -> columns.getOrDefault(folded(key.column()), UNKNOWN).leadsIndex());
  }

  String typeOf(String column) {
    return columns.getOrDefault(folded(column), UNKNOWN).type();
  }

  private static String folded(String column) {
    return column.replace("\"", "").replace("`", "").toLowerCase(Locale.ROOT);
  }

  /** Returns whether the table is plain. */
  private static boolean readPostgres(Database database, String name, Map<String, Traits> columns) {
    Batch found = ask(database, POSTGRES_COLUMNS, name);
    for (int row = 0; row < found.size(); row++) {
      Traits traits =
          new Traits(
              String.valueOf(found.column(1).get(row)),
              Objects.equals(found.column(2).get(row), true),
              Objects.equals(found.column(3).get(row), true),
              Objects.equals(found.column(4).get(row), true));
      columns.merge(folded(String.valueOf(found.column(0).get(row))), traits, (a, b) -> UNKNOWN);
    }
    return ask(database, PostgresCopyIn.IS_PLAIN_TABLE, name).size() > 0;
  }

  /** Returns whether the table is plain. */
  private static boolean readMySql(Database database, String name, Map<String, Traits> columns) {
    Batch shown = database.readAll("SHOW CREATE TABLE " + name);
    String bareName = String.valueOf(shown.column(0).get(0));
    String definition = String.valueOf(shown.column(1).get(0)).replace('"', '`');
    Matcher column = Pattern.compile("(?m)^  `(.+?)` (\\w+)(.*)$").matcher(definition);
    while (column.find()) {
      String rest = column.group(3);
      boolean isGenerated = rest.contains("AUTO_INCREMENT") || rest.contains("nextval(");
      String index =
          "(?m)^  (PRIMARY |UNIQUE )?KEY (`.+?` )?\\(`" + Pattern.quote(column.group(1)) + "`";
      boolean leadsIndex = Pattern.compile(index).matcher(definition).find();
      columns.put(
          folded(column.group(1)), new Traits(column.group(2), isGenerated, true, leadsIndex));
    }
    return !columns.isEmpty()
        && !definition.contains("REFERENCES `" + bareName + "`")
        && ask(database, MYSQL_TRIGGERS, bareName).size() == 0;
  }

  private static Batch ask(Database database, String query, String name) {
    Schema parameter = Schema.of(Field.of("name", Type.STRING));
    Batch value = new Batch(parameter, 1, Column.repeat(Type.STRING, name, 1));
    try (Sql sql = database.prepare(query, parameter);
        Rows rows = sql.query(value, 0, Sql.ALL_ROWS)) {
      return rows.readAll();
    }
  }
}
