package samovar.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(value = 5, unit = TimeUnit.MINUTES) // The first run may build.
class CompletionTest {
  private static final String BASH =
      """
      . packaging/completion/samovar.sh
      COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
      _samovar
      echo "${COMPREPLY[@]}"
      """;

  /** Without a terminal, zsh's own functions have stand-ins. */
  private static final String ZSH =
      """
      compdef() { :; }
      compadd() { shift; echo ${(M)@:#$words[CURRENT]*}; }
      _files() { :; }
      . packaging/completion/samovar.sh
      words=("$@") CURRENT=$#
      _samovar
      """;

  @ParameterizedTest
  @CsvSource({
    "bash, pr, preview",
    "bash, ki, kitchen",
    "bash, run a.ktr --ma, --map-path --master",
    "bash, diff --any, --any-order",
    "bash, run --any, ''",
    "bash, run a.k, ''",
    "zsh, gr, graph",
    "zsh, test --ju, --junit",
    "zsh, run a.k, ''"
  })
  void offers(String shell, String typed, String expected) throws Exception {
    List<String> command =
        new ArrayList<>(List.of(shell, "-c", shell.equals("zsh") ? ZSH : BASH, shell, "./samovar"));
    command.addAll(List.of(typed.split(" ", -1)));
    Process process;
    try {
      process = new ProcessBuilder(command).redirectErrorStream(true).start();
    } catch (IOException e) {
      process = abort("there is no " + shell);
    }

    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8).strip())
        .isEqualTo(expected);
  }
}
