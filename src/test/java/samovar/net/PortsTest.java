package samovar.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import samovar.data.Failure;

class PortsTest {
  @ParameterizedTest
  @CsvSource({"'', 21", "0, 21", "' 2121 ', 2121", "65535, 65535"})
  void readsAPort(String text, int port) {
    assertThat(Ports.parse(text, 21, "ftp.example")).isEqualTo(port);
  }

  @ParameterizedTest
  @ValueSource(strings = {"65536", "-1", "${PORT}", "12345678901"})
  void refusesAnyOtherText(String text) {
    assertThatThrownBy(() -> Ports.parse(text, 21, "ftp.example"))
        .isInstanceOf(Failure.class)
        .hasMessageContainingAll("ftp.example", text);
  }
}
