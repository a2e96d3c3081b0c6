package samovar.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import samovar.data.BadValue;
import samovar.files.FileChanges;
import samovar.files.FileList;
import samovar.files.InputFile;
import samovar.model.Run;

/** One run of a {@link Case} in a scratch copy of it, and what that has left. */
public final class Trial {
  private static final String STDOUT = "stdout.txt";
  private static final int LOG_LINES_SHOWN = 5;

  /** What a command has left behind. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Ended(int exitCode, byte[] out, String log) {}

  /** Runs {@code samovar} with these words. It throws a {@link Failure} when the time is up. */
  public interface Runner {
    Ended run(Case subject, List<String> words, Path workingDirectory) throws IOException;
  }

  private final Case subject;
  private final Ended ended;

  /** Both are by their names under {@code expected}. */
  private final Map<String, Path> expected;

  private final Map<String, Path> actual;

  /** The scratch folder is empty, and must outlast this. */
  public Trial(Case subject, Path scratch, Runner runner) throws IOException {
    this.subject = subject;
    expected = filesUnder(subject.expected(), subject.expected());
    Path work = scratch.resolve("work");
    copyInputs(work);
    ended = runner.run(subject, subject.commandLine(rowFiles(scratch)), work);
    actual = filesUnder(work.resolve("out"), work);
    actual.putAll(filesUnder(scratch.resolve("rows"), scratch));
    if (expected.containsKey(STDOUT)
        || (expected.isEmpty() && subject.isTalend() && ended.out().length > 0)) {
      actual.put(STDOUT, Files.write(scratch.resolve(STDOUT), ended.out()));
    }
  }

  /** All that is not as expected. */
  public List<String> problems() throws IOException {
    List<String> problems = new ArrayList<>(problemsOfEnding());
    for (Map.Entry<String, Path> file : expected.entrySet()) {
      String name = file.getKey();
      Path found = actual.get(name);
      if (found == null) {
        problems.add(name + " is missing");
      } else {
        difference(name, file.getValue(), found).ifPresent(how -> problems.add(name + ", " + how));
      }
    }
    for (String name : actual.keySet()) {
      if (subject.mustSucceed()
          && !expected.containsKey(name)
          && !subject.ignores(name)
          && !name.equals(STDOUT)) {
        problems.add(name + " is not expected");
      }
    }
    return problems;
  }

  /** Makes the outputs the expected ones, unless the run has ended wrongly. Returns how it has. */
  public List<String> record(Run run) {
    List<String> problems = problemsOfEnding();
    if (problems.isEmpty()) {
      actual.keySet().removeIf(subject::ignores);
      actual.forEach(
          (name, file) ->
              FileChanges.copy(InputFile.of(file), subject.expected().resolve(name), true, run));
      expected.keySet().removeAll(actual.keySet());
      expected.values().forEach(file -> FileChanges.delete(InputFile.of(file)));
    }
    return problems;
  }

  private List<String> problemsOfEnding() {
    List<String> problems = new ArrayList<>();
    if (!subject.allows(ended.exitCode())) {
      List<String> errors =
          ended
              .log()
              .lines()
              .dropWhile(line -> !line.contains("ERROR"))
              .limit(LOG_LINES_SHOWN)
              .toList();
      problems.add(
          ("the exit code is " + ended.exitCode() + "\n" + String.join("\n", errors)).strip());
    }
    for (String words : subject.texts("message")) {
      if (!ended.log().toLowerCase(Locale.ROOT).contains(words.toLowerCase(Locale.ROOT))) {
        problems.add("the log does not say '" + words + "'");
      }
    }
    return problems;
  }

  private Optional<String> difference(String name, Path wanted, Path found) throws IOException {
    if (Files.mismatch(wanted, found) < 0) {
      return Optional.empty();
    }
    List<String> expectedLines = linesOf(name, wanted);
    List<String> actualLines = linesOf(name, found);
    int at = Arrays.mismatch(expectedLines.toArray(), actualLines.toArray());
    if (at < 0) {
      return Optional.empty();
    }
    return Optional.of(
        "line "
            + (at + 1)
            + ": expected "
            + show(expectedLines, at)
            + ", found "
            + show(actualLines, at));
  }

  /** A character for each byte, so that any file can be compared. */
  private List<String> linesOf(String name, Path file) throws IOException {
    List<String> lines = new ArrayList<>();
    if (name.startsWith("rows/")) {
      RowsText.comparable(file)
          .forEach(row -> lines.add(new String(row.getBytes(UTF_8), ISO_8859_1)));
    } else {
      lines.addAll(List.of(Files.readString(file, ISO_8859_1).split("(?<=\n)", -1)));
    }
    if (subject.texts("unordered").contains(name)) {
      Collections.sort(lines);
    }
    return lines;
  }

  private static String show(List<String> lines, int at) {
    return at >= lines.size() || lines.get(at).isEmpty()
        ? "no more"
        : BadValue.quote(new String(lines.get(at).getBytes(ISO_8859_1), UTF_8));
  }

  /** The steps whose rows are expected, and those that the case asks to record. */
  private Map<String, Path> rowFiles(Path scratch) {
    Map<String, Path> files = new LinkedHashMap<>();
    expected.forEach(
        (name, file) -> {
          if (name.startsWith("rows/")) {
            files.put(RowsText.stepOf(file), scratch.resolve(name));
          }
        });
    for (String step : subject.recordedSteps()) {
      for (int number = 1; !files.containsKey(step); number++) {
        Path free = scratch.resolve("rows/" + number + ".jsonl");
        if (!files.containsValue(free)) {
          files.put(step, free);
        }
      }
    }
    return files;
  }

  private void copyInputs(Path work) throws IOException {
    Path folder = subject.folder();
    Files.createDirectories(work.resolve("out"));
    for (InputFile file :
        FileList.search(
            InputFile.of(folder), true, found -> !found.path().startsWith(subject.expected()))) {
      Path copy = work.resolve(folder.relativize(file.path()));
      if (file.isFolder()) {
        Files.createDirectories(copy);
      } else {
        Files.copy(file.path(), copy);
      }
    }
  }

  private static Map<String, Path> filesUnder(Path top, Path base) throws IOException {
    Map<String, Path> found = new TreeMap<>();
    if (Files.isDirectory(top)) {
      try (Stream<Path> files = Files.walk(top)) {
        files
            .filter(Files::isRegularFile)
            .forEach(file -> found.put(base.relativize(file).toString().replace('\\', '/'), file));
      }
    }
    return found;
  }
}
