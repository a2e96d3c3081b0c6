package samovar.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import samovar.compare.Case;
import samovar.files.FileChanges;

/**
 * Damages the samples and the cases in one place, and runs them. Each must work, or fail with a
 * message of its own. For a longer search: {@code -Dmutants=20 -Dseed=2}, which multiplies the
 * counts.
 */
@Timeout(value = 10, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class MutationTest {
  private static final int TIMES = Integer.getInteger("mutants", 1);
  private static final long SEED = Long.getLong("seed", 1);

  @TempDir Path scratch;

  @ParameterizedTest
  @CsvSource({
    "run, .ktr, SETTING, 300",
    "run, .ktr, STRUCTURE, 100",
    "run, .ktr, MASK, 150",
    "run, .ktr, FORMULA, 150",
    "run, .ktr, BYTES, 150",
    "run, .kjb, SETTING, 50",
    "check, .kjb, STRUCTURE, 50",
    "run, .item, SETTING, 25",
    "run, .item, BYTES, 15",
    "check, .item, STRUCTURE, 25"
  })
  void noMutantHangsOrShowsAnException(String command, String type, Mutator.Kind kind, int count)
      throws IOException {
    List<Specimen> specimens =
        specimens(type).stream().filter(specimen -> specimen.hasPlaceFor(kind)).toList();
    Mutator mutator = new Mutator(new Random(SEED));
    // A job or a setting can ask for a loop, a wait or billions of rows. Then it must heed a stop.
    boolean mayBeEndless =
        command.equals("run")
            && (!type.equals(".ktr") || kind == Mutator.Kind.SETTING || kind == Mutator.Kind.BYTES);
    List<String> faults = new ArrayList<>();
    Set<Integer> exitCodes = new HashSet<>();
    for (int done = 0; done < count * TIMES; done++) {
      Specimen.Mutant mutant = mutator.oneOf(specimens).mutant(mutator, kind);
      Path folder = scratch.resolve("mutant");
      Specimen.Verdict verdict = mutant.undergo(command, folder, mayBeEndless ? 2 : 60);
      if (verdict.wasStopped() && !mayBeEndless) {
        faults.add(mutant + ": it hangs");
      }
      verdict.fault().ifPresent(fault -> faults.add(mutant + ": " + fault));
      exitCodes.add(verdict.ended().exitCode());
      FileChanges.deleteFolder(folder);
    }

    assertThat(faults).isEmpty();
    assertThat(exitCodes)
        .as("some mutants work, and some do not")
        .contains(0)
        .hasSizeGreaterThan(1);
  }

  private static List<Specimen> specimens(String type) throws IOException {
    List<Specimen> specimens = new ArrayList<>();
    for (Path folder : Case.foldersUnder(Path.of("conformance"))) {
      Case found = Case.read(folder);
      String main = found.spec().path("run").asText();
      if (main.endsWith(type)
          && Stream.of("needs", "java_options", "seconds").noneMatch(found.spec()::has)) {
        specimens.add(Specimen.in(folder, main));
      }
    }
    Path samples = Path.of("samples-ktr");
    for (String name : new TreeSet<>(List.of(samples.toFile().list()))) {
      if (name.endsWith(type)) {
        specimens.add(
            Specimen.in(samples, name)
                .without(other -> !other.equals(name) && !other.startsWith("data/")));
      }
    }
    return specimens.stream().filter(Specimen::usesOnlyFiles).toList();
  }
}
