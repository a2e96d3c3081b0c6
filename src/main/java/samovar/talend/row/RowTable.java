package samovar.talend.row;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.data.Words;
import samovar.spill.Pages;
import samovar.spill.Spill;

/**
 * Copies of rows by their keys, for lookups that answer one row at a time. Past the memory budget
 * it goes on in a file. Without keys it is a list. For one thread at a time.
 *
 * <p>Rows are packed into pages, and those of one key are linked. The index has a word for each
 * key: the address of its first row, under some bits of its hash.
 */
public final class RowTable implements AutoCloseable {
  /** Which of the rows with the same key are kept. */
  public enum Keep {
    FIRST,
    LAST,
    ALL
  }

  /** The address of no row. */
  public static final long NONE = 0;

  private static final int OFFSET_BITS = 20;
  private static final int LARGEST_PAGE = 1 << OFFSET_BITS;
  private static final long ADDRESS_MASK = (1L << (2 * OFFSET_BITS)) - 1;
  private static final int MOST_SLOTS = 1 << 27;

  private static final int LOOKAHEAD = 128;
  private static final int FEWEST_KEYS_UNCACHED = 10_000;
  private static final int CACHE_LINE = 64;

  // An entry starts with these, and goes on with its key and its row.
  private static final int NEXT = 0;
  private static final int LAST = 8;
  private static final int HASH = 16;
  private static final int KEY_LENGTH = 20;
  private static final int ROW_LENGTH = 24;
  private static final int HEADER = 28;

  private final Keep keep;
  private final Pages memory;
  private final PackedValues key = new PackedValues(new HashMap<>());
  private final PackedValues row = new PackedValues(new IdentityHashMap<>());
  private final List<ByteBuffer> pages = new ArrayList<>();
  private final long[] ahead = new long[LOOKAHEAD];
  private ByteBuffer index;
  private int slotMask = 15;
  private int keys;
  private int filled;
  private long newest;

  public RowTable(Spill spill, Keep keep) {
    this.keep = keep;
    memory = new Pages(spill);
    index = memory.allocate((slotMask + 1) * Long.BYTES);
    pages.add(ByteBuffer.allocate(0)); // So that no address is NONE.
  }

  /** Takes the values of the key that the calls after it are about. */
  public ValueWriter newKey() {
    key.sink().setSize(0);
    return key;
  }

  /** Adds a row, or with null just the key. Returns whether the key is new. */
  public boolean add(@Nullable Row values) {
    long hash = hashOfKey();
    int slot = slotOf(hash);
    long first = index.getLong(slot) & ADDRESS_MASK;
    if (first == NONE || keep == Keep.LAST) {
      index.putLong(slot, (hash & ~ADDRESS_MASK) | append(values, (int) hash));
    } else if (keep == Keep.ALL) {
      long added = append(values, (int) hash);
      long last = pageOf(first).getLong(offsetOf(first) + LAST);
      pageOf(last).putLong(offsetOf(last) + NEXT, added);
      pageOf(first).putLong(offsetOf(first) + LAST, added);
    }
    if (first == NONE && ++keys > slotMask / 2) {
      growIndex();
    }
    return first == NONE;
  }

  /** The address of the row that was added last. Those of later rows will be higher. */
  public long newest() {
    return newest;
  }

  /** The address of the key's first row, or {@link #NONE}. */
  public long find() {
    return index.getLong(slotOf(hashOfKey())) & ADDRESS_MASK;
  }

  /**
   * Says that the next keys are these columns of the rows that follow this one. It changes no
   * result. Fetching their entries together overlaps the waits for memory, which cost more than all
   * else.
   */
  public void expect(Row coming, int[] columns) {
    BatchReader rows = coming.origin;
    if (rows == null || rows.row() % LOOKAHEAD != 0 || keys < FEWEST_KEYS_UNCACHED) {
      return;
    }
    int count = Math.min(LOOKAHEAD, rows.size() - rows.row());
    for (int i = 0; i < count; i++) {
      ValueWriter values = newKey();
      for (int column : columns) {
        rows.copy(rows.row() + i, column, values);
      }
      ahead[i] = hashOfKey();
    }
    for (int i = 0; i < count; i++) {
      ahead[i] = index.getLong(((int) ahead[i] & slotMask) * Long.BYTES) & ADDRESS_MASK;
    }
    for (int i = 0; i < count; i++) {
      if (ahead[i] != NONE) {
        ByteBuffer page = pageOf(ahead[i]);
        int offset = offsetOf(ahead[i]) + KEY_LENGTH;
        ahead[i] = page.get(offset) ^ page.get(Math.min(offset + CACHE_LINE, page.capacity() - 1));
      }
    }
  }

  /** Loads a row, and returns the address of the next with its key. */
  public long read(long address, Row into) {
    ByteBuffer page = pageOf(address);
    int offset = offsetOf(address);
    int start = offset + HEADER + page.getInt(offset + KEY_LENGTH);
    fetch(page, start, page.getInt(offset + ROW_LENGTH));
    row.seek(0);
    into.load(row);
    return page.getLong(offset + NEXT);
  }

  @Override
  public void close() {
    pages.clear();
    index = ByteBuffer.allocate(0);
    memory.close();
  }

  private long hashOfKey() {
    byte[] bytes = key.sink().array();
    int length = key.sink().size();
    long hash = length;
    for (int at = 0; at < length; at += Long.BYTES) {
      hash = (hash ^ Words.head(bytes, at, length - at)) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 32;
    }
    hash *= 0x9E3779B97F4A7C15L;
    return hash ^ (hash >>> 32);
  }

  /** Where the index has the key, or room for it. */
  private int slotOf(long hash) {
    for (int slot = (int) hash & slotMask; ; slot = (slot + 1) & slotMask) {
      long word = index.getLong(slot * Long.BYTES);
      if (word == NONE || (((word ^ hash) & ~ADDRESS_MASK) == 0 && hasKey(word & ADDRESS_MASK))) {
        return slot * Long.BYTES;
      }
    }
  }

  private boolean hasKey(long address) {
    ByteBuffer page = pageOf(address);
    int offset = offsetOf(address);
    int length = page.getInt(offset + KEY_LENGTH);
    byte[] stored = fetch(page, offset + HEADER, length);
    return Arrays.equals(stored, 0, length, key.sink().array(), 0, key.sink().size());
  }

  private byte[] fetch(ByteBuffer page, int from, int length) {
    row.sink().setSize(0);
    byte[] bytes = row.sink().reserve(length);
    page.get(from, bytes, 0, length);
    return bytes;
  }

  private long append(@Nullable Row values, int hash) {
    row.sink().setSize(0);
    if (values != null) {
      values.store(row);
    }
    int keyLength = key.sink().size();
    int rowLength = row.sink().size();
    ByteBuffer page = pageWithRoom(HEADER + keyLength + rowLength);
    long address = ((long) (pages.size() - 1) << OFFSET_BITS) | filled;
    page.putLong(filled + LAST, address)
        .putInt(filled + HASH, hash)
        .putInt(filled + KEY_LENGTH, keyLength)
        .putInt(filled + ROW_LENGTH, rowLength)
        .put(filled + HEADER, key.sink().array(), 0, keyLength)
        .put(filled + HEADER + keyLength, row.sink().array(), 0, rowLength);
    filled += HEADER + keyLength + rowLength;
    newest = address;
    return address;
  }

  private ByteBuffer pageWithRoom(int bytes) {
    ByteBuffer page = pages.get(pages.size() - 1);
    if (filled + bytes > page.capacity()) {
      int grown = Math.min(LARGEST_PAGE, Math.max(1024, 2 * page.capacity()));
      page = memory.allocate(Math.max(bytes, grown));
      pages.add(page);
      filled = 0;
    }
    return page;
  }

  private void growIndex() {
    if (slotMask + 1 == MOST_SLOTS) {
      throw new Failure("there are more than " + keys + " different keys, which is the limit");
    }
    ByteBuffer old = index;
    slotMask = 2 * slotMask + 1;
    index = memory.allocate((slotMask + 1) * Long.BYTES);
    for (int from = 0; from < old.capacity(); from += Long.BYTES) {
      long word = old.getLong(from);
      if (word != NONE) {
        long address = word & ADDRESS_MASK;
        int slot = pageOf(address).getInt(offsetOf(address) + HASH) & slotMask;
        while (index.getLong(slot * Long.BYTES) != NONE) {
          slot = (slot + 1) & slotMask;
        }
        index.putLong(slot * Long.BYTES, word);
      }
    }
    memory.release(old);
  }

  private ByteBuffer pageOf(long address) {
    return pages.get((int) (address >>> OFFSET_BITS));
  }

  private static int offsetOf(long address) {
    return (int) address & (LARGEST_PAGE - 1);
  }
}
