package samovar.steps.upsert;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.data.Schema;
import samovar.db.Criterion;
import samovar.db.Database;
import samovar.db.Finder;
import samovar.db.Match;
import samovar.db.Table;
import samovar.model.Resources;

/**
 * Checks, after rows were written in bulk, that the database tells their keys apart as the step
 * did. It does not if its collation ignores case, or if a column rounds what it stores.
 */
final class KeyAudit {
  private final Finder storedKeys;
  private final List<Criterion> keys;

  KeyAudit(Database database, Table table, List<Criterion> keys, Schema fields, Resources open) {
    this.keys = keys;
    List<String> columns = keys.stream().map(Criterion::column).toList();
    storedKeys = open.own(new Finder(database, table, new Finder.Query(columns, keys), fields));
  }

  /**
   * Fails if two keys find the same row, or if a key does not find the row inserted for it.
   *
   * @param inserted by the numbers that the log gives the keys
   */
  void check(Batch rows, WriteLog log, BitSet inserted) {
    int[] firstRows = new int[rows.size()];
    int count = 0;
    for (int row = 0; row < rows.size(); row++) {
      if (log.keyOf(row) == count) {
        firstRows[count++] = row;
      }
    }
    @Nullable Match[] found = storedKeys.findAll(rows.select(firstRows, count));
    Set<String> seen = new HashSet<>();
    for (int key = 0; key < count; key++) {
      boolean isSound =
          found[key] == null
              ? !inserted.get(key) || matchesNothing(rows, firstRows[key])
              : seen.add(Arrays.deepToString(Match.valuesOf(found[key])));
      if (!isSound) {
        throw new Failure("the database does not tell the keys apart as the step does");
      }
    }
  }

  private boolean matchesNothing(Batch rows, int row) {
    return keys.stream()
        .filter(key -> key.isEquality() && key.nulls() == Criterion.Nulls.NOTHING)
        .anyMatch(
            key -> rows.column(rows.schema().indexOf(key.fields().get(0))).isNullOrEmpty(row));
  }
}
