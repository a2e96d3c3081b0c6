package samovar.talend.runtime.flow;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class IntervalsTest {
  @Test
  void findsWhatASearchFromTheFirstRowWould() {
    Random random = new Random(1);
    for (int round = 0; round < 500; round++) {
      boolean holdsLow = random.nextBoolean();
      boolean holdsHigh = random.nextBoolean();
      int[] lows = random.ints(random.nextInt(8), 0, 12).toArray();
      int[] highs = random.ints(lows.length, 0, 12).toArray();
      Intervals<Integer> intervals = new Intervals<>(holdsLow, holdsHigh);
      intervals.add(null, 20, -1);
      IntStream.range(0, lows.length).forEach(row -> intervals.add(lows[row], highs[row], row));
      intervals.index();

      for (int half = -1; half < 25; half++) {
        double key = half / 2.0;
        Integer first =
            IntStream.range(0, lows.length)
                .filter(row -> holdsLow ? lows[row] <= key : lows[row] < key)
                .filter(row -> holdsHigh ? key <= highs[row] : key < highs[row])
                .boxed()
                .findFirst()
                .orElse(null);
        assertThat(intervals.find(key)).isEqualTo(first);
      }
    }
  }
}
