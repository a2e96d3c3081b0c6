package samovar.talend.runtime.flow;

import java.util.HashMap;
import java.util.Map;
import samovar.data.Failure;
import samovar.spill.Spill;
import samovar.talend.row.Row;
import samovar.talend.row.RowTable;
import samovar.talend.row.ValueWriter;
import samovar.talend.runtime.JobRun;
import samovar.talend.runtime.RowInput;

/** The rows that tHashOutput keeps for the rest of a job. */
public final class Stores implements AutoCloseable {
  private final Map<String, Store> stores = new HashMap<>();

  /**
   * The rows under the name of one tHashOutput. Subjobs may run in parallel, so a writer holds its
   * lock from {@link #newKey} to {@link #add}.
   */
  public static final class Store {
    private final RowTable rows;
    private final RowTable keys;
    private final RowTable.Keep keep;

    private Store(Spill spill, RowTable.Keep keep) {
      this.keep = keep;
      rows = new RowTable(spill, RowTable.Keep.ALL);
      keys = new RowTable(spill, RowTable.Keep.FIRST);
    }

    /** Takes the key of the row that is added next. */
    public ValueWriter newKey() {
      return keys.newKey();
    }

    public void add(Row row) {
      if (keep == RowTable.Keep.ALL || keys.add(null)) {
        rows.add(row);
      }
    }

    private synchronized RowInput read() {
      RowInput present = RowInput.of(rows);
      return row -> {
        synchronized (this) {
          return present.next(row);
        }
      };
    }

    private synchronized void close() {
      rows.close();
      keys.close();
    }
  }

  public static Stores of(JobRun job) {
    return job.resources().instance(Stores.class, Stores::new);
  }

  /** The store, which is made if it is not there. It keeps all rows, or the first of each key. */
  public synchronized Store open(String name, RowTable.Keep keep, JobRun job) {
    return stores.computeIfAbsent(name, unused -> new Store(job.context().run().spill(), keep));
  }

  public synchronized RowInput read(String name) {
    Store store = stores.get(name);
    if (store == null) {
      throw new Failure(
          name
              + " has not run yet, or its rows have been released. It must come before this component.");
    }
    return store.read();
  }

  public synchronized void release(String name) {
    Store store = stores.remove(name);
    if (store != null) {
      store.close();
    }
  }

  @Override
  public synchronized void close() {
    stores.values().forEach(Store::close);
    stores.clear();
  }
}
