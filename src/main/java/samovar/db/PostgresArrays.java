package samovar.db;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGStatement;
import org.postgresql.core.BaseConnection;
import org.postgresql.jdbc.PreferQueryMode;
import samovar.data.Batch;
import samovar.data.Field;
import samovar.data.Schema;

/**
 * The fields of many rows as one array each, which a statement joins to its table {@code t}. Each
 * array has the type that the driver gives a single value, so that PostgreSQL treats both alike.
 */
final class PostgresArrays implements Operands {
  /** The number of a row, from 1. */
  static final String POSITION = "k.n";

  private static final Set<String> TIME_TYPES = Set.of("timestamp", "timestamptz", "date");

  /** The type is empty if only the driver knows it. */
  private record Slot(int field, String type) {}

  private final Database database;
  private final Table table;
  private final Schema fields;
  private final List<Slot> slots = new ArrayList<>();
  private final List<PostgresArray> arrays = new ArrayList<>();

  PostgresArrays(Database database, Table table, Schema fields) {
    this.database = database;
    this.table = table;
    this.fields = fields;
  }

  @Override
  public String column(String name) {
    return "t." + database.settings().names().column(name);
  }

  @Override
  public String value(String field, String column) {
    int index = fields.indexOf(field);
    Slot slot = new Slot(index, typeOf(fields.field(index), table.typeOf(column)));
    if (!slots.contains(slot)) {
      slots.add(slot);
    }
    return "k.v" + slots.indexOf(slot);
  }

  /**
   * The condition that joins the rows to the table. If an index serves it, a test that is always
   * true makes the planner expect one row, and so use the index even if the table has no statistics
   * yet.
   */
  String condition(List<Criterion> where) {
    return Criterion.where(where, this) + (table.hasIndexFor(where) ? " AND k.n + 0 = k.n" : "");
  }

  /**
   * The rows of the arrays so far, for a FROM clause. The subqueries hide their number from the
   * planner, which would else read a large table in full for each batch.
   */
  String rows() {
    StringJoiner values = new StringJoiner(", ");
    StringJoiner names = new StringJoiner(", ");
    for (int i = 0; i < slots.size(); i++) {
      values.add("(SELECT CAST(? AS " + slots.get(i).type() + "[]))");
      names.add("v" + i);
    }
    return "unnest(" + values + ") WITH ORDINALITY AS k(" + names + ", n)";
  }

  /** Null if a field cannot travel in an array. */
  @Nullable Sql prepare(String sql) {
    if (slots.isEmpty() || !database.call(Sql.running(sql), this::makeArrays)) {
      return null;
    }
    DriverCalls.Call<Statement> create =
        () -> {
          PreparedStatement statement = database.connection().prepareStatement(sql);
          // A plan that is kept from when the table was small would read all of it.
          statement.unwrap(PGStatement.class).setPrepareThreshold(0);
          return statement;
        };
    return new Sql(database, sql, database.call(Sql.running(sql), create), Schema.EMPTY);
  }

  /** Takes the rows for the next {@link #bind}; false if a value is left to the driver to spell. */
  boolean fill(Batch rows) {
    for (int i = 0; i < slots.size(); i++) {
      if (!arrays.get(i).fill(rows.column(slots.get(i).field()))) {
        return false;
      }
    }
    return true;
  }

  void bind(PreparedStatement statement) throws SQLException {
    for (int i = 0; i < arrays.size(); i++) {
      statement.setObject(i + 1, arrays.get(i));
    }
  }

  private boolean makeArrays() throws SQLException {
    BaseConnection driver = database.connection().unwrap(BaseConnection.class);
    PostgresValues values = new PostgresValues(database);
    for (Slot slot : slots) {
      PostgresValues.Writer writer =
          values.writer(fields.field(slot.field()), slot.type()).orElse(null);
      if (writer == null || driver.getPreferQueryMode() == PreferQueryMode.SIMPLE) {
        return false;
      }
      arrays.add(new PostgresArray(driver, slot.type(), writer));
    }
    return true;
  }

  private String typeOf(Field field, String columnType) {
    String text = PostgresValues.TEXTS.contains(columnType) ? "varchar" : "";
    return switch (field.type()) {
      case INTEGER -> "int8";
      case NUMBER -> "float8";
      case BIG_NUMBER -> "numeric";
      case STRING, NONE -> text;
      case BOOLEAN -> database.settings().hasBooleans() ? "bool" : text;
      case DATE, TIMESTAMP -> TIME_TYPES.contains(columnType) ? columnType : "";
      case BINARY -> "bytea";
      case INTERNET_ADDRESS -> "";
    };
  }
}
