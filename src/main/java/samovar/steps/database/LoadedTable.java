package samovar.steps.database;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Column;
import samovar.data.Failure;
import samovar.data.Schema;
import samovar.data.key.KeyEncoder;
import samovar.data.key.KeyTable;
import samovar.data.key.Keys;
import samovar.db.Criterion;
import samovar.db.Database;
import samovar.db.Rows;
import samovar.db.Sql;
import samovar.model.Counters;
import samovar.model.StepContext;
import samovar.spill.MemoryBudget;

/**
 * A whole table in memory. Keys compare by Kettle's rules and not the database's: case counts, and
 * null matches null.
 */
final class LoadedTable implements Matches {
  /** The rows, their encoded keys, and room for both to grow. */
  private static final int COPIES = 4;

  private final List<Criterion> conditions;
  private final StepContext context;

  /** The column of each condition, then the returned columns. */
  private final Batch table;

  private final Batch returned;
  private final List<KeyEncoder> encoders = new ArrayList<>();
  private final List<Keys> columns = new ArrayList<>();

  /** Rows that agree in all columns that are tested for equality form a chain, in their order. */
  private final KeyTable chains = new KeyTable();

  private final KeyEncoder chainEncoder;
  private final int[] equalities;
  private final int[] firstRows;
  private final int[] nextRows;

  LoadedTable(DatabaseLookup step, Database database, StepContext context) {
    this.conditions = step.conditions();
    this.context = context;
    table = load(step, database, context);
    int[] rest = IntStream.range(conditions.size(), table.schema().size()).toArray();
    returned = table.project(table.schema().project(rest), rest);
    Locale locale = context.conversions().locale();
    for (int i = 0; i < conditions.size(); i++) {
      encoders.add(new KeyEncoder(table.schema(), new int[] {i}, locale));
      columns.add(encoders.get(i).encode(table));
    }
    equalities =
        IntStream.range(0, conditions.size())
            .filter(i -> conditions.get(i).test() == Criterion.Test.EQUAL)
            .toArray();
    chainEncoder = new KeyEncoder(table.schema(), equalities, locale);
    int[] chainOfRow = chains.add(chainEncoder.encode(table));
    firstRows = new int[chains.size()];
    Arrays.fill(firstRows, Column.NO_ROW);
    nextRows = new int[table.size()];
    for (int row = table.size() - 1; row >= 0; row--) {
      nextRows[row] = firstRows[chainOfRow[row]];
      firstRows[chainOfRow[row]] = row;
    }
  }

  @Override
  public Answers search(Batch keys) {
    List<List<Keys>> operands = new ArrayList<>();
    List<Column> equal = new ArrayList<>();
    int next = 0;
    for (int i = 0; i < conditions.size(); i++) {
      if (conditions.get(i).test() == Criterion.Test.EQUAL) {
        equal.add(keys.column(next));
      }
      List<Keys> encoded = new ArrayList<>();
      while (encoded.size() < conditions.get(i).fields().size()) {
        encoded.add(encoders.get(i).encode(keys.size(), keys.column(next++)));
      }
      operands.add(encoded);
    }
    int[] chainOfKey = chains.find(chainEncoder.encode(keys.size(), equal.toArray(new Column[0])));
    return (key, target) -> {
      context.cancellation().check();
      int row = chainOfKey[key] == KeyTable.ABSENT ? Column.NO_ROW : firstRows[chainOfKey[key]];
      while (row != Column.NO_ROW && !passesAll(row, operands, key)) {
        row = nextRows[row];
      }
      if (row != Column.NO_ROW) {
        target.copyRow(returned, row);
      }
      return row != Column.NO_ROW;
    };
  }

  private boolean passesAll(int row, List<List<Keys>> operands, int key) {
    for (int i = 0; i < conditions.size(); i++) {
      List<Keys> bounds = operands.get(i);
      int order = bounds.isEmpty() ? 0 : columns.get(i).compare(row, bounds.get(0), key);
      boolean passes =
          switch (conditions.get(i).test()) {
            case EQUAL -> order == 0;
            case DIFFERENT -> order != 0;
            case LESS -> order < 0;
            case AT_MOST -> order <= 0;
            case GREATER -> order > 0;
            case AT_LEAST -> order >= 0;
            case BETWEEN -> order >= 0 && columns.get(i).compare(row, bounds.get(1), key) <= 0;
            case IS_NULL -> table.column(i).isNullOrEmpty(row);
            case IS_NOT_NULL -> !table.column(i).isNullOrEmpty(row);
            case LIKE -> throw new IllegalStateException("LIKE is left to the database");
          };
      if (!passes) {
        return false;
      }
    }
    return true;
  }

  private static Batch load(DatabaseLookup step, Database database, StepContext context) {
    List<String> columns =
        new ArrayList<>(step.conditions().stream().map(Criterion::column).toList());
    columns.addAll(step.returnedColumns());
    String query =
        "SELECT "
            + (columns.isEmpty() ? "1" : step.connection().names().columns(columns))
            + " FROM "
            + step.tableName(context)
            + (step.orderBy().isBlank() ? "" : " ORDER BY " + step.orderBy());
    MemoryBudget.Reservation memory = context.own(context.run().spill().budget().reserve());
    database.begin();
    BatchBuilder all;
    try (Sql sql = database.prepare(query, Schema.EMPTY);
        Rows rows = sql.query(Sql.NO_PARAMETERS, 0, Sql.ALL_ROWS)) {
      all = new BatchBuilder(rows.schema());
      while (rows.readInto(all)) {
        context.cancellation().check();
        if (!memory.tryResize(COPIES * all.bytesUsed())) {
          throw new Failure(
              "the table "
                  + context.resolve(step.table())
                  + " does not fit in memory. Turn off 'load all data from table', or allow more, as in JAVA_OPTS=-Xmx8g.");
        }
      }
    }
    database.commit();
    context.counters().add(Counters.Kind.INPUT, all.size());
    return all.build();
  }
}
