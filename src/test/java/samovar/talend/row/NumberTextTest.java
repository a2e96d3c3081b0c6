package samovar.talend.row;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class NumberTextTest {
  @Test
  void printsAsJavaDoes() {
    Random random = new Random(1);
    DoubleStream decimals =
        DoubleStream.generate(
            () ->
                (double) (random.nextLong() >> random.nextInt(20, 64))
                    / Math.pow(10, random.nextInt(6)));
    DoubleStream edges =
        DoubleStream.of(
            0, -0.0, 1e-3, 2e-3, 9e-4, 1e7, 9_999_999.9999, Double.NaN, Double.NEGATIVE_INFINITY);

    assertThat(
            DoubleStream.concat(edges, decimals.limit(1_000_000))
                .filter(value -> !NumberText.of((Object) value).equals(Double.toString(value))))
        .isEmpty();
  }
}
