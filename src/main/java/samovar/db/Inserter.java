package samovar.db;

import java.util.Collections;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Schema;

/** Inserts rows into one table, by the fastest way that ends like one INSERT for each row. */
public final class Inserter implements AutoCloseable {
  private final Database database;
  private final Sql insert;
  private final @Nullable PostgresCopyIn copy;
  private final boolean canUndo;

  /**
   * @param table ready for SQL
   * @param columns the fields that will come, named as their columns
   */
  public Inserter(Database database, String table, Schema columns, boolean returnsKeys) {
    this.database = database;
    String target = table + " (" + database.settings().names().columns(columns.names()) + ")";
    String marks = String.join(", ", Collections.nCopies(columns.size(), "?"));
    String sql = "INSERT INTO " + target + " VALUES (" + marks + ")";
    insert =
        returnsKeys ? database.prepareReturningKey(sql, columns) : database.prepare(sql, columns);
    canUndo = !returnsKeys && database.settings().dialect().canUndoWrites(database, table);
    copy = canUndo && database.isPostgres() ? PostgresCopyIn.of(database, table, columns) : null;
  }

  /**
   * Whether several commits may be made as one. Where COPY is used, no deferred constraint can fail
   * at the commit, and an insert locks nothing that an update waits for.
   */
  public boolean mayMergeCommits() {
    return copy != null;
  }

  /** Inserts all the rows or none, in the open transaction; returns whether it was all. */
  public boolean tryAll(Batch rows) {
    return canUndo && database.attempt(() -> insertAll(rows)) == null;
  }

  public void insertOne(Batch rows, int row) {
    insert.execute(rows, row);
  }

  /** Of the row that {@link #insertOne} last inserted. */
  public long generatedKey() {
    return insert.generatedKey();
  }

  /** As {@link #generatedKey()}, where the driver may return other columns too. */
  public long generatedKey(String column) {
    return insert.generatedKey(column);
  }

  @Override
  public void close() {
    insert.close();
  }

  /** If this fails, some of the rows may be in the table. */
  public void insertAll(Batch rows) {
    int copied = copy == null ? 0 : copy.send(rows);
    if (copied < rows.size()) {
      insert.executeAll(rows.slice(copied, rows.size()));
    }
  }
}
