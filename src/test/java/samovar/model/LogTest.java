package samovar.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LogTest {
  @Test
  void aSecretThatHoldsAnotherIsHiddenWhole() {
    for (int year = 2020; year < 2030; year++) {
      Log log = Log.silent();
      log.hide("sales");
      log.hide("sales-" + year);

      assertThat(log.censor("sales-" + year + " and sales")).isEqualTo("******** and ********");
    }
  }
}
