package samovar.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.key.Keys;

/** How the keys of a dataset lie: whether they are sorted, and where a run spans two partitions. */
final class KeySurvey {
  /**
   * The keys of one partition, which has rows.
   *
   * @param second the key after the first run, if there is one
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Span(
      byte[] first, long firstRun, byte @Nullable [] second, byte[] last, boolean isSorted)
      implements Serializable {}

  private final Dataset rows;
  private final Driver driver;
  private final List<Long> cuts = new ArrayList<>();
  private final List<byte[]> keysAtCuts = new ArrayList<>();
  private boolean isSorted = true;

  private KeySurvey(Dataset rows, List<Span> spans, Driver driver) {
    this.rows = rows;
    this.driver = driver;
    List<Long> offsets = rows.offsets();
    for (int i = 0; i < spans.size(); i++) {
      Span span = spans.get(i);
      isSorted &= span.isSorted();
      if (i > 0) {
        int order = Arrays.compareUnsigned(spans.get(i - 1).last(), span.first());
        isSorted &= order <= 0;
        byte[] key = order == 0 ? span.second() : span.first();
        if (key != null) {
          cuts.add(offsets.get(i) + (order == 0 ? span.firstRun() : 0));
          keysAtCuts.add(key);
        }
      }
    }
  }

  static KeySurvey of(Keyed keyed, Dataset all, Driver driver) {
    Dataset rows = all.withoutEmptyPartitions();
    return new KeySurvey(rows, driver.collect(driver.map(rows.blocks(), new Scan(keyed))), driver);
  }

  boolean isSorted() {
    return isSorted;
  }

  /** The rows in their order. A run that spans partitions moves to the first of them. */
  JavaRDD<Block> cutBetweenRuns() {
    return Exchange.cutAt(rows, cuts, driver);
  }

  /** The first key of each of those partitions but the first. */
  List<byte[]> keysAtCuts() {
    return keysAtCuts;
  }

  private record Scan(Keyed keyed) implements Work<Block, Span> {
    @Override
    public Iterator<Span> run(Task task, Iterator<Block> blocks) {
      Function<Batch, Keys> keyer = keyed.bind(task.conversions());
      byte[] first = null;
      byte[] second = null;
      long firstRun = 0;
      boolean isSorted = true;
      Keys previous = null;
      int previousRow = 0;
      while (blocks.hasNext()) {
        Keys keys = keyer.apply(task.codec().unpack(blocks.next()));
        first = first == null ? Keyed.copy(keys, 0) : first;
        for (int row = 0; row < keys.size(); row++) {
          int order = previous == null ? 0 : previous.compare(previousRow, keys, row);
          isSorted &= order <= 0;
          second = second == null && order != 0 ? Keyed.copy(keys, row) : second;
          firstRun += second == null ? 1 : 0;
          previous = keys;
          previousRow = row;
        }
      }
      return first == null || previous == null
          ? Collections.emptyIterator()
          : List.of(new Span(first, firstRun, second, Keyed.copy(previous, previousRow), isSorted))
              .iterator();
    }
  }
}
