package samovar.talend.runtime.flow;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import samovar.talend.row.Row;

/** Groups adjacent rows, and holds one group at a time. */
public final class SortedAggregator {
  private final Grouping grouping;
  private Grouping.@Nullable Key key;
  private Summary[] group = {};

  public SortedAggregator(Grouping grouping) {
    this.grouping = grouping;
  }

  public boolean hasGroup() {
    return key != null;
  }

  /** Whether the group must be {@linkplain #take taken} before this row is added. */
  public boolean endsBefore(Row row) {
    return key != null && !key.equals(grouping.keyOf(row));
  }

  public void add(Row row) {
    if (key == null) {
      key = grouping.keyOf(row);
      group = grouping.newGroup();
    }
    grouping.add(row, group);
  }

  public void take(Row row) {
    grouping.fill(row, requireNonNull(key), group);
    key = null;
  }
}
