package samovar.spark;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntPredicate;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import samovar.data.Field;
import samovar.data.LongColumn;
import samovar.data.Schema;
import samovar.data.Type;

/**
 * The rows of a hop: those of the first partition in their order, then those of the second, and so
 * on. There is at least one partition.
 *
 * @param schema as it was announced. A step such as Dummy passes on blocks that have others
 * @param hasOneLayout whether all blocks have the names and types of that schema
 */
record Dataset(JavaRDD<Block> blocks, Schema schema, boolean hasOneLayout, List<Size> sizes) {
  /** Of one partition. The bytes may be an estimate. */
  record Size(long rows, long bytes) {}

  /** One after the other, which is one of the orders in which the engine could merge them. */
  static Dataset concat(List<Dataset> all, Driver driver) {
    if (all.isEmpty()) {
      return new Dataset(
          driver.spark().parallelize(List.of(), 1), Schema.EMPTY, true, List.of(new Size(0, 0)));
    } else if (all.size() == 1) {
      return all.get(0);
    }
    List<Dataset> filled = all.stream().filter(rows -> rows.rows() > 0).toList();
    Schema first = (filled.isEmpty() ? all : filled).get(0).schema;
    boolean agree = all.stream().allMatch(rows -> rows.schema.hasLayoutOf(first));
    return new Dataset(
        all.stream().map(Dataset::blocks).reduce(JavaRDD::union).orElseThrow(),
        agree ? Schema.merged(all.stream().map(Dataset::schema).toList()) : first.map(Field::eager),
        filled.stream().allMatch(rows -> rows.hasOneLayout && rows.schema.hasLayoutOf(first)),
        all.stream().flatMap(rows -> rows.sizes.stream()).toList());
  }

  long rows() {
    return sizes.stream().mapToLong(Size::rows).sum();
  }

  long bytes() {
    return sizes.stream().mapToLong(Size::bytes).sum();
  }

  /** How many rows come before each partition. */
  List<Long> offsets() {
    List<Long> offsets = new ArrayList<>();
    long rows = 0;
    for (Size size : sizes) {
      offsets.add(rows);
      rows += size.rows();
    }
    return offsets;
  }

  /** Keeps the first if all are empty. */
  Dataset withoutEmptyPartitions() {
    boolean isEmpty = rows() == 0;
    IntPredicate stays = partition -> isEmpty ? partition == 0 : sizes.get(partition).rows() > 0;
    List<Size> kept = IntStream.range(0, sizes.size()).filter(stays).mapToObj(sizes::get).toList();
    return new Dataset(Driver.only(blocks, stays), schema, hasOneLayout, kept);
  }

  /** The rows that fall to one of several steps which get a row each in turn. */
  Dataset inTurn(int turn, int ways) {
    List<Long> offsets = offsets();
    LongUnaryOperator before = position -> (position + ways - 1 - turn) / ways;
    List<Size> shares = new ArrayList<>();
    for (Size size : sizes) {
      long offset = offsets.get(shares.size());
      long rows = before.applyAsLong(offset + size.rows()) - before.applyAsLong(offset);
      shares.add(new Size(rows, size.bytes() / ways));
    }
    JavaRDD<Block> share =
        blocks.mapPartitionsWithIndex(
            (partition, all) ->
                Block.filter(all, offsets.get(partition), position -> position % ways == turn),
            false);
    return new Dataset(share, schema, hasOneLayout, shares);
  }

  /** With one more field, the position of each row. */
  Dataset numbered(Driver driver) {
    return new Dataset(
        driver.map(blocks, new Numbering(offsets())), Numbering.widen(schema), hasOneLayout, sizes);
  }

  private record Numbering(List<Long> offsets) implements Work<Block, Block> {
    /** The name is none that a step would give to a field of its output. */
    static Schema widen(Schema schema) {
      return schema.plus(Field.of("\0position", Type.INTEGER));
    }

    @Override
    public Iterator<Block> run(Task task, Iterator<Block> blocks) {
      AtomicLong position = new AtomicLong(offsets.get(task.partition()));
      return Work.stream(blocks)
          .map(task.codec()::unpack)
          .map(
              batch ->
                  batch.plus(
                      widen(batch.schema()),
                      LongColumn.counting(position.getAndAdd(batch.size()), 1, batch.size())))
          .map(task.codec()::pack)
          .iterator();
    }
  }
}
