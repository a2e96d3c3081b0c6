package samovar.steps;

import java.util.HashMap;

/** The buckets of a {@link HashMap}, for the steps whose rows Kettle gives in the order of one. */
public record HashBuckets(long count) {
  /** Those of a map that began with {@code first} buckets, and has grown for its entries. */
  public static HashBuckets grown(int first, long entries) {
    long count = first;
    while (entries > count / 4 * 3) {
      count *= 2;
    }
    return new HashBuckets(count);
  }

  public long of(int hash) {
    return (hash ^ (hash >>> 16)) & (count - 1);
  }
}
