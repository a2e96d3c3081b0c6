package samovar.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.cli.Options;
import samovar.compare.Case;
import samovar.compare.TestResults;
import samovar.compare.Trial;
import samovar.data.Failure;
import samovar.files.FileChanges;
import samovar.files.FileNames;
import samovar.launch.ExitCode;
import samovar.launch.Host;
import samovar.launch.UsageError;
import samovar.model.Resources;
import samovar.model.Run;

/** {@code samovar test}: runs cases one after the other, each in a process of its own. */
final class TestCommand {
  private final Host host;
  private final CommandWords words;
  private final TestResults results = new TestResults();

  TestCommand(Host host, List<String> given) {
    this.host = host;
    words =
        CommandWords.parse(
            given,
            new Options()
                .addOption(null, "update", false, "")
                .addOption(null, "only", true, "")
                .addOption(null, "junit", true, ""));
    if (words.operands().size() != 1) {
      throw new UsageError("test takes one folder.");
    }
  }

  ExitCode execute() {
    return Attempt.of(host, words, launch -> testAll(launch.run()));
  }

  private ExitCode testAll(Run run) {
    Path top = FileNames.toPath(words.operands().get(0), run);
    String only = words.value("only");
    List<Path> folders =
        Case.foldersUnder(top).stream()
            .filter(folder -> nameOf(folder, top).contains(only))
            .toList();
    if (folders.isEmpty()) {
      throw new Failure(
          "there is no case"
              + (only.isEmpty() ? "" : " with '" + only + "' in its name")
              + " under "
              + top
              + ". A case is a folder with a case.json.");
    }
    for (Path folder : folders) {
      if (!host.cancellation().isCancelled()) {
        test(folder, nameOf(folder, top), run);
      }
    }
    int failed = results.count(TestResults.Verdict.FAILED);
    host.out()
        .println(
            results.count(TestResults.Verdict.PASSED)
                + (words.has("update") ? " recorded, " : " passed, ")
                + failed
                + " failed, "
                + results.count(TestResults.Verdict.SKIPPED)
                + " skipped");
    words
        .values("junit")
        .forEach(file -> FileChanges.write(FileNames.toPath(file, run), results.toXml()));
    return failed == 0 && !host.cancellation().isCancelled() ? ExitCode.SUCCESS : ExitCode.FAILED;
  }

  private static String nameOf(Path folder, Path top) {
    return String.valueOf(folder.equals(top) ? folder.getFileName() : top.relativize(folder));
  }

  private void test(Path folder, String name, Run run) {
    long start = System.nanoTime();
    List<String> reasons;
    TestResults.Verdict verdict = TestResults.Verdict.FAILED;
    try {
      Case subject = Case.read(folder);
      Optional<String> obstacle = subject.obstacle();
      reasons = obstacle.isPresent() ? List.of(obstacle.get()) : problemsOf(subject, run);
      verdict =
          obstacle.isPresent()
              ? TestResults.Verdict.SKIPPED
              : reasons.isEmpty() ? TestResults.Verdict.PASSED : verdict;
    } catch (Failure problem) {
      reasons = List.of(String.valueOf(problem.getMessage()));
    }
    results.add(name, verdict, reasons, System.nanoTime() - start);
    host.out().println(TextTable.inert(verdict.name().toLowerCase(Locale.ROOT) + " " + name));
    reasons.stream()
        .flatMap(String::lines)
        .forEach(line -> host.out().println("  " + TextTable.inert(line)));
  }

  private List<String> problemsOf(Case subject, Run run) {
    try (Resources cleanUp = new Resources()) {
      Path scratch = Files.createTempDirectory("samovar-case");
      cleanUp.own(() -> FileChanges.deleteFolder(scratch));
      Trial trial = new Trial(subject, scratch, new CaseProcess(host, words));
      return words.has("update") ? trial.record(run) : trial.problems();
    } catch (IOException e) {
      throw Failure.cannot("run the case", e);
    }
  }
}
