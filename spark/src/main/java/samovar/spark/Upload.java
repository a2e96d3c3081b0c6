package samovar.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import samovar.data.Batch;
import samovar.data.Schema;

/**
 * Takes rows from the driver to the executors, in broadcast chunks. Spark keeps those on the
 * driver's disk if need be, and an executor fetches only the ones that its tasks read.
 */
final class Upload {
  private static final int CHUNK_BYTES = 8 << 20;

  /** The rows at the positions {@code [from, to)}. */
  private record Chunk(Broadcast<List<Block>> blocks, long from, long to) implements Serializable {}

  /** The rows of one partition, and the chunks that hold them. */
  private record Range(List<Chunk> chunks, long from, long to) implements Serializable {
    Iterator<Block> blocks() {
      Iterator<Block> all =
          chunks.stream().flatMap(chunk -> chunk.blocks().value().stream()).iterator();
      long start = chunks.isEmpty() ? 0 : chunks.get(0).from();
      return Block.filter(all, start, position -> position >= from && position < to);
    }
  }

  private final Schema schema;
  private final Driver driver;
  private final BlockCodec codec;
  private final List<Chunk> chunks = new ArrayList<>();
  private List<Block> pending = new ArrayList<>();
  private long pendingBytes;
  private long rows;
  private long bytes;
  private boolean hasOneLayout = true;

  Upload(Schema schema, Driver driver) {
    this.schema = schema;
    this.driver = driver;
    codec = new BlockCodec(driver.context().conversions());
  }

  void add(Batch batch) {
    hasOneLayout &= batch.schema().hasLayoutOf(schema);
    add(codec.pack(batch));
  }

  void add(Block block) {
    pending.add(block);
    pendingBytes += block.bytes();
    rows += block.rows();
    bytes += block.bytes();
    if (pendingBytes >= CHUNK_BYTES) {
      flush();
    }
  }

  /** In partitions with equal numbers of rows. */
  Dataset dealt() {
    flush();
    int count = driver.partsFor(bytes);
    List<Range> ranges = new ArrayList<>();
    List<Dataset.Size> sizes = new ArrayList<>();
    for (int partition = 0; partition < count; partition++) {
      long from = rows * partition / count;
      long to = rows * (partition + 1) / count;
      List<Chunk> touched =
          chunks.stream().filter(chunk -> chunk.from() < to && chunk.to() > from).toList();
      ranges.add(new Range(touched, from, to));
      sizes.add(new Dataset.Size(to - from, bytes / count));
    }
    return new Dataset(blocksOf(ranges), schema, hasOneLayout, sizes);
  }

  /** All rows in each of so many partitions. */
  JavaRDD<Block> repeated(int partitions) {
    flush();
    return blocksOf(Collections.nCopies(partitions, new Range(chunks, 0, rows)));
  }

  private JavaRDD<Block> blocksOf(List<Range> ranges) {
    return driver.spark().parallelize(ranges, ranges.size()).flatMap(Range::blocks);
  }

  private void flush() {
    if (!pending.isEmpty()) {
      long from = chunks.isEmpty() ? 0 : chunks.get(chunks.size() - 1).to();
      chunks.add(new Chunk(driver.broadcast(pending), from, rows));
      pending = new ArrayList<>();
      pendingBytes = 0;
    }
  }
}
