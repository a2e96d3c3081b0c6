package samovar.data.convert;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.text.ParsePosition;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import samovar.data.ByteSink;
import samovar.data.Format;
import samovar.data.TextColumn;

/** The tuned paths give what {@link DecimalFormat} gives, for every value that they take. */
class NumberMaskTest {
  private static final int VALUES = 20_000;

  static List<String> masks() {
    return List.of(
        "",
        "#",
        "0",
        "#.#",
        "#.##",
        "0.00",
        "#,##0.00",
        "#,###",
        "000000",
        ".00",
        "0.",
        "#;(#)",
        "0.0%",
        "#.##‰",
        " 00000.00;-00000.00",
        "#,####.0",
        "'No. '0' €'",
        "0.00000000000000000",
        Format.INTEGER_MASK,
        Format.NUMBER_MASK,
        Format.BIG_NUMBER_MASK);
  }

  @ParameterizedTest
  @MethodSource("masks")
  void printsAsJavaText(String pattern) {
    SplittableRandom random = new SplittableRandom(pattern.hashCode());
    NumberMask mask = new NumberMask(pattern, Format.UNSET, Locale.US, NumberMask.AS_MASKED);
    DecimalLayout layout = mask.layout();
    int taken = 0;
    for (int i = 0; i < VALUES; i++) {
      long whole = random.nextLong() >> random.nextInt(64);
      BigDecimal decimal = BigDecimal.valueOf(whole, random.nextInt(-2, 14));
      double real = randomDouble(random, decimal);
      taken += checkPrinted(sink -> layout.print(whole, sink), mask, whole);
      taken += checkPrinted(sink -> layout.print(real, sink), mask, real);
      taken += checkPrinted(sink -> layout.print(decimal, sink), mask, decimal);
    }
    assertThat(taken).isGreaterThan(VALUES / 2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"''|.|,", "0.00|.|,", "#,##0.00|,|.", "#,##0.00|,|,", "#|,|' '"})
  void parsesAsJavaText(String pattern, String decimal, String grouping) {
    SplittableRandom random = new SplittableRandom(1);
    NumberMask mask =
        new NumberMask(
            pattern,
            Format.UNSET.withSymbols(decimal, grouping, ""),
            Locale.US,
            NumberMask.AS_MASKED);
    PlainDecimals plain = mask.plainDecimals();
    int taken = 0;
    for (int i = 0; i < 5 * VALUES; i++) {
      String text = randomText(random);
      byte[] bytes = ("7" + text + "7".repeat(random.nextInt(9))).getBytes(UTF_8);
      int length = text.getBytes(UTF_8).length;
      long whole = plain.parseLong(bytes, 1, length);
      if (whole != PlainDecimals.NOT_PLAIN) {
        assertThat(whole).as(text).isEqualTo(parseWhole(mask, text, false).longValue());
      }
      double real = plain.parseDouble(bytes, 1, length);
      if (!Double.isNaN(real)) {
        assertThat(Double.valueOf(real))
            .as(text)
            .isEqualTo(Double.valueOf(parseWhole(mask, text, false).doubleValue()));
        assertThat(plain.parseDecimal(bytes, 1, length))
            .as(text)
            .isEqualTo(parseWhole(mask, text, true));
        taken++;
      }
    }
    assertThat(taken).isGreaterThan(VALUES);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {" 000;-000", "$#,##0.00;($#,##0.00)", "0.0 €", "0;0-", "+0;-0", "0 C;0 CR"})
  void parsesAffixesAsJavaText(String pattern) {
    SplittableRandom random = new SplittableRandom(1);
    NumberMask mask = new NumberMask(pattern, Format.UNSET, Locale.US, NumberMask.AS_MASKED);
    TextColumn.Builder texts = new TextColumn.Builder(VALUES, 0);
    for (int i = 0; i < VALUES; i++) {
      StringBuilder text = new StringBuilder(mask.print(random.nextInt(-99_999, 99_999) / 10.0));
      int at = random.nextInt(text.length());
      String other = String.valueOf("0.,- $()€CR+E".charAt(random.nextInt(13)));
      texts.add((i % 2 == 0 ? text : text.replace(at, at + random.nextInt(2), other)).toString());
    }
    TextColumn column = texts.build();
    TextColumn bare = mask.withoutAffixes(column);
    int taken = 0;
    for (int row = 0; row < VALUES; row++) {
      String text = column.getOrEmpty(row);
      BigDecimal value =
          mask.plainDecimals().parseDecimal(bare.bytes(), bare.start(row), bare.length(row));
      if (value != null) {
        assertThat(value).as(text).isEqualTo(parseWhole(mask, text, true));
        taken++;
      }
    }
    assertThat(taken).isGreaterThan(VALUES / 2);
  }

  private static Number parseWhole(NumberMask mask, String text, boolean exact) {
    ParsePosition end = new ParsePosition(0);
    Number number = mask.parse(text, end, exact);
    assertThat(end.getIndex()).as(text).isEqualTo(text.length());
    assertThat(mask.hasStrayGrouping(text, text.length())).as(text).isFalse();
    return number;
  }

  private static int checkPrinted(Predicate<ByteSink> print, NumberMask mask, Number value) {
    ByteSink sink = new ByteSink(0);
    boolean taken = print.test(sink);
    assertThat(new String(sink.toByteArray(), UTF_8))
        .as("%s", value)
        .isEqualTo(taken ? mask.printUntuned(value) : "");
    return taken ? 1 : 0;
  }

  private static double randomDouble(SplittableRandom random, BigDecimal decimal) {
    return switch (random.nextInt(6)) {
      case 0 -> Double.longBitsToDouble(random.nextLong());
      case 1 -> random.nextInt(-4000, 4000) / 16.0;
      case 2 -> (10L * random.nextInt(-2000, 2000) + 5) / Math.pow(10, random.nextInt(12));
      case 3 -> random.nextInt(100_000) / 100.0 * random.nextInt(-20, 20);
      case 4 -> Math.scalb(random.nextDouble(), random.nextInt(-60, 60));
      default -> decimal.doubleValue();
    };
  }

  private static String randomText(SplittableRandom random) {
    StringBuilder text = new StringBuilder(random.nextInt(4) == 0 ? "-" : "");
    for (int left = random.nextInt(random.nextBoolean() ? 9 : 22); left > 0; left--) {
      String choices = random.nextInt(7) == 0 ? "..,,- E:/é" : "00123456789";
      text.append(choices.charAt(random.nextInt(choices.length())));
    }
    return text.toString();
  }
}
