package samovar.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import samovar.Command;
import samovar.compare.Case;
import samovar.compare.Trial;
import samovar.model.Run;

/** Runs every case under {@code conformance/}, or those whose path holds {@code -Dcase=TEXT}. */
class ConformanceTest {
  private static final Path CASES = Path.of("conformance");
  private static final Pattern LOCALE =
      Pattern.compile("user.language=(\\w+).*user.country=(\\w+)");

  @TempDir Path scratch;

  /** Surefire gives only the number of skipped tests. */
  @AfterAll
  static void sayWhatWasSkipped() {
    cases()
        .flatMap(found -> found.obstacle().stream())
        .collect(Collectors.groupingBy(reason -> reason, Collectors.counting()))
        .forEach((reason, count) -> System.out.println("Skipped " + count + " cases: " + reason));
  }

  @TestFactory
  Stream<DynamicTest> atNormalSizes() {
    return cases()
        .map(
            found ->
                test(
                    found,
                    isAboutMemory(found)
                        ? new Run.Sizes(4096, 4, 64 << 20)
                        : Run.Sizes.standard()));
  }

  @TestFactory
  Stream<DynamicTest> atTinySizes() {
    return cases().filter(found -> !isAboutMemory(found)).map(found -> test(found, Command.TINY));
  }

  private DynamicTest test(Case found, Run.Sizes sizes) {
    return DynamicTest.dynamicTest(
        CASES.relativize(found.folder()).toString(),
        () -> {
          found.obstacle().ifPresent(Assumptions::abort);
          Trial trial =
              new Trial(
                  found,
                  Files.createTempDirectory(scratch, "case"),
                  (subject, words, folder) -> runInProcess(subject, words, folder, sizes));
          assertThat(trial.problems()).as(found.folder().toString()).isEmpty();
        });
  }

  private static Trial.Ended runInProcess(
      Case found, List<String> words, Path folder, Run.Sizes sizes) {
    Matcher set = LOCALE.matcher(found.javaOptions());
    Locale locale =
        set.find() ? Locale.forLanguageTag(set.group(1) + "-" + set.group(2)) : Locale.US;
    Command command =
        new Command(folder, sizes, locale, TimeZone.getTimeZone(found.timeZone()), Map.of());
    Command.Ended ended =
        assertTimeoutPreemptively(
            found.allowedTime(),
            () -> command.execute(words.toArray(String[]::new)),
            found.folder()::toString);
    return new Trial.Ended(ended.exitCode(), ended.out().getBytes(UTF_8), ended.log());
  }

  /** Such a case limits the heap; in this process it gets a budget of the same order. */
  private static boolean isAboutMemory(Case found) {
    return found.javaOptions().contains("-Xmx");
  }

  private static Stream<Case> cases() {
    return Case.foldersUnder(CASES).stream()
        .filter(folder -> folder.toString().contains(System.getProperty("case", "")))
        .map(Case::read);
  }
}
