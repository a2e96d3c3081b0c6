package samovar.db;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.LongColumn;
import samovar.data.Schema;
import samovar.data.Type;

/** Finds the first row of a table that matches a row of a stream, for one row or for many. */
public final class Finder implements AutoCloseable {
  private static final int UNION_ROWS = 256;
  private static final int UNION_PARAMETERS = 30_000;

  /** Roughly what a boxed value takes in a cache, beside its text or bytes. */
  private static final int VALUE_BYTES = 120;

  /**
   * What to find.
   *
   * @param orderBy SQL that decides which row is the first; or empty
   * @param failsOnSeveral whether a second match is an error
   */
  public record Query(
      List<String> columns, List<Criterion> where, String orderBy, boolean failsOnSeveral) {
    public Query(List<String> columns, List<Criterion> where) {
      this(columns, where, "", false);
    }

    /** Where only the plan decides among several matches, the query for one row must do it. */
    private boolean mindsSeveral() {
      return failsOnSeveral
          || (orderBy.isBlank() && where.stream().noneMatch(Criterion::isEquality));
    }

    String columns(Operands operands) {
      return columns.isEmpty()
          ? "1"
          : columns.stream().map(operands::column).collect(Collectors.joining(", "));
    }

    String conditionAndOrder(Operands operands) {
      return (where.isEmpty() ? "" : " WHERE " + Criterion.where(where, operands))
          + (orderBy.isBlank() ? "" : " ORDER BY " + orderBy + "\n");
    }

    private String limit() {
      return " LIMIT " + mostMatches();
    }

    /**
     * A key that may be null needs two passes over an index. For a limit that it can see,
     * PostgreSQL would rather hope for an early match, and read the whole table for each new key.
     */
    private String postgresLimit() {
      return matchesNull() ? " LIMIT (SELECT " + mostMatches() + ")" : limit();
    }

    private boolean matchesNull() {
      return where.stream().anyMatch(key -> key.nulls() == Criterion.Nulls.NULL);
    }

    private Query forKeysWithoutNull() {
      List<Criterion> plain = where.stream().map(Criterion::forValueThatIsNotNull).toList();
      return new Query(columns, plain, orderBy, failsOnSeveral);
    }

    private int mostMatches() {
      return mindsSeveral() ? 2 : 1;
    }
  }

  private final Database database;
  private final Query query;
  private final int[] indexes;
  private final Schema parameters;
  private final String columnList;
  private final String source;
  private final Sql single;
  private final @Nullable PostgresArrays arrays;
  private final @Nullable Sql joined;
  private final @Nullable MySqlKeyJoin keyJoin;

  /** PostgreSQL reads a young table in full for each key that it thinks may be null. */
  private final @Nullable Finder withoutNulls;

  private @Nullable Schema found;

  /** The stream has these {@code fields}. */
  public Finder(Database database, Table table, Query query, Schema fields) {
    this.database = database;
    this.query = query;
    Placeholders marks = new Placeholders(database, fields);
    columnList = query.columns(marks);
    source = " FROM " + table.name() + query.conditionAndOrder(marks);
    indexes = marks.indexes();
    parameters = fields.project(indexes);
    single = database.prepare("SELECT " + columnList + source, parameters);
    arrays = database.isPostgres() ? new PostgresArrays(database, table, fields) : null;
    joined = arrays == null ? null : join(arrays, table, query);
    withoutNulls =
        joined != null && query.matchesNull()
            ? new Finder(database, table, query.forKeysWithoutNull(), fields)
            : null;
    keyJoin =
        database.settings().dialect() instanceof MySqlDialect
            ? new MySqlKeyJoin(database, table, query, fields)
            : null;
  }

  /** Roughly what it takes to keep an answer in memory. */
  public static long bytesOf(@Nullable Object @Nullable [] answer) {
    long bytes = VALUE_BYTES;
    for (int i = 0; answer != null && i < answer.length; i++) {
      bytes += VALUE_BYTES;
      bytes += answer[i] instanceof String text ? 2L * text.length() : 0;
      bytes += answer[i] instanceof byte[] binary ? binary.length : 0;
    }
    return bytes;
  }

  /** Whether {@link #findAll} is worth using: it is where each query is a trip to a server. */
  public boolean findsInBulk() {
    return indexes.length > 0
        && (database.isPostgres() || database.settings().dialect() instanceof MySqlDialect);
  }

  /** The fields of the columns, once a query has run. */
  public Schema schema() {
    return requireNonNull(found);
  }

  public @Nullable Match findOne(Batch rows, int row) {
    Batch keys = rows.project(parameters, indexes);
    try (Rows result = single.query(keys, row, query.failsOnSeveral() ? 2 : 1)) {
      found = result.schema();
      Batch first = result.readAll();
      if (first.size() > 1) {
        throw new Failure(
            "several rows of the table match "
                + Arrays.toString(keys.row(row))
                + ", and the step is set to fail then");
      }
      return first.size() == 0 ? null : new Match(first, 0);
    }
  }

  /** What {@link #findOne} gives for each row, of which no two ask the same. It may fail more. */
  public @Nullable Match[] findAll(Batch rows) {
    @Nullable Match[] matches = new Match[rows.size()];
    if (found == null) {
      findOne(rows, 0);
    }
    if (withoutNulls != null && !hasNullKey(rows)) {
      return withoutNulls.findAll(rows);
    }
    BitSet ambiguous = new BitSet();
    int[] order = orderOfIndex(rows.column(indexes[0]));
    Batch sorted = rows.select(order, order.length);
    if (arrays != null && joined != null && arrays.fill(sorted)) {
      try (Rows result = joined.queryAtOnce(arrays::bind)) {
        collect(result.readAll(), order, matches, ambiguous);
      }
    } else {
      int most = Math.min(UNION_ROWS, UNION_PARAMETERS / (indexes.length + 1));
      for (int from = 0; from < sorted.size(); from += most) {
        int to = Math.min(sorted.size(), from + most);
        Batch some = sorted.slice(from, to);
        Batch answers = keyJoin == null ? null : keyJoin.find(some);
        collect(
            answers == null ? union(some) : answers,
            Arrays.copyOfRange(order, from, to),
            matches,
            ambiguous);
      }
    }
    ambiguous.stream().forEach(row -> matches[row] = findOne(rows, row));
    return matches;
  }

  @Override
  public void close() {
    single.close();
    if (joined != null) {
      joined.close();
    }
    if (withoutNulls != null) {
      withoutNulls.close();
    }
  }

  private boolean hasNullKey(Batch rows) {
    return IntStream.of(indexes)
        .mapToObj(rows::column)
        .anyMatch(key -> IntStream.range(0, rows.size()).anyMatch(key::isNullOrEmpty));
  }

  /** A server finds neighbouring keys on the same pages. Only speed depends on this order. */
  private static int[] orderOfIndex(Column key) {
    long[] keysAndRows = new long[key.size()];
    for (int row = 0; row < key.size(); row++) {
      long value = key instanceof LongColumn numbers ? numbers.getLong(row) : 0;
      keysAndRows[row] = value << Integer.SIZE | row;
    }
    Arrays.sort(keysAndRows);
    int[] order = new int[key.size()];
    Arrays.setAll(order, i -> (int) keysAndRows[i]);
    return order;
  }

  private static @Nullable Sql join(PostgresArrays arrays, Table table, Query query) {
    String columns = query.columns(arrays);
    String rest = query.conditionAndOrder(arrays);
    // Without an index, a join reads the table once for all the rows.
    boolean joins =
        table.isPlain()
            && !table.hasIndexFor(query.where())
            && query.orderBy().isBlank()
            && !query.mindsSeveral();
    String form =
        joins
            ? "SELECT DISTINCT ON (%1$s) %2$s, %1$s FROM %3$s, %4$s t%5$s ORDER BY %1$s, t.ctid"
            : "SELECT f.*, %1$s FROM %3$s, LATERAL (SELECT %2$s FROM %4$s t%5$s%6$s) f";
    return arrays.prepare(
        form.formatted(
            PostgresArrays.POSITION,
            columns,
            arrays.rows(),
            table.name(),
            rest,
            query.postgresLimit()));
  }

  /** Each row keeps a query of its own, and so the collation and coercions of a single one. */
  private Batch union(Batch keys) {
    StringJoiner union = new StringJoiner(" UNION ALL ");
    for (int position = 1; position <= keys.size(); position++) {
      union.add("(SELECT " + columnList + ", " + position + source + query.limit() + ")");
    }
    try (Sql sql = database.prepare(union.toString(), parameters);
        Rows result = sql.queryAll(keys.project(parameters, indexes))) {
      return result.readAll();
    }
  }

  /** Each row holds the columns, and then the position of its key in the order, from 1. */
  private void collect(Batch rows, int[] order, @Nullable Match[] matches, BitSet ambiguous) {
    Column[] columns = new Column[schema().size()];
    Arrays.setAll(columns, i -> typedAs(schema().field(i).type(), rows, i));
    Batch returned = new Batch(schema(), rows.size(), columns);
    Column positions = rows.column(columns.length);
    for (int row = 0; row < rows.size(); row++) {
      int key = order[((Number) requireNonNull(positions.get(row))).intValue() - 1];
      if (matches[key] == null) {
        matches[key] = new Match(returned, row);
      } else if (query.mindsSeveral()) {
        ambiguous.set(key);
      }
    }
  }

  /** A union may change the type of a column, as when MySQL widens the TINYINT of a Boolean. */
  private Column typedAs(Type type, Batch rows, int index) {
    Field field = rows.schema().field(index);
    if (field.type() == type) {
      return rows.column(index);
    }
    if (field.type() == Type.INTEGER && type == Type.BOOLEAN) {
      return database.context().conversions().converter(field, type).convertAll(rows.column(index));
    }
    throw new Failure("a union changes the type of the column '" + field.name() + "'");
  }
}
