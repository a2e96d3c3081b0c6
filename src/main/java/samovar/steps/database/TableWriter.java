package samovar.steps.database;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.db.Database;
import samovar.db.Inserter;
import samovar.model.Counters;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Rejection;
import samovar.model.StepContext;
import samovar.spill.BatchStore;
import samovar.steps.OnceForCopies;
import samovar.steps.Settings;

/**
 * The operator of {@link TableOutput}. It commits after the same rows as Kettle, so a failure
 * leaves the same rows behind. A batch that fails is undone and redone row by row.
 */
final class TableWriter implements Operator {
  private static final int MOST_WARNINGS = 20;
  private static final int MOST_UNPACKED = 4;
  private static final int BATCHES_AT_ONCE = 16;

  private static final class Table {
    final Inserter insert;
    long uncommitted;

    Table(Inserter insert) {
      this.insert = insert;
    }
  }

  private final TableOutput step;
  private final StepContext context;
  private final Database database;
  private final Schema output;
  private final long commitSize;
  private final boolean returnsKeys;

  /** Whether Kettle would use batches, which decides when rows go on and what errors mean. */
  private final boolean batchMode;

  private final Map<String, Table> tables = new HashMap<>();

  /** The first batches that wait for a commit. Packing them into the store would cost more. */
  private final List<Batch> firstAwaiting = new ArrayList<>();

  private final BatchStore awaitingCommit;

  /** Found at the first row, since the table is emptied even if no row fits it. */
  private int[] indexes = {};

  private Schema columns = Schema.EMPTY;
  private boolean started;
  private long ignored;

  TableWriter(TableOutput step, Schema input, StepContext context) {
    this.step = step;
    this.context = context;
    database = Database.of(step.connection(), context);
    returnsKeys = !step.keyField().isEmpty();
    output =
        returnsKeys ? input.plus(Field.of(context.resolve(step.keyField()), Type.INTEGER)) : input;
    long size = Settings.wholeNumber(step.commitSize(), 0, "the commit size", context);
    commitSize = size > 0 && !database.isShared() ? size : Long.MAX_VALUE;
    boolean needsSavepoints =
        context.hasErrorHop() && step.connection().dialect().failureAbortsTransaction();
    batchMode = step.batches() && commitSize < Long.MAX_VALUE && !returnsKeys && !needsSavepoints;
    awaitingCommit = context.own(new BatchStore(context.run().spill()));
  }

  @Override
  public Schema schema() {
    return output;
  }

  @Override
  public void accept(int input, Batch batch, Output out) {
    if (!started) {
      started = true;
      findColumns(batch.schema());
      truncate();
    }
    write(batch, insertWholeCommits(batch, out), out);
  }

  /** Where bad rows are expected, each has its batch redone. */
  @Override
  public int wantsRows() {
    return context.hasErrorHop() || ignoresErrors() ? 1 : BATCHES_AT_ONCE * context.batchRows();
  }

  @Override
  public void finish(Output out) {
    if (!started) {
      truncate();
    }
    commit(out);
    if (ignored > 0) {
      context.log().warn(ignored + " rows could not be inserted, and the step is set to go on");
    }
  }

  @Override
  public void stopped() {
    database.commit();
  }

  private void write(Batch batch, int first, Output out) {
    IntFunction<String> tableNames = step.table().namesFor(batch, context);
    int from = first;
    while (from < batch.size()) {
      String name = tableNames.apply(from);
      Table table = tables.computeIfAbsent(name, this::open);
      long room = commitSize - table.uncommitted;
      int to = from + 1;
      while (to < batch.size() && to - from < room && tableNames.apply(to).equals(name)) {
        to++;
      }
      Batch inserted = insert(table.insert, batch, from, to, out);
      table.uncommitted += batchMode ? to - from : inserted.size();
      boolean commits = table.uncommitted >= commitSize;
      if (commits) {
        table.uncommitted = 0;
        commit(out);
      }
      if (batchMode && !commits) {
        holdBack(inserted);
      } else {
        passOn(inserted, out);
      }
      from = to;
    }
  }

  /**
   * Tries as one commit all that Kettle would commit of these rows. If that fails, nothing has
   * happened, and the commits are made one by one. Returns the number of rows that are done.
   */
  private int insertWholeCommits(Batch batch, Output out) {
    if (!(step.table() instanceof TableChoice.Fixed)) {
      return 0;
    }
    Table table =
        tables.computeIfAbsent(step.table().namesFor(batch, context).apply(0), this::open);
    long commits = (table.uncommitted + batch.size()) / commitSize;
    if (commits < 2 || !table.insert.mayMergeCommits()) {
      return 0;
    }
    Batch rows = batch.slice(0, (int) (commits * commitSize - table.uncommitted));
    if (!table.insert.tryAll(rows.project(columns, indexes))) {
      return 0;
    }
    table.uncommitted = 0;
    commit(out);
    passOn(rows, out);
    return rows.size();
  }

  private void findColumns(Schema input) {
    List<TableOutput.Mapping> mappings = step.mappings(input, context);
    indexes = input.indexesOf(mappings.stream().map(TableOutput.Mapping::field).toList());
    List<Field> fields = new ArrayList<>();
    for (int i = 0; i < indexes.length; i++) {
      fields.add(input.field(indexes[i]).withName(mappings.get(i).column()));
    }
    columns = new Schema(fields);
  }

  private void truncate() {
    if (step.truncates() && step.table() instanceof TableChoice.Fixed fixed) {
      Runnable truncation =
          () -> {
            database.truncate(qualified(fixed.table()));
            if (context.copies() > 1) {
              database.commit(); // The other copies have connections of their own.
            }
          };
      OnceForCopies.run(context, truncation);
    }
  }

  private Table open(String name) {
    return new Table(context.own(new Inserter(database, qualified(name), columns, returnsKeys)));
  }

  private String qualified(String table) {
    return step.connection().names().table(step.schema(), table, context);
  }

  /** Returns the rows that go on. */
  private Batch insert(Inserter insert, Batch batch, int from, int to, Output out) {
    Batch rows = batch.slice(from, to);
    if (rows.size() > 1 && insert.tryAll(rows.project(columns, indexes))) {
      return rows;
    }
    BatchBuilder passed = new BatchBuilder(output);
    for (int row = from; row < to; row++) {
      insertRow(insert, batch, row, passed, out);
    }
    return passed.build();
  }

  private void insertRow(Inserter insert, Batch batch, int row, BatchBuilder passed, Output out) {
    Runnable insertion =
        () -> {
          insert.insertOne(batch.slice(row, row + 1).project(columns, indexes), 0);
          passed.copyRow(batch, row, returnsKeys ? insert.generatedKey() : null);
        };
    Failure problem = database.attempt(insertion);
    if (problem == null) {
      return;
    }
    if (context.hasErrorHop() || !ignoresErrors()) {
      out.reject(batch, row, Rejection.of(problem, batchMode ? "TOP0002" : "TOP001"));
    } else {
      if (ignored++ < MOST_WARNINGS) {
        context.log().warn(String.valueOf(problem.getMessage()));
      }
      passed.copyRow(batch, row, (Object) null);
    }
  }

  private boolean ignoresErrors() {
    return step.ignoresErrors() && !batchMode;
  }

  private void holdBack(Batch rows) {
    if (firstAwaiting.size() < MOST_UNPACKED) {
      firstAwaiting.add(rows);
    } else {
      awaitingCommit.add(rows);
    }
  }

  private void commit(Output out) {
    database.commit();
    firstAwaiting.forEach(rows -> passOn(rows, out));
    firstAwaiting.clear();
    awaitingCommit.drain(rows -> passOn(rows, out));
  }

  private void passOn(Batch rows, Output out) {
    context.counters().add(Counters.Kind.OUTPUT, rows.size());
    out.emit(rows);
  }
}
