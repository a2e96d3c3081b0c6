package samovar.files.text;

import samovar.data.Words;

/**
 * Tuned code: a bit for each byte of a chunk that may end a value. Setting them all first takes no
 * branch, where a search from each value guesses wrong at its length.
 */
final class Stops {
  /** Both line breaks are below this, so one test finds either. */
  static final long CONTROL = Words.spread('\r' + 1);

  /** Moves the top bit of each byte of a word into its top byte. */
  private static final long GATHER = 0x0002040810204081L;

  /** A method that is called often is compiled sooner than one that loops for long. */
  private static final int WORDS_IN_CALL = 512;

  private final byte[] bits;

  Stops(Chunk chunk, byte separatorStart) {
    int words = (chunk.length() + Long.BYTES - 1) / Long.BYTES;
    bits = new byte[words + Long.BYTES];
    for (int from = 0; from < words; from += WORDS_IN_CALL) {
      mark(
          chunk.bytes(), from, Math.min(words, from + WORDS_IN_CALL), Words.spread(separatorStart));
    }
  }

  /** The first place from here on that may hold a separator or line break. There must be one. */
  int next(int from) {
    int at = from;
    long ahead = Words.get(bits, at >>> 3) >>> (at & 7);
    while (ahead == 0) {
      at = (at & ~7) + Long.SIZE;
      ahead = Words.get(bits, at >>> 3);
    }
    return at + Long.numberOfTrailingZeros(ahead);
  }

  private void mark(byte[] bytes, int fromWord, int toWord, long separators) {
    for (int index = fromWord; index < toWord; index++) {
      long word = Words.get(bytes, index * Long.BYTES);
      long found = Words.matches(word, separators) | Words.below(word, CONTROL);
      bits[index] = (byte) ((found * GATHER) >>> (Long.SIZE - Byte.SIZE));
    }
  }
}
