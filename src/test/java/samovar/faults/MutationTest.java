package samovar.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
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

  // They are named, so that no mutant is made of a file for a new kind of server.
  private static final List<String> SUITES =
      List.of(
          "core",
          "files",
          "jobs",
          "rows",
          "safety",
          "scripts",
          "talend",
          "talend-files",
          "talend-more",
          "talend-seeds");
  private static final List<String> SAMPLES =
      List.of(
          "tour", "cleanse-text", "error-hop", "formulas-and-java", "merge-join", "top-products");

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
    // A Talend job is compiled first, and the compiler cannot be stopped.
    int seconds = mayBeEndless && !type.equals(".item") ? 3 : 30;
    List<String> faults = new ArrayList<>();
    Set<Integer> exitCodes = new HashSet<>();
    for (int done = 0; done < count * TIMES; done++) {
      Specimen.Mutant mutant = mutator.oneOf(specimens).mutant(mutator, kind);
      Path folder = scratch.resolve("mutant");
      Specimen.Verdict verdict = mutant.undergo(command, folder, seconds);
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

  /** What longer searches have found. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          files/excel-input-xls-formulas | <startrow>0 | <startrow>2147483647 | Finished
          files/fixed-input-encoding | <width>5 | <width>2147483647 | longer than 64 MB
          files/excel-writer-append-and-push-xls | <appendEmpty>1 | <appendEmpty>2147483647 | below the sheet's last row
          talend-seeds/unite | mergeOrder="1 | mergeOrder="x | not a whole number
          talend-seeds/map-var-lag | name="note_upper | name=" | cannot be the name of a column
          talend-files/xml-input | &quot;ISO-8859-15&quot; | null | ENCODING is null
          talend-seeds/java-row | value="11" | value="null" | row1.client is null, where a value is needed
          talend-seeds/java-row | client * 2 | client / 0 | division by zero
          talend-seeds/java-row | input_row.client * 2 | (int) globalMap.get(jobName) | the result of get() is null
          talend-seeds/java-row | input_row.client * 2 | (int) (Object) jobName | the type String is used as one of the type Integer
          talend-seeds/java-row | input_row.client * 2 | Integer.valueOf(input_row.name) | Ana' is not a number
          talend-seeds/java-row | toUpperCase() | trim() + new int[2147483647] | cannot have that length
          talend-seeds/java-row | toUpperCase() | substring(9) | a position is outside its text
          talend-seeds/filter-row-and-reject | value="100" | value="(Integer) null" | a value is compared with null
          talend-seeds/filter-row-and-reject | value="100" | value="jobName" | column 'sales': 'main' does not fit the type Integer
          talend-more/memorize-rows | COUNT" value="2 | COUNT" value="2147483647 | ROW_COUNT is 2147483647
          talend-more/positional | SIZE" value="4 | SIZE" value="2147483647 | SIZE is 2147483647
          """)
  void aKnownMutant(String name, String old, String inserted, String said) throws IOException {
    Path folder = Path.of("conformance", name);
    Specimen specimen = Specimen.in(folder, Case.read(folder).spec().path("run").asText());
    int at = specimen.files().get(specimen.main()).indexOf(old);
    Mutator.Edit edit = new Mutator.Edit(at, at + old.length(), inserted);

    Specimen.Verdict verdict =
        new Specimen.Mutant(specimen, specimen.main(), edit).undergo("run", scratch, 60);

    assertThat(verdict.fault()).isEmpty();
    assertThat(verdict.ended().log()).contains(said);
  }

  private static List<Specimen> specimens(String type) throws IOException {
    List<Specimen> specimens = new ArrayList<>();
    for (Path folder :
        SUITES.stream()
            .flatMap(suite -> Case.foldersUnder(Path.of("conformance", suite)).stream())
            .toList()) {
      Case found = Case.read(folder);
      String main = found.spec().path("run").asText();
      if (main.endsWith(type)
          && Stream.of("needs", "java_options", "seconds").noneMatch(found.spec()::has)) {
        specimens.add(Specimen.in(folder, main));
      }
    }
    for (String sample : type.equals(".ktr") ? SAMPLES : List.<String>of()) {
      String main = sample + type;
      specimens.add(
          Specimen.in(Path.of("samples-ktr"), main)
              .without(name -> !name.equals(main) && !name.startsWith("data/")));
    }
    return specimens.stream().filter(Specimen::usesOnlyFiles).toList();
  }
}
