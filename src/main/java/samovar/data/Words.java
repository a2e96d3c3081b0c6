package samovar.data;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Set;

/** Works on byte arrays eight bytes at a time. In a word, the first byte is the lowest. */
public final class Words {
  /** 1 in each byte. */
  public static final long ONES = 0x0101010101010101L;

  /** The top bit of each byte. */
  public static final long HIGH_BITS = 0x8080808080808080L;

  /** Java 24 warns of {@link RawWords}, which also needs a processor that reads words anywhere. */
  private static final boolean RAW =
      Runtime.version().feature() < 24
          && Set.of("amd64", "x86_64", "aarch64").contains(System.getProperty("os.arch"));

  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  private Words() {}

  public static long get(byte[] bytes, int at) {
    return RAW ? RawWords.get(bytes, at) : (long) LONGS.get(bytes, at);
  }

  public static void set(byte[] bytes, int at, long word) {
    if (RAW) {
      RawWords.set(bytes, at, word);
    } else {
      LONGS.set(bytes, at, word);
    }
  }

  public static int getInt(byte[] bytes, int at) {
    return RAW ? RawWords.getInt(bytes, at) : (int) INTS.get(bytes, at);
  }

  public static void setInt(byte[] bytes, int at, int value) {
    if (RAW) {
      RawWords.setInt(bytes, at, value);
    } else {
      INTS.set(bytes, at, value);
    }
  }

  /** The next {@code length} bytes, or eight if there are more, padded with zeros. */
  public static long head(byte[] bytes, int at, int length) {
    if (at > bytes.length - Long.BYTES) {
      return headNearEnd(bytes, at, length);
    }
    return get(bytes, at) & firstBytes(length);
  }

  /** A mask for the first {@code count} bytes of a word: none below 1, and all from 8 on. */
  public static long firstBytes(int count) {
    int halfBits = 4 * least(count & ~(count >> 31), Long.BYTES);
    return ~(-1L << halfBits << halfBits); // A shift by 64 would do nothing.
  }

  /** {@link Math#min} for lengths, which vary too much for the branch that it may compile to. */
  public static int least(int a, int b) {
    return b + ((a - b) & ((a - b) >> 31));
  }

  private static long headNearEnd(byte[] bytes, int at, int length) {
    long word = 0;
    for (int i = 0; i < length; i++) {
      word |= (bytes[at + i] & 0xFFL) << (8 * i);
    }
    return word;
  }

  /** The byte in all eight places. */
  public static long spread(int value) {
    return ONES * (value & 0xFF);
  }

  /**
   * Zero if no byte equals the spread one; otherwise the lowest set bit is in the first that does.
   */
  public static long matches(long word, long spread) {
    return below(word ^ spread, ONES);
  }

  /** As {@link #matches}, for the bytes below a spread limit of at most 128. */
  public static long below(long word, long spreadLimit) {
    return (word - spreadLimit) & ~word & HIGH_BITS;
  }

  /** The index of the byte that holds the lowest set bit, or 8. */
  public static int firstMarked(long marks) {
    return Long.numberOfTrailingZeros(marks) >>> 3;
  }

  /** The first place in {@code [from, to)} that holds the byte, or -1. */
  public static int indexOf(byte[] bytes, int from, int to, byte value) {
    long spread = spread(value);
    for (int at = from; at < to; at += Long.BYTES) {
      long marks = matches(head(bytes, at, to - at), spread);
      if (marks != 0) {
        int found = at + firstMarked(marks);
        return found < to ? found : -1;
      }
    }
    return -1;
  }

  /** The first place at which a pattern that is not empty lies within {@code [from, to)}, or -1. */
  public static int indexOf(byte[] bytes, int from, int to, byte[] pattern) {
    int at = indexOf(bytes, from, to, pattern[0]);
    while (at >= 0 && !startsWith(bytes, at, to, pattern)) {
      at = indexOf(bytes, at + 1, to, pattern[0]);
    }
    return at;
  }

  /** Whether a slice holds either of two spread bytes. */
  public static boolean holdsEither(byte[] bytes, int from, int length, long one, long other) {
    if (length <= 2 * Long.BYTES && from <= bytes.length - 2 * Long.BYTES) {
      long first = get(bytes, from);
      long second = get(bytes, from + Long.BYTES);
      long firstMarks = (matches(first, one) | matches(first, other)) & firstBytes(length);
      long secondMarks =
          (matches(second, one) | matches(second, other)) & firstBytes(length - Long.BYTES);
      return (firstMarks | secondMarks) != 0;
    }
    long marks = 0;
    for (int done = 0; done < length; done += Long.BYTES) {
      long word = head(bytes, from + done, length - done);
      marks |= (matches(word, one) | matches(word, other)) & firstBytes(length - done);
    }
    return marks != 0;
  }

  public static boolean startsWith(byte[] bytes, int from, int to, byte[] pattern) {
    if (to - from < pattern.length) {
      return false;
    }
    for (int i = 0; i < pattern.length; i++) {
      if (bytes[from + i] != pattern[i]) {
        return false;
      }
    }
    return true;
  }

  public static boolean isAscii(byte[] bytes, int from, int length) {
    long all = 0;
    for (int done = 0; done < length; done += Long.BYTES) {
      all |= head(bytes, from + done, length - done);
    }
    return (all & HIGH_BITS) == 0;
  }

  /** Copies bytes, and may overwrite the 16 bytes at {@code to} even if there are fewer to copy. */
  public static void copyLoosely(byte[] source, int from, byte[] target, int to, int length) {
    if (length <= 2 * Long.BYTES && from <= source.length - 2 * Long.BYTES) {
      set(target, to, get(source, from));
      set(target, to + Long.BYTES, get(source, from + Long.BYTES));
    } else {
      System.arraycopy(source, from, target, to, length);
    }
  }
}
