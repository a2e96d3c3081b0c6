package samovar.data;

import java.lang.reflect.Field;
import sun.misc.Unsafe;

/**
 * The only use of {@link Unsafe}. A {@code VarHandle} ends as the same instruction, but it is slow
 * until the last compiler has been through it, and keeps that busy: a tenth of a run of seconds.
 * Each access is checked against the array's bounds.
 */
@SuppressWarnings({"SunApi", "removal"})
final class RawWords {
  private static final Unsafe MEMORY = unsafe();
  private static final long FIRST_BYTE = Unsafe.ARRAY_BYTE_BASE_OFFSET;

  private RawWords() {}

  static long get(byte[] bytes, int at) {
    return MEMORY.getLong(bytes, offset(bytes, at, Long.BYTES));
  }

  static void set(byte[] bytes, int at, long word) {
    MEMORY.putLong(bytes, offset(bytes, at, Long.BYTES), word);
  }

  static int getInt(byte[] bytes, int at) {
    return MEMORY.getInt(bytes, offset(bytes, at, Integer.BYTES));
  }

  static void setInt(byte[] bytes, int at, int value) {
    MEMORY.putInt(bytes, offset(bytes, at, Integer.BYTES), value);
  }

  private static long offset(byte[] bytes, int at, int size) {
    if (at < 0 || at > bytes.length - size) {
      throw new IndexOutOfBoundsException(at);
    }
    return FIRST_BYTE + at;
  }

  private static Unsafe unsafe() {
    try {
      Field instance = Unsafe.class.getDeclaredField("theUnsafe");
      instance.setAccessible(true);
      return (Unsafe) instance.get(null);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }
}
