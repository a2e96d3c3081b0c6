package samovar.db;

import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Failure;
import samovar.data.Schema;
import samovar.data.TextColumn;

/** What a database holds. Names may come from rows, so none goes into SQL unless it is a name. */
public final class Catalog {
  private static final String PART = "(\"[^\"]+\"|`[^`]+`|\\[[^\\]]+]|[\\p{L}\\p{M}\\p{N}_$#]+)";
  private static final Pattern NAME = Pattern.compile(PART + "(\\.+" + PART + ")*");

  private static final String POSTGRES_PROCEDURES =
      """
      SELECT proname FROM pg_proc JOIN pg_roles r ON r.oid = proowner
      WHERE rolname = current_user ORDER BY proname
      """;
  private static final String ORACLE_PROCEDURES =
      """
      SELECT DISTINCT DECODE(package_name, NULL, '', package_name || '.') || object_name
      FROM user_arguments ORDER BY 1
      """;

  /** A table, view or synonym, spelt as the database does. The schema may be empty. */
  public record Relation(String schema, String name) {}

  interface Listing {
    ResultSet of(DatabaseMetaData meta) throws SQLException;
  }

  interface Item<T> {
    T of(ResultSet row) throws SQLException;
  }

  private final Database database;
  private final Names names;

  public Catalog(Database database) {
    this.database = database;
    this.names = database.settings().names();
  }

  /** The name of a table, ready for SQL. The schema may be empty. */
  public String table(String schema, String table) {
    String name = names.table(schema, table, database.context());
    if (!NAME.matcher(name).matches()) {
      throw new Failure(BadValue.quote(name) + " is not the name of a table");
    }
    return name;
  }

  /** Tries a query, so that the database's own rules for case and visibility apply. */
  public boolean hasTable(String schema, String table) {
    return canSelect("1", schema, table);
  }

  /** As {@link #hasTable}. Without the alias, a number or a function would pass for a column. */
  public boolean hasColumn(String schema, String table, String column) {
    String name = names.column(column);
    return NAME.matcher(name).matches() && canSelect("t." + name, schema, table);
  }

  /** The fields that a query gives. It is run only if the driver cannot tell otherwise. */
  public Schema fieldsOf(String query) {
    // SQLite has types for values, not for expressions.
    if (!(names.dialect() instanceof SqliteDialect)) {
      Optional<Schema> described = database.describeIfKnown(query, Sql.running(query));
      if (described.isPresent()) {
        return described.get();
      }
    }
    try (Sql sql = database.prepare(query, Schema.EMPTY);
        Rows rows = sql.query(Sql.NO_PARAMETERS, 0, 1)) {
      return rows.schema();
    }
  }

  public List<String> catalogs() {
    return list(DatabaseMetaData::getCatalogs, row -> row.getString(1));
  }

  public List<String> schemas() {
    return list(DatabaseMetaData::getSchemas, row -> row.getString(1));
  }

  /** Those of one JDBC table type, such as VIEW. An empty schema stands for all of them. */
  public List<Relation> relations(String schema, String type) {
    return list(
        meta -> meta.getTables(catalogFor(schema), schemaFor(schema), "%", new String[] {type}),
        row -> {
          String owner = row.getString("TABLE_SCHEM");
          return new Relation(
              owner != null ? owner : Objects.toString(row.getString("TABLE_CAT"), ""),
              row.getString("TABLE_NAME"));
        });
  }

  public List<String> procedures() {
    if (database.isPostgres()) {
      return firstColumnOf(POSTGRES_PROCEDURES);
    }
    if (names.dialect() instanceof OracleDialect) {
      return firstColumnOf(ORACLE_PROCEDURES);
    }
    if (names.dialect() instanceof SqliteDialect) {
      return List.of();
    }
    return list(
        meta -> meta.getProcedures(catalogFor(""), null, "%"),
        row ->
            Stream.of(row.getString(1), row.getString(2), row.getString(3))
                .filter(Objects::nonNull)
                .collect(Collectors.joining(".")));
  }

  /** The CREATE TABLE that Kettle's types give for a table, under a name that is ready for SQL. */
  public String creation(Relation table, String name) {
    Dialect dialect = names.dialect();
    String exact = dialect.inQuotes(table.name());
    Schema columns =
        database.columnsOf(
            table.schema().isEmpty()
                ? exact
                : dialect.qualified(dialect.inQuotes(table.schema()), exact));
    String sql =
        new SqlText(database.settings(), name, columns, "", database.context().conversions())
            .createTable();
    List<String> key = primaryKey(table);
    if (key.isEmpty()) {
      return sql;
    }
    return new StringBuilder(sql)
        .insert(sql.lastIndexOf(')'), ", PRIMARY KEY (" + names.columns(key) + ")\n")
        .toString();
  }

  private List<String> primaryKey(Relation table) {
    String schema = table.schema();
    return list(
            meta -> meta.getPrimaryKeys(catalogFor(schema), schemaFor(schema), table.name()),
            row -> Map.entry(row.getInt("KEY_SEQ"), row.getString("COLUMN_NAME")))
        .stream()
        .sorted(Map.Entry.comparingByKey())
        .map(Map.Entry::getValue)
        .toList();
  }

  private boolean canSelect(String what, String schema, String table) {
    if (database.context().resolve(table).isEmpty()) {
      return false;
    }
    String name = names.table(schema, table, database.context());
    String query = "SELECT " + what + " FROM " + name + " t WHERE 1 = 0";
    return NAME.matcher(name).matches()
        && Trial.failureOf(database, () -> database.execute(query)) == null;
  }

  /** What MySQL calls a schema is a catalog to JDBC. */
  private @Nullable String catalogFor(String schema) throws SQLException {
    if (names.dialect() instanceof MySqlDialect) {
      return schema.isEmpty() ? database.connection().getCatalog() : schema;
    }
    return null;
  }

  private @Nullable String schemaFor(String schema) throws SQLException {
    if (!schema.isEmpty()) {
      return schema;
    }
    return names.dialect() instanceof OracleDialect
        ? database.connection().getMetaData().getUserName()
        : null;
  }

  private List<String> firstColumnOf(String query) {
    TextColumn column = (TextColumn) database.readAll(query).column(0);
    return IntStream.range(0, column.size()).mapToObj(column::getOrEmpty).toList();
  }

  <T> List<T> list(Listing listing, Item<T> item) {
    return database.call(
        "read the catalog",
        () -> {
          List<T> items = new ArrayList<>();
          try (ResultSet rows = listing.of(database.connection().getMetaData())) {
            while (rows.next()) {
              items.add(item.of(rows));
            }
          }
          return items;
        });
  }
}
