package samovar.steps.upsert;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Failure;
import samovar.data.Schema;
import samovar.db.Database;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Rejection;
import samovar.model.Resources;
import samovar.model.StepContext;

/**
 * The operator of the steps that write a table by keys. It applies their rule to a stretch of rows
 * with the writes held back; if anything goes wrong, that is undone and redone row by row. A
 * stretch ends at one of Kettle's commits, so a failure leaves the same rows behind.
 */
public final class KeyedWriter implements Operator {
  private static final int FEWEST_DEFERRED = 3;
  private static final int BATCHES_AT_ONCE = 4;

  private record Bound(KeyedTable table, RowRule rule) {}

  /** What became of one row. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Outcome(@Nullable Object @Nullable [] values, @Nullable Rejection rejection) {
    void report(int row, ObjIntConsumer<Rejection> rejects) {
      if (rejection != null) {
        rejects.accept(rejection, row);
      }
    }
  }

  private final Target target;
  private final Plan plan;
  private final StepContext context;
  private final int[] keptIndexes;
  private final Schema keptAsStored;
  private final Schema output;
  private final boolean hasRivals;
  private final Commits commits;
  private final Map<String, Bound> tables = new HashMap<>();
  private boolean deferredLast;
  private boolean hasJustCommitted;
  private boolean postpones = true;

  public KeyedWriter(Target target, Plan plan, Schema input, StepContext context) {
    this.target = target;
    this.plan = plan;
    this.context = context;
    keptIndexes = input.indexesOf(plan.kept().names());
    keptAsStored = input.project(keptIndexes);
    output = plan.kept().plus(plan.added());
    hasRivals = target.hasRivals(context);
    commits = new Commits(Math.max(1, target.writesInCommit(context)));
  }

  @Override
  public Schema schema() {
    return output;
  }

  @Override
  public int wantsRows() {
    return deferredLast && !context.hasErrorHop() && !hasRivals
        ? BATCHES_AT_ONCE * context.batchRows()
        : 1;
  }

  @Override
  public void accept(int input, Batch batch, Output out) {
    write(batch, out, out::emit);
  }

  /** As {@link #accept}, but the rows that are not rejected go to {@code done}. */
  void write(Batch batch, Output out, Consumer<Batch> done) {
    IntFunction<String> names = target.table().namesFor(batch, context);
    int from = 0;
    while (from < batch.size()) {
      String name = names.apply(from);
      long most = commits.stretchLength();
      int to = from + 1;
      while (to < batch.size() && to - from < most && names.apply(to).equals(name)) {
        to++;
      }
      int first = from;
      from +=
          work(
              name, batch.slice(from, to), (why, row) -> out.reject(batch, first + row, why), done);
    }
  }

  @Override
  public void finish(Output out) {
    database().commit();
  }

  @Override
  public void stopped() {
    database().commit();
  }

  private Database database() {
    return Database.of(target.connection(), context);
  }

  /** Does at least the first of these rows, and returns how many. */
  private int work(
      String name, Batch stretch, ObjIntConsumer<Rejection> rejects, Consumer<Batch> done) {
    Batch kept;
    Batch rows;
    try {
      // A lazy value that is bad must fail before its row is written.
      kept = stretch.project(keptAsStored, keptIndexes).convertedTo(plan.kept());
      rows = plan.read().apply(stretch);
    } catch (BadValue problem) {
      if (stretch.size() > 1) {
        return work(name, stretch.slice(0, stretch.size() / 2), rejects, done);
      }
      rejects.accept(Rejection.of(problem, plan.errorCode()), 0);
      return 1;
    }
    Bound bound = tables.computeIfAbsent(name, table -> open(table, rows.schema()));
    List<Outcome> outcomes = new ArrayList<>();
    // A rejection may end the step, so it comes before the commit.
    deferredLast = tryDeferred(bound, rows, outcomes);
    if (deferredLast) {
      commits.sent(outcomes.size(), bound.table().rounds());
      for (int row = 0; row < outcomes.size(); row++) {
        outcomes.get(row).report(row, rejects);
      }
    } else {
      applyOneByOne(bound, rows, outcomes, rejects);
    }
    bound.table().settle();
    bound.rule().settled();
    commitIf(commits.count(outcomes.size(), bound.table().writeCount()));
    done.accept(passed(kept, outcomes));
    return outcomes.size();
  }

  private Bound open(String name, Schema fields) {
    KeyedTable table =
        new KeyedTable(
            database(),
            target.qualified(name, context),
            fields,
            plan.keys(),
            context,
            context.own(new Resources()));
    RowRule rule = plan.rule().apply(table);
    commitIf(commits.followEachWrite()); // A dimension may have got its row for the unknown.
    return new Bound(table, rule);
  }

  private void commitIf(boolean isDue) {
    if (isDue) {
      database().commit();
    }
    hasJustCommitted = isDue;
  }

  private boolean tryDeferred(Bound bound, Batch rows, List<Outcome> outcomes) {
    if (rows.size() < FEWEST_DEFERRED || mustHoldNoLocks() || !bound.table().canDefer()) {
      return false;
    }
    Outcome[] applied = new Outcome[rows.size()];
    Deferral deferral =
        new Deferral(
            bound.table(),
            bound.rule(),
            commits,
            rows,
            postpones,
            row -> applied[row] = apply(bound, rows, row));
    Failure problem =
        hasJustCommitted ? database().attemptFirst(deferral) : database().attempt(deferral);
    if (problem == null) {
      outcomes.addAll(Arrays.asList(applied).subList(0, deferral.rowsTaken()));
      return true;
    }
    bound.rule().undone();
    if (deferral.hasReordered()) {
      postpones = false; // The rule may have guessed wrong about the rows that waited.
      return tryDeferred(bound, rows, outcomes);
    }
    return false;
  }

  /**
   * Rivals that commit each write do so to keep out of each other's locks. Only on PostgreSQL can
   * every step recover from a deadlock, and between copies there would be too many.
   */
  private boolean mustHoldNoLocks() {
    return commits.followEachWrite()
        && hasRivals
        && (context.copies() > 1 || !database().isPostgres());
  }

  private void applyOneByOne(
      Bound bound, Batch rows, List<Outcome> outcomes, ObjIntConsumer<Rejection> rejects) {
    KeyedTable table = bound.table();
    table.start(rows, false);
    while (outcomes.size() < rows.size() && !commits.isDueBetween(0, table.writeCount())) {
      context.cancellation().check();
      int row = outcomes.size();
      long writesBefore = table.writeCount();
      Failure problem = attempt(() -> outcomes.add(apply(bound, rows, row)));
      if (problem != null) {
        outcomes.add(new Outcome(null, Rejection.of(problem, plan.errorCode())));
      } else if (commits.followEachWrite() && table.writeCount() > writesBefore) {
        database().commit();
      }
      outcomes.get(row).report(row, rejects);
    }
  }

  /** Without an error hop a failure is the end, and needs no savepoint. */
  private @Nullable Failure attempt(Runnable work) {
    if (context.hasErrorHop()) {
      return database().attempt(work);
    }
    try {
      work.run();
      return null;
    } catch (Failure problem) {
      return problem;
    }
  }

  private Outcome apply(Bound bound, Batch rows, int row) {
    bound.table().visit(row);
    try {
      return new Outcome(bound.rule().apply(rows, row), null);
    } catch (MissingKey missing) {
      if (!context.hasErrorHop()) {
        throw missing;
      }
      return new Outcome(null, missing.rejection(plan.errorCode()));
    }
  }

  /** The rows that were not rejected, with their new fields. */
  private Batch passed(Batch kept, List<Outcome> outcomes) {
    BatchBuilder added = new BatchBuilder(new Schema(plan.added()));
    int[] passed = new int[outcomes.size()];
    for (int i = 0; i < outcomes.size(); i++) {
      Outcome outcome = outcomes.get(i);
      if (outcome.rejection() == null) {
        passed[added.size()] = i;
        if (outcome.values() == null) {
          added.endRow();
        } else {
          added.addRow(outcome.values());
        }
      }
    }
    return kept.select(passed, added.size())
        .plus(output, added.build().storedColumns(plan.added().size()));
  }
}
