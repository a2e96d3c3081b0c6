package samovar.spill;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import samovar.data.Batch;
import samovar.data.ByteSink;
import samovar.data.Schema;

/**
 * An immutable list of batches that may outlive whoever made it, as a job's result rows do. A long
 * one lies on disk, in a file that is closed when the list is collected. Safe for several threads.
 */
public final class KeptBatches extends AbstractList<Batch> {
  /** Nobody could give a reservation back, so each list keeps this part of the budget at most. */
  private static final int PART_OF_BUDGET = 8;

  private final List<Supplier<Batch>> batches;

  private KeptBatches(List<Supplier<Batch>> batches) {
    this.batches = batches;
  }

  /** Joins lists without reading those that are on disk. */
  public static List<Batch> concat(List<Batch> first, List<Batch> second) {
    List<Supplier<Batch>> both = new ArrayList<>();
    for (List<Batch> list : List.of(first, second)) {
      if (list instanceof KeptBatches kept) {
        both.addAll(kept.batches);
      } else {
        list.forEach(batch -> both.add(() -> batch));
      }
    }
    return new KeptBatches(both);
  }

  @Override
  public Batch get(int index) {
    return batches.get(index).get();
  }

  @Override
  public int size() {
    return batches.size();
  }

  /** Copies what it is given. For one thread. */
  public static final class Builder {
    private final List<Supplier<Batch>> batches = new ArrayList<>();
    private final ByteSink scratch = new ByteSink(0);
    private final SpillFile file;
    private long room;

    public Builder(Spill spill) {
      file = new SpillFile(spill);
      room = spill.budget().limit() / PART_OF_BUDGET;
    }

    public void add(Batch batch) {
      Schema schema = batch.schema();
      byte[] block = Records.pack(batch, null, scratch);
      room -= block.length;
      if (room >= 0) {
        batches.add(() -> Records.unpack(schema, block));
      } else {
        SpillFile.Extent extent = file.append(block, block.length);
        batches.add(() -> Records.unpack(schema, file.read(extent)));
      }
    }

    public List<Batch> build() {
      return new KeptBatches(List.copyOf(batches));
    }
  }
}
