package samovar.spill;

import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.ByteSink;
import samovar.data.Column;
import samovar.data.Schema;
import samovar.data.Words;
import samovar.data.key.Keys;

/**
 * The form in which rows are held and spilled. A block is an array filled with records, and a
 * record is the length of its key, its own length, the key, then the {@linkplain RowCodec packed
 * row}.
 */
public final class Records {
  static final int HEADER = 2 * Integer.BYTES;

  private Records() {}

  /** The rows of a batch as a block; {@code scratch} saves growing an array each time. */
  public static byte[] pack(Batch batch, @Nullable Keys keys, ByteSink scratch) {
    Column[] columns = RowCodec.packable(batch);
    scratch.setSize(0);
    for (int row = 0; row < batch.size(); row++) {
      int start = scratch.size();
      Words.setInt(scratch.reserve(HEADER), start, keys == null ? 0 : keys.length(row));
      scratch.setSize(start + HEADER);
      if (keys != null) {
        scratch.put(keys.bytes(), keys.start(row), keys.length(row));
      }
      RowCodec.pack(columns, row, scratch);
      Words.setInt(scratch.array(), start + Integer.BYTES, scratch.size() - start);
    }
    return scratch.toByteArray();
  }

  public static Batch unpack(Schema schema, byte[] block) {
    int size = 0;
    for (int at = 0; at < block.length; at += length(block, at)) {
      size++;
    }
    int[] cursors = new int[size];
    int at = 0;
    for (int row = 0; row < size; row++) {
      cursors[row] = at + HEADER + keyLength(block, at);
      at += length(block, at);
    }
    return RowCodec.unpack(schema, block, cursors, size);
  }

  static int keyLength(byte[] block, int at) {
    return Words.getInt(block, at);
  }

  public static int length(byte[] block, int at) {
    return Words.getInt(block, at + Integer.BYTES);
  }

  /** Eight bytes of a key from {@code depth} on, as a number whose unsigned order is theirs. */
  static long keyWord(byte[] block, int at, int depth) {
    int left = keyLength(block, at) - depth;
    return left <= 0 ? 0 : Long.reverseBytes(Words.head(block, at + HEADER + depth, left));
  }

  static int compareKeys(byte[] a, int aAt, byte[] b, int bAt) {
    return Keys.compare(a, aAt + HEADER, keyLength(a, aAt), b, bAt + HEADER, keyLength(b, bAt));
  }
}
