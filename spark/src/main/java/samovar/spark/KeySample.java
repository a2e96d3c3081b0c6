package samovar.spark;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import samovar.data.Batch;
import samovar.data.key.Keys;

/** Finds keys that cut a dataset into ranges of about equal size, from every so many rows. */
record KeySample(Keyed keyed, long every) implements Work<Block, byte[]> {
  private static final int SAMPLES_PER_RANGE = 100;

  /** The least key of each range but the first. Equal keys share a range, so there may be fewer. */
  static List<byte[]> bounds(Keyed keyed, Dataset rows, int ranges, Driver driver) {
    long every = Math.max(1, rows.rows() / ranges / SAMPLES_PER_RANGE);
    List<byte[]> sample =
        new ArrayList<>(driver.collect(driver.map(rows.blocks(), new KeySample(keyed, every))));
    sample.sort(Arrays::compareUnsigned);
    SortedSet<byte[]> bounds = new TreeSet<>(Arrays::compareUnsigned);
    for (long range = 1; range < ranges && !sample.isEmpty(); range++) {
      bounds.add(sample.get((int) (range * sample.size() / ranges)));
    }
    return List.copyOf(bounds);
  }

  @Override
  public Iterator<byte[]> run(Task task, Iterator<Block> blocks) {
    Function<Batch, Keys> keyer = keyed.bind(task.conversions());
    List<byte[]> sample = new ArrayList<>();
    long seen = 0;
    while (blocks.hasNext()) {
      Block block = blocks.next();
      long before = seen;
      seen += block.rows();
      Block chosen = block.filter(row -> (before + row) % every == 0);
      if (chosen.rows() > 0) {
        Keys keys = keyer.apply(task.codec().unpack(chosen));
        for (int row = 0; row < chosen.rows(); row++) {
          sample.add(Keyed.copy(keys, row));
        }
      }
    }
    return sample.iterator();
  }
}
