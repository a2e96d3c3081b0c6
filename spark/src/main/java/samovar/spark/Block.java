package samovar.spark;

import java.io.Serializable;
import java.util.Iterator;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntPredicate;
import java.util.function.LongPredicate;
import samovar.data.Batch;
import samovar.data.ByteSink;
import samovar.data.Schema;
import samovar.spill.Records;

/** A batch as Spark sees it: at least one row, packed as {@link Records}, and the schema. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Block(Parcel<Schema> schema, byte[] records, int rows) implements Serializable {
  interface RowVisitor {
    /** The row's record starts at the index {@code at}. */
    void visit(int row, int at);
  }

  int bytes() {
    return records.length;
  }

  void forEachRow(RowVisitor visitor) {
    for (int row = 0, at = 0; row < rows; row++, at += Records.length(records, at)) {
      visitor.visit(row, at);
    }
  }

  /** May give a block without rows, which is not to be passed on. */
  Block filter(IntPredicate test) {
    Builder kept = new Builder(this);
    forEachRow(
        (row, at) -> {
          if (test.test(row)) {
            kept.add(this, at);
          }
        });
    return kept.build();
  }

  /** The rows that pass a test of their position, of which the first has {@code start}. */
  static Iterator<Block> filter(Iterator<Block> blocks, long start, LongPredicate test) {
    AtomicLong position = new AtomicLong(start);
    return Work.stream(blocks)
        .map(
            block -> {
              long first = position.getAndAdd(block.rows);
              return block.filter(row -> test.test(first + row));
            })
        .filter(block -> block.rows > 0)
        .iterator();
  }

  /** Gathers rows without unpacking them. */
  static final class Builder {
    private final Parcel<Schema> schema;
    private final ByteSink records = new ByteSink(0);
    private int rows;

    /** For rows like those of a block. */
    Builder(Block like) {
      schema = like.schema;
    }

    boolean takesRowsOf(Block block) {
      return records.size() < Batch.TARGET_BYTES && schema.equals(block.schema);
    }

    void add(Block block, int at) {
      records.put(block.records, at, Records.length(block.records, at));
      rows++;
    }

    Block build() {
      return new Block(schema, records.toByteArray(), rows);
    }
  }
}
