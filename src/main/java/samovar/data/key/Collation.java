package samovar.data.key;

import java.text.Collator;
import java.text.RuleBasedCollator;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import samovar.data.ByteSink;
import samovar.data.TextColumn;

/**
 * Rewrites text as the keys of a {@link Collator}, so that comparing by code units gives its order.
 * Safe for several threads at once.
 *
 * <p>A key lists the weights of the letters, then of the accents, then of the cases, with a zero
 * between them. Under the rules that most languages share, a character has the same weights
 * wherever it stands, so the collator is asked only once for each.
 */
final class Collation {
  private static final int LEVELS = 3;

  private final Collator collator;
  private final boolean weighsCharactersAlone;

  /** By character. Threads may race to fill a place, with equal values. */
  private final @Nullable Weights[] known = new Weights[Character.MIN_SURROGATE];

  /** A character's part of each level of a key; none if its neighbours matter. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Weights(byte[]... levels) {}

  Collation(Locale locale, int strength) {
    collator = Collator.getInstance(locale);
    collator.setStrength(strength);
    weighsCharactersAlone =
        strength != Collator.IDENTICAL
            && collator instanceof RuleBasedCollator own
            && Collator.getInstance(Locale.ROOT) instanceof RuleBasedCollator root
            && own.getRules().equals(root.getRules());
  }

  TextColumn keys(TextColumn text) {
    Collator unshared = (Collator) collator.clone();
    TextColumn.Builder keys = new TextColumn.Builder(text.size(), LEVELS * (int) text.textBytes());
    for (int row = 0; row < text.size(); row++) {
      if (text.isNullOrEmpty(row)) {
        keys.add(null);
        continue;
      }
      String value = text.getOrEmpty(row);
      if (!weighsCharactersAlone || !writeByCharacter(value, keys.sink())) {
        write(unshared.getCollationKey(value).toByteArray(), keys.sink());
      }
      keys.endValue();
    }
    return keys.build();
  }

  /** Returns false, having written nothing, if only the collator knows the key. */
  private boolean writeByCharacter(String value, ByteSink sink) {
    int start = sink.size();
    for (int level = 0; level < LEVELS; level++) {
      if (level > 0) {
        sink.put(0);
      }
      for (int i = 0; i < value.length(); i++) {
        byte[][] levels = weights(value.charAt(i)).levels();
        if (levels.length == 0) {
          sink.setSize(start);
          return false;
        }
        for (byte next : levels[level]) {
          sink.put(next);
        }
      }
    }
    return true;
  }

  private Weights weights(char character) {
    if (character >= known.length) {
      return new Weights();
    }
    Weights weights = known[character];
    if (weights == null) {
      weights = weigh(character);
      known[character] = weights;
    }
    return weights;
  }

  private Weights weigh(char character) {
    if (Character.getType(character) == Character.NON_SPACING_MARK) {
      return new Weights();
    }
    ByteSink key = new ByteSink(2 * LEVELS);
    write(collator.getCollationKey(String.valueOf(character)).toByteArray(), key);
    byte[][] levels = new byte[LEVELS][];
    int from = 0;
    for (int level = 0; level < LEVELS; level++) {
      int to = from;
      while (to < key.size() && key.array()[to] != 0) {
        to++;
      }
      levels[level] = Arrays.copyOfRange(key.array(), from, to);
      from = Math.min(to + 1, key.size());
    }
    return new Weights(levels);
  }

  /** Writes each weight of two bytes as UTF-8 would, which keeps their order and most to a byte. */
  private static void write(byte[] key, ByteSink sink) {
    for (int at = 0; at < key.length; at += 2) {
      int weight = (key[at] & 0xFF) << 8 | (key[at + 1] & 0xFF);
      if (weight < 0x80) {
        sink.put(weight);
      } else {
        sink.put(0xE0 | weight >> 12);
        sink.put(0x80 | (weight >> 6 & 0x3F));
        sink.put(0x80 | (weight & 0x3F));
      }
    }
  }
}
