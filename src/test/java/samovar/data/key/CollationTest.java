package samovar.data.key;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Collator;
import java.util.Arrays;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import samovar.data.TextColumn;

/** Keys are in the order of the collator's own. */
class CollationTest {
  private static final int[] ALPHABET =
      "aaAbBcChHeEsSoO12 -_.\t\0äÄåéèßæñøŁžЯяй山ー\u0301\u0308\u030A\u0344ﬁ\uFFFF😀"
          .codePoints()
          .toArray();

  @ParameterizedTest
  @CsvSource({"en, 0", "en, 1", "en, 2", "en, 3", "de, 2", "fr, 2", "cs, 1", "da, 2"})
  void ordersAsJavaText(String language, int strength) {
    Locale locale = Locale.forLanguageTag(language);
    Collator oracle = Collator.getInstance(locale);
    oracle.setStrength(strength);
    SplittableRandom random = new SplittableRandom(strength);
    String[] texts = new String[10_000];
    Arrays.setAll(texts, i -> randomText(random));
    texts =
        Arrays.stream(texts)
            .map(oracle::getCollationKey)
            .sorted()
            .map(key -> key.getSourceString())
            .toArray(String[]::new);
    TextColumn.Builder column = new TextColumn.Builder(texts.length, 0);
    Arrays.stream(texts).forEach(column::add);

    TextColumn keys = new Collation(locale, strength).keys(column.build());

    for (int row = 1; row < texts.length; row++) {
      int expected =
          oracle.getCollationKey(texts[row - 1]).compareTo(oracle.getCollationKey(texts[row]));
      assertThat(Integer.signum(Arrays.compareUnsigned(key(keys, row - 1), key(keys, row))))
          .as("%s and %s", texts[row - 1], texts[row])
          .isEqualTo(Integer.signum(expected));
    }
  }

  private static byte[] key(TextColumn keys, int row) {
    return Arrays.copyOfRange(keys.bytes(), keys.start(row), keys.start(row) + keys.length(row));
  }

  private static String randomText(SplittableRandom random) {
    int[] points =
        IntStream.range(0, random.nextInt(1, 5))
            .map(
                i ->
                    random.nextInt(9) == 0
                        ? random.nextInt(0x2200)
                        : ALPHABET[random.nextInt(ALPHABET.length)])
            .toArray();
    return new String(points, 0, points.length);
  }
}
