package samovar.job.database;

import java.util.Optional;
import samovar.data.BadValue;
import samovar.data.Failure;
import samovar.db.Database;
import samovar.job.entries.Polling;
import samovar.model.Context;
import samovar.model.Entry;
import samovar.model.EntryContext;
import samovar.model.Result;

/**
 * Waits until a number of rows passes its test. Times are seconds, and may hold variables.
 *
 * @param timeout 0 for none
 */
public record WaitForSql(RowCount rows, String timeout, String interval, boolean succeedsOnTimeout)
    implements Entry {
  @Override
  public Result execute(Result previous, EntryContext context) {
    String sql = rows.sql(context);
    Polling polling = Polling.of(interval, timeout, context);
    // A connection that is wrong from the start is not waited for.
    Database.open(rows.connection(), context).close();
    context.log().basic("Waiting for the rows of " + BadValue.quote(sql));
    Result result = rows.cleared(previous);
    Optional<RowCount.Counted> counted = polling.await(() -> check(sql, context), context);
    if (counted.isPresent()) {
      return counted.get().addedTo(result).withSuccess(true);
    }
    context.log().basic("The rows did not come in time");
    return succeedsOnTimeout ? result.withSuccess(true) : result.failed();
  }

  /** Empty unless they pass. The query may fail: its table may be what is waited for. */
  private Optional<RowCount.Counted> check(String sql, Context context) {
    try (Database database = Database.open(rows.connection(), context)) {
      return Optional.of(rows.count(database, sql, context)).filter(RowCount.Counted::passes);
    } catch (Failure problem) {
      context.log().warn(String.valueOf(problem.getMessage()));
      return Optional.empty();
    }
  }
}
