package samovar.steps.group;

import java.util.Arrays;
import samovar.data.Batch;
import samovar.data.key.KettleHash;
import samovar.steps.HashBuckets;

/**
 * The order in which Kettle's Memory group by gives its groups: that of a {@link HashMap}, by
 * bucket and then by arrival. Nobody promised it, but users' output files are in it.
 */
final class HashOrder {
  private static final int FIRST_CAPACITY = 8192;

  private HashOrder() {}

  /** The rows of a batch of distinct keys, which are in order of arrival. */
  static int[] of(Batch keys) {
    long[] places = buckets(keys, keys.schema().size(), keys.size());
    Arrays.setAll(places, row -> places[row] << 32 | row);
    Arrays.sort(places);
    int[] rows = new int[places.length];
    Arrays.setAll(rows, i -> (int) places[i]);
    return rows;
  }

  /** The buckets of some of {@code total} groups, whose first fields are their keys. */
  static long[] buckets(Batch groups, int keyCount, long total) {
    HashBuckets table = HashBuckets.grown(FIRST_CAPACITY, total);
    long[] buckets = new long[groups.size()];
    for (int row = 0; row < buckets.length; row++) {
      int hash = 1;
      for (int key = 0; key < keyCount; key++) {
        hash = 31 * hash + KettleHash.ofObject(groups.column(key).get(row));
      }
      buckets[row] = table.of(hash);
    }
    return buckets;
  }
}
