package samovar.job.database;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Failure;
import samovar.data.Schema;
import samovar.db.ConnectionSettings;
import samovar.db.Database;
import samovar.db.Rows;
import samovar.db.Sql;
import samovar.job.entries.OrderTest;
import samovar.model.Context;
import samovar.model.Result;
import samovar.spill.KeptBatches;
import samovar.steps.Settings;

/**
 * A test of the number of rows in a table or in the result of a query.
 *
 * @param query the user's own; or null to count the table
 * @param clearsRows whether the result rows are dropped first; only with a query
 * @param addsRows whether the rows of the query become result rows
 */
public record RowCount(
    ConnectionSettings connection,
    String schema,
    String table,
    @Nullable String query,
    boolean replacesVariables,
    OrderTest test,
    boolean clearsRows,
    boolean addsRows) {
  /** The rows are kept only if they are to be added. */
  record Counted(long count, boolean passes, List<Batch> rows) {
    Result addedTo(Result result) {
      return rows.isEmpty()
          ? result
          : result.withRows(KeptBatches.concat(result.rowsOrNone(), rows));
    }
  }

  Result cleared(Result previous) {
    return query != null && clearsRows ? previous.withRows(List.of()) : previous;
  }

  String sql(Context context) {
    if (query == null) {
      return "SELECT count(*) FROM " + connection.names().table(schema, table, context);
    }
    String text = replacesVariables ? context.resolve(query) : query;
    if (text.isBlank()) {
      throw new Failure("the query is blank");
    }
    return text;
  }

  Counted count(Database database, String text, Context context) {
    KeptBatches.Builder kept = new KeptBatches.Builder(context.run().spill());
    long count;
    try (Sql sql = database.prepare(text, Schema.EMPTY);
        Rows rows = sql.query(Sql.NO_PARAMETERS, 0, Sql.ALL_ROWS)) {
      if (query == null) {
        count = ((Number) Objects.requireNonNull(rows.readAll().column(0).get(0))).longValue();
      } else if (addsRows) {
        count = keep(rows, kept, context);
      } else {
        count = rows.skipAll();
      }
    }
    Function<String, Long> limit =
        written -> Settings.numberOr(0L, written, Long::valueOf, "the number of rows", context);
    return new Counted(count, test.holds(count, limit, context), kept.build());
  }

  private static long keep(Rows rows, KeptBatches.Builder kept, Context context) {
    BatchBuilder pending = new BatchBuilder(rows.schema());
    long count = 0;
    while (rows.readInto(pending)) {
      count++;
      if (pending.isFull(context.run().spill().batchRows())) {
        context.cancellation().check();
        kept.add(pending.build());
      }
    }
    if (pending.size() > 0) {
      kept.add(pending.build());
    }
    return count;
  }
}
