package samovar.talend.runtime.flow;

import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import samovar.talend.row.Row;
import samovar.talend.runtime.RowInput;

/** Groups any rows. The groups come in the order of a hash map, as in Talend. */
public final class Aggregator implements RowInput {
  private final Grouping grouping;
  private final Map<Grouping.Key, Summary[]> groups = new HashMap<>();
  private @Nullable Iterator<Map.Entry<Grouping.Key, Summary[]>> unread;

  public Aggregator(Grouping grouping) {
    this.grouping = grouping;
  }

  public void add(Row row) {
    Grouping.Key key = grouping.keyOf(row);
    // Not computeIfAbsent, which would leave the keys in another order.
    Summary[] group = groups.get(key);
    if (group == null) {
      group = grouping.newGroup();
      groups.put(key, group);
    }
    grouping.add(row, group);
  }

  @Override
  public boolean next(Row row) {
    if (unread == null) {
      unread = groups.entrySet().iterator();
    }
    if (!unread.hasNext()) {
      return false;
    }
    Map.Entry<Grouping.Key, Summary[]> group = unread.next();
    grouping.fill(row, group.getKey(), group.getValue());
    return true;
  }
}
