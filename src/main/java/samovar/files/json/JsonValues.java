package samovar.files.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import samovar.data.ByteSink;
import samovar.data.TextColumn;
import samovar.data.Words;
import samovar.spill.BlockStore;

/** What one path matched in a document, as text. The values are all added, then taken in order. */
public final class JsonValues {
  private static final int BLOCK_BYTES = 1 << 16;

  /** Each value starts with a word: its length, shifted left by this, and its kind. */
  private static final int KIND_BITS = 2;

  private static final int NULL = 0;
  private static final int TEXT = 1;
  private static final int NUMBER = 2;
  private static final int KIND_MASK = (1 << KIND_BITS) - 1;

  private final BlockStore store;
  private final boolean keepsDigits;
  private final Deque<Supplier<byte[]>> fullBlocks = new ArrayDeque<>();
  private final ByteSink lastBlock = new ByteSink(0);
  private long size;
  private boolean allNull = true;

  private byte[] block = new byte[0];
  private int at;
  private int end;

  JsonValues(BlockStore store, boolean keepsDigits) {
    this.store = store;
    this.keepsDigits = keepsDigits;
  }

  public long size() {
    return size;
  }

  /** Also true if there are none. */
  public boolean areAllNull() {
    return allNull;
  }

  public boolean nextIsNull() {
    return size == 0 || (header() & KIND_MASK) == NULL;
  }

  public void skipNext() {
    if (size > 0) {
      int length = header() >>> KIND_BITS;
      at += Integer.BYTES + length;
    }
  }

  /** Adds the next value, or null if the path matched nothing. Returns whether it is a number. */
  public boolean moveNextTo(TextColumn.Builder column) {
    int header = size == 0 ? NULL : header();
    if (header == NULL) {
      column.add(null);
    } else {
      column.addBytes(block, at + Integer.BYTES, header >>> KIND_BITS);
    }
    at += Integer.BYTES + (header >>> KIND_BITS);
    return (header & KIND_MASK) == NUMBER;
  }

  void clear() {
    fullBlocks.clear();
    lastBlock.setSize(0);
    size = 0;
    allNull = true;
    at = 0;
    end = 0;
  }

  /** Adds the scalar that the parser is at. */
  void addScalar(JsonParser parser) throws IOException {
    JsonToken token = parser.currentToken();
    if (token == JsonToken.VALUE_NULL) {
      add(null);
      return;
    }
    char[] text = parser.getTextCharacters();
    int from = parser.getTextOffset();
    int length = parser.getTextLength();
    if (token.isNumeric() && !isFinalForm(token, text, from, length)) {
      add(JsonTree.number(parser));
      return;
    }
    int start = startValue();
    lastBlock.put(text, from, length);
    endValue(start, token.isNumeric() ? NUMBER : TEXT);
  }

  /** Adds a value of a {@link JsonTree}. */
  void add(@Nullable Object value) {
    int start = startValue();
    if (value != null) {
      lastBlock.put(JsonTree.text(value));
    }
    endValue(start, value == null ? NULL : value instanceof Number ? NUMBER : TEXT);
  }

  /** Whether a number may stay as it is written, which spares parsing and printing it. */
  private boolean isFinalForm(JsonToken token, char[] text, int from, int length) {
    if (token == JsonToken.VALUE_NUMBER_INT) {
      return text[from] != '-' || text[from + 1] != '0';
    }
    boolean plain = keepsDigits;
    for (int i = from; i < from + length; i++) {
      plain &= text[i] <= '9';
    }
    return plain;
  }

  private int startValue() {
    int start = lastBlock.size();
    lastBlock.reserve(Integer.BYTES);
    lastBlock.setSize(start + Integer.BYTES);
    return start;
  }

  private void endValue(int start, int kind) {
    int length = lastBlock.size() - start - Integer.BYTES;
    Words.setInt(lastBlock.array(), start, length << KIND_BITS | kind);
    size++;
    allNull &= kind == NULL;
    if (lastBlock.size() >= BLOCK_BYTES) {
      fullBlocks.add(store.add(lastBlock));
      lastBlock.setSize(0);
    }
  }

  private int header() {
    if (at == end) {
      Supplier<byte[]> full = fullBlocks.poll();
      block = full == null ? lastBlock.array() : full.get();
      end = full == null ? lastBlock.size() : block.length;
      at = 0;
    }
    return Words.getInt(block, at);
  }
}
