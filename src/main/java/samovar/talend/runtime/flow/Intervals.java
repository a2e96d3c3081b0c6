package samovar.talend.runtime.flow;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The lookup of tIntervalMatch. The sorted bounds cut the line into pieces, each a bound or the gap
 * between two, and each piece knows the first interval that covers it.
 */
public final class Intervals<T> {
  private record Interval<T>(Object low, Object high, @Nullable T value) {}

  private final boolean holdsLow;
  private final boolean holdsHigh;
  private final List<Interval<T>> intervals = new ArrayList<>();
  private final List<@Nullable T> valueOfPiece = new ArrayList<>();
  private Object[] bounds = {};

  public Intervals(boolean holdsLow, boolean holdsHigh) {
    this.holdsLow = holdsLow;
    this.holdsHigh = holdsHigh;
  }

  /** An interval that lacks a bound holds nothing. */
  public void add(@Nullable Object low, @Nullable Object high, @Nullable T value) {
    if (low != null && high != null) {
      intervals.add(new Interval<>(low, high, value));
    }
  }

  /** Comes after the last {@link #add}. */
  public void index() {
    SortedSet<Object> distinct = new TreeSet<>(KeyValues::compare);
    intervals.forEach(interval -> distinct.addAll(List.of(interval.low(), interval.high())));
    bounds = distinct.toArray();
    SortedSet<Integer> uncovered = new TreeSet<>();
    for (int piece = 0; piece <= 2 * bounds.length; piece++) {
      uncovered.add(piece);
      valueOfPiece.add(null);
    }
    for (Interval<T> interval : intervals) {
      int from = pieceOf(interval.low()) + (holdsLow ? 0 : 1);
      int to = pieceOf(interval.high()) + (holdsHigh ? 1 : 0);
      SortedSet<Integer> covered = uncovered.subSet(from, Math.max(from, to));
      covered.forEach(piece -> valueOfPiece.set(piece, interval.value()));
      covered.clear();
    }
  }

  /** The value of the first interval that holds the key, or null. */
  public @Nullable T find(@Nullable Object key) {
    return key == null ? null : valueOfPiece.get(pieceOf(key));
  }

  private int pieceOf(Object key) {
    int found = Arrays.binarySearch(bounds, key, KeyValues::compare);
    return found >= 0 ? 2 * found + 1 : 2 * (-found - 1);
  }
}
