package samovar.talend.runtime.database;

import java.util.List;
import samovar.data.Batch;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.db.Rows;
import samovar.db.Sql;
import samovar.talend.runtime.JobRun;
import samovar.talend.runtime.flow.ContextLoader;

/** The implicit context load from a table with the columns {@code key} and {@code value}. */
public final class ContextTable {
  private static final String NAME = "the implicit context load";

  private ContextTable() {}

  /** The condition is SQL, or empty. */
  public static void load(
      JobRun job, Account account, String table, String condition, ContextLoader loader) {
    Schema pair = Schema.of(Field.of("key", Type.STRING), Field.of("value", Type.STRING));
    try (JobConnection connection = JobConnection.open(job, NAME, account, true)) {
      String query =
          "SELECT %s, %s FROM %s%s"
              .formatted(
                  connection.column("key"),
                  connection.column("value"),
                  connection.table("", table),
                  condition.isBlank() ? "" : " WHERE " + condition);
      try (Sql sql = connection.database().prepare(query, Schema.EMPTY).giving(pair);
          Rows rows = sql.query(List.of(), Sql.ALL_ROWS)) {
        Batch found = rows.readAll();
        for (int row = 0; row < found.size(); row++) {
          loader.load(found.column(0).get(row), found.column(1).get(row));
        }
      }
    }
  }
}
