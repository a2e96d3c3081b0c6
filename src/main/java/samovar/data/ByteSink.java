package samovar.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** A growing array of bytes. It keeps spare room at its end, so that whole words can be written. */
public final class ByteSink {
  private static final int SLACK = 2 * Long.BYTES;
  private static final int LARGEST = Integer.MAX_VALUE - 64;

  /** For short text, a loop costs less than an array in between. */
  private static final int LONGEST_COPIED_BY_HAND = 16;

  private byte[] array;
  private int size;

  public ByteSink(int capacity) {
    array = new byte[capacity + SLACK];
  }

  /** The bytes so far are at its start. A later write may replace the array. */
  public byte[] array() {
    return array;
  }

  public int size() {
    return size;
  }

  /** Takes note of bytes that were written straight to the array, or drops bytes from the end. */
  public void setSize(int size) {
    this.size = size;
  }

  /** The array, with room for {@code more} bytes and two words past them. */
  public byte[] reserve(int more) {
    if (array.length - size - SLACK < more) {
      grow(more);
    }
    return array;
  }

  public void put(int value) {
    reserve(1)[size++] = (byte) value;
  }

  public void put(byte[] bytes) {
    put(bytes, 0, bytes.length);
  }

  public void put(byte[] bytes, int from, int length) {
    Words.copyLoosely(bytes, from, reserve(length), size, length);
    size += length;
  }

  /** Writes the last {@code length} bytes of a number, the highest first. */
  public void putNumber(long value, int length) {
    Words.set(reserve(length), size, Long.reverseBytes(value << (Long.SIZE - length * Byte.SIZE)));
    size += length;
  }

  /** Writes the text as UTF-8. */
  public void put(String text) {
    int length = text.length();
    if (length <= LONGEST_COPIED_BY_HAND) {
      byte[] target = reserve(length);
      int seen = 0;
      for (int i = 0; i < length; i++) {
        seen |= text.charAt(i);
        target[size + i] = (byte) text.charAt(i);
      }
      if (seen < 0x80) {
        size += length;
        return;
      }
    }
    put(text.getBytes(UTF_8));
  }

  /** Writes the characters as UTF-8. */
  public void put(char[] text, int from, int length) {
    byte[] target = reserve(length);
    int seen = 0;
    for (int i = 0; i < length; i++) {
      seen |= text[from + i];
      target[size + i] = (byte) text[from + i];
    }
    if (seen < 0x80) {
      size += length;
    } else {
      put(new String(text, from, length));
    }
  }

  public byte[] toByteArray() {
    return Arrays.copyOf(array, size);
  }

  private void grow(int more) {
    long needed = (long) size + more + SLACK;
    if (needed > LARGEST) {
      throw new Failure("the values of one field in one batch take more than 2 GB");
    }
    array = Arrays.copyOf(array, (int) Math.min(LARGEST, Math.max(needed, 2L * array.length)));
  }
}
