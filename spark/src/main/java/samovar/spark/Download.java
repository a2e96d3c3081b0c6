package samovar.spark;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaRDD;
import samovar.data.Batch;

/** Brings rows to the driver in their order, a few small pieces at a time. */
final class Download {
  private static final long PIECE_BYTES = 16 << 20;
  private static final int PIECES_AHEAD = 3;

  private Download() {}

  static void batches(Dataset rows, Driver driver, Consumer<Batch> receiver) {
    BlockCodec codec = new BlockCodec(driver.context().conversions());
    blocks(rows, driver, block -> receiver.accept(codec.unpack(block)));
  }

  static void blocks(Dataset rows, Driver driver, Consumer<Block> receiver) {
    if (rows.rows() == 0) {
      return;
    }
    if (rows.bytes() <= PIECE_BYTES) {
      driver.collect(rows.blocks()).forEach(receiver);
      return;
    }
    Dataset filled = rows.withoutEmptyPartitions();
    JavaRDD<Block> pieces = Exchange.cutAt(filled, cutsOf(filled), driver);
    Deque<JavaFutureAction<List<Block>>> coming = new ArrayDeque<>();
    try {
      for (int asked = 0; asked < pieces.getNumPartitions() || !coming.isEmpty(); ) {
        while (coming.size() < PIECES_AHEAD && asked < pieces.getNumPartitions()) {
          int piece = asked++;
          coming.add(Driver.only(pieces, partition -> partition == piece).collectAsync());
        }
        driver.await(coming.remove()).forEach(receiver);
      }
    } finally {
      coming.forEach(job -> job.cancel(false));
    }
  }

  private static List<Long> cutsOf(Dataset rows) {
    List<Long> cuts = new ArrayList<>();
    long offset = 0;
    for (Dataset.Size size : rows.sizes()) {
      long pieces = Math.min(size.rows(), size.bytes() / PIECE_BYTES + 1);
      for (long piece = offset == 0 ? 1 : 0; piece < pieces; piece++) {
        cuts.add(offset + size.rows() * piece / pieces);
      }
      offset += size.rows();
    }
    return cuts;
  }
}
