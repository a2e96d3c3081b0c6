package samovar.spark;

import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import samovar.data.Batch;
import samovar.data.key.Keys;
import scala.Tuple2;

/**
 * Shuffles rows, which keep their order. Spark moves and sorts whole blocks, by where they came
 * from, and never sees a row.
 */
final class Exchange {
  /** What a task gathers for all partitions together before it hands blocks to Spark. */
  private static final long MOST_PENDING_BYTES = 32 << 20;

  private static final long PENDING_BYTES_PER_PARTITION = 256 << 10;

  /** Gives the partition of each row. It is bound in the task. */
  private interface Route {
    Function<Block, int[]> bind(Task task);
  }

  private Exchange() {}

  /** Each of the {@code cuts} is the position of the first row of a new partition. */
  static JavaRDD<Block> cutAt(Dataset rows, List<Long> cuts, Driver driver) {
    List<Long> offsets = rows.offsets();
    return cuts.equals(offsets.subList(1, offsets.size()))
        ? rows.blocks()
        : shuffle(rows, new ByPosition(offsets, cuts), cuts.size() + 1, driver);
  }

  /** Each of the {@code bounds} is the least key of a new partition. */
  static JavaRDD<Block> byRanges(Dataset rows, Keyed keyed, List<byte[]> bounds, Driver driver) {
    return shuffle(rows, new ByRange(keyed, bounds), bounds.size() + 1, driver);
  }

  static JavaRDD<Block> byHash(Dataset rows, Keyed keyed, int partitions, Driver driver) {
    return shuffle(rows, new ByHash(keyed, partitions), partitions, driver);
  }

  /** A row to each partition in turn. */
  static JavaRDD<Block> inTurn(Dataset rows, int partitions, Driver driver) {
    return shuffle(rows, new InTurn(rows.offsets(), partitions), partitions, driver);
  }

  private static JavaRDD<Block> shuffle(Dataset rows, Route route, int partitions, Driver driver) {
    return JavaPairRDD.fromJavaRDD(driver.map(rows.blocks(), new Deal(route, partitions)))
        .repartitionAndSortWithinPartitions(new ByAddress(partitions))
        .values();
  }

  private record ByPosition(List<Long> offsets, List<Long> cuts) implements Route {
    @Override
    public Function<Block, int[]> bind(Task task) {
      return new Function<>() {
        private long position = offsets.get(task.partition());
        private int partition;

        @Override
        public int[] apply(Block block) {
          int[] partitions = new int[block.rows()];
          for (int row = 0; row < partitions.length; row++, position++) {
            while (partition < cuts.size() && cuts.get(partition) <= position) {
              partition++;
            }
            partitions[row] = partition;
          }
          return partitions;
        }
      };
    }
  }

  private record InTurn(List<Long> offsets, int partitions) implements Route {
    @Override
    public Function<Block, int[]> bind(Task task) {
      AtomicLong position = new AtomicLong(offsets.get(task.partition()));
      return block -> {
        long first = position.getAndAdd(block.rows());
        return IntStream.range(0, block.rows())
            .map(row -> (int) ((first + row) % partitions))
            .toArray();
      };
    }
  }

  private record ByRange(Keyed keyed, List<byte[]> bounds) implements Route {
    @Override
    public Function<Block, int[]> bind(Task task) {
      return byKey(
          keyed,
          task,
          (keys, row) -> {
            int found =
                Collections.binarySearch(bounds, Keyed.copy(keys, row), Arrays::compareUnsigned);
            return found < 0 ? -found - 1 : found + 1;
          });
    }
  }

  private record ByHash(Keyed keyed, int partitions) implements Route {
    @Override
    public Function<Block, int[]> bind(Task task) {
      CRC32C hash = new CRC32C();
      return byKey(
          keyed,
          task,
          (keys, row) -> {
            hash.reset();
            hash.update(keys.bytes(), keys.start(row), keys.length(row));
            return (int) (hash.getValue() % partitions);
          });
    }
  }

  private static Function<Block, int[]> byKey(
      Keyed keyed, Task task, ToIntBiFunction<Keys, Integer> partitionOf) {
    Function<Batch, Keys> keyer = keyed.bind(task.conversions());
    return block -> {
      Keys keys = keyer.apply(task.codec().unpack(block));
      int[] partitions = new int[block.rows()];
      Arrays.setAll(partitions, row -> partitionOf.applyAsInt(keys, row));
      return partitions;
    };
  }

  private record Deal(Route route, int partitions) implements Work<Block, Tuple2<Address, Block>> {
    @Override
    public Iterator<Tuple2<Address, Block>> run(Task task, Iterator<Block> blocks) {
      Function<Block, int[]> router = route.bind(task);
      long limit = Math.min(MOST_PENDING_BYTES, partitions * PENDING_BYTES_PER_PARTITION);
      Deque<Tuple2<Address, Block>> ready = new ArrayDeque<>();
      Map<Integer, Block.Builder> pending = new HashMap<>();
      AtomicLong sent = new AtomicLong();
      BiConsumer<Integer, Block.Builder> send =
          (to, rows) ->
              ready.add(
                  new Tuple2<>(
                      new Address(to, task.partition(), sent.getAndIncrement()), rows.build()));
      return Work.pulling(
          () -> {
            if (ready.isEmpty()) {
              for (long bytes = 0; bytes < limit && blocks.hasNext(); ) {
                Block block = blocks.next();
                bytes += block.bytes();
                deal(block, router.apply(block), pending, send);
              }
              pending.forEach(send);
              pending.clear();
            }
            return ready.poll();
          });
    }

    private static void deal(
        Block block,
        int[] partitions,
        Map<Integer, Block.Builder> pending,
        BiConsumer<Integer, Block.Builder> send) {
      block.forEachRow(
          (row, at) -> {
            Block.Builder rows = pending.get(partitions[row]);
            if (rows == null || !rows.takesRowsOf(block)) {
              if (rows != null) {
                send.accept(partitions[row], rows);
              }
              rows = new Block.Builder(block);
              pending.put(partitions[row], rows);
            }
            rows.add(block, at);
          });
    }
  }

  private record Address(int to, int from, long number)
      implements Comparable<Address>, Serializable {
    @Override
    public int compareTo(Address other) {
      return from != other.from
          ? Integer.compare(from, other.from)
          : Long.compare(number, other.number);
    }
  }

  private static final class ByAddress extends Partitioner {
    private static final long serialVersionUID = 1;
    private final int partitions;

    ByAddress(int partitions) {
      this.partitions = partitions;
    }

    @Override
    public int numPartitions() {
      return partitions;
    }

    @Override
    public int getPartition(Object key) {
      return ((Address) key).to();
    }
  }
}
