package samovar.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordsTest {
  @Test
  void readsAndWritesAsALittleEndianBufferDoes() {
    Random random = new Random(1);
    byte[] bytes = new byte[32];
    ByteBuffer buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    for (int at = 0; at <= bytes.length - Long.BYTES; at++) {
      long word = random.nextLong();
      Words.set(bytes, at, word);
      assertThat(List.of(Words.get(bytes, at), buffer.getLong(at))).containsOnly(word);
      Words.setInt(bytes, at + Integer.BYTES, (int) word);
      assertThat(
              List.of(Words.getInt(bytes, at + Integer.BYTES), buffer.getInt(at + Integer.BYTES)))
          .containsOnly((int) word);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "0, 0",
    "3, 0",
    "16, -1",
    "16, 13",
    "16, 2147483647",
    "0, 2147483647",
    "16, -2147483648"
  })
  void touchesNothingOutsideTheArray(int length, int at) {
    byte[] bytes = new byte[length];
    List<Runnable> accesses =
        List.of(
            () -> Words.get(bytes, at),
            () -> Words.set(bytes, at, 1),
            () -> Words.getInt(bytes, at),
            () -> Words.setInt(bytes, at, 1));

    assertThat(accesses)
        .allSatisfy(
            access ->
                assertThatThrownBy(access::run).isInstanceOf(IndexOutOfBoundsException.class));
  }
}
