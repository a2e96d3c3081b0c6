package samovar.model;

import java.util.List;
import java.util.function.Function;
import java.util.function.LongFunction;
import samovar.data.Batch;
import samovar.data.Schema;
import samovar.data.convert.Conversions;
import samovar.data.key.KeyEncoder;
import samovar.data.key.Keys;

/**
 * How the rows of a step may be cut into parts, each with an operator of its own, so that the
 * outputs of the parts, one after the other, are the output of the whole. Rows keep their order
 * within a part.
 *
 * <p>A part may run more than once and on another machine. So a step that can be split changes
 * nothing outside, unless it is split {@link ByCopies}, and its settings are records, lists, maps
 * and serializable values throughout.
 */
public interface Split {
  Split NONE = Plain.NONE;
  Split ANY_WAY = Plain.ANY_WAY;

  /** The ways that need no more said. */
  enum Plain implements Split {
    /** One operator takes all rows, once. */
    NONE,
    /** Likewise, and its rows never end, so no later step can wait for all of them. */
    ENDLESS,
    /** The main input may be cut anywhere. Each part gets the whole of the other inputs. */
    ANY_WAY,
    /** Each named input may be cut anywhere, and comes after those before it. */
    INPUT_AFTER_INPUT
  }

  /** Says which rows belong together. */
  interface Keying {
    /** Throws a {@link samovar.data.Failure} if rows of these schemas cannot be cut by key. */
    Keyer bind(List<Schema> inputs, Conversions conversions);

    /** Fields of the main input, in the order that they carry. No names make all rows equal. */
    static Keying of(List<String> names) {
      return (inputs, conversions) -> {
        Schema main = inputs.get(Operator.MAIN);
        KeyEncoder encoder = new KeyEncoder(main, main.indexesOf(names), conversions.locale());
        return (input, batch) -> encoder.encode(batch);
      };
    }
  }

  /** Gives keys that compare across all inputs. */
  interface Keyer {
    Keys keys(int input, Batch batch);
  }

  /**
   * Anywhere, if each part knows how many rows come before it.
   *
   * @param counters the names under which other steps might share its count, which forbids a split
   * @param after the step for a part that follows so many rows
   */
  record Counted(List<String> counters, LongFunction<Step> after) implements Split {}

  /** Wherever neighbouring rows differ in their keys. */
  record ByRuns(Keying keying) implements Split {}

  /** Each part gets the rows of one range of keys, from wherever they are. */
  record ByRanges(Keying keying) implements Split {}

  /** Each part gets one range of keys of every named input, provided that all are sorted. */
  record BySortedRanges(Keying keying) implements Split {}

  /**
   * Each part gets all rows of some keys. They have one more field, their position in the input.
   * The output ends with such a field too, and is put in order by rank and then by that.
   *
   * @param part the step for one part, given the fields of its input
   */
  record ByKeys(Keying keying, Function<Schema, Step> part, Rank rank) implements Split {}

  /**
   * A writer whose copies have files of their own. Each copy is a part, and its files are kept
   * aside until all parts have succeeded.
   *
   * @param fileName what the names of the files start with; may hold variables
   */
  record ByCopies(String fileName, boolean addsToResult) implements Split {}

  /** See {@link ByKeys}. */
  interface Rank {
    Rank EQUAL = (rows, total) -> new long[rows.size()];

    /** The ranks of some of the {@code total} rows that all parts have given. */
    long[] of(Batch rows, long total);
  }
}
