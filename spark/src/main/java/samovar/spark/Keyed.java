package samovar.spark;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import samovar.data.Batch;
import samovar.data.Schema;
import samovar.data.convert.Conversions;
import samovar.data.key.Keys;
import samovar.model.Split;
import samovar.model.Step;

/** The keys by which one input of a step is split, in a form that can be sent to a task. */
record Keyed(Step step, List<Schema> inputs, int input) {
  Function<Batch, Keys> bind(Conversions conversions) {
    Split.Keyer keyer = keying(step.split()).bind(inputs, conversions);
    return batch -> keyer.keys(input, batch);
  }

  static byte[] copy(Keys keys, int row) {
    return Arrays.copyOfRange(keys.bytes(), keys.start(row), keys.start(row) + keys.length(row));
  }

  private static Split.Keying keying(Split split) {
    if (split instanceof Split.ByRuns runs) {
      return runs.keying();
    } else if (split instanceof Split.ByRanges ranges) {
      return ranges.keying();
    } else if (split instanceof Split.BySortedRanges ranges) {
      return ranges.keying();
    }
    return ((Split.ByKeys) split).keying();
  }
}
