package samovar.faults;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import samovar.Command;
import samovar.parallel.Cancellation;

/**
 * A file to run, with the files around it.
 *
 * @param files by their names, with a character for each byte
 */
record Specimen(Path origin, String main, Map<String, String> files) {

  private static final Pattern DEFINITION = Pattern.compile(".*\\.(ktr|kjb|item)");

  /** What could lead out of the scratch folder, whatever file names are mapped to. */
  private static final Pattern REACHES_OUT =
      Pattern.compile(
          "<connection>|<server|<host|<url|\"(HOST|PORT|URL|URI|DBNAME)\"|JDBC|(http|ftp)s?://(?!www\\.)"
              + "|SHELL|ExecProcess|execProcess|tSystem|java\\.(io|nio|net)|Runtime|System\\.exit|\\.\\./");

  /** One damaged file among the others. */
  record Mutant(Specimen of, String file, Mutator.Edit edit) {
    @Override
    public String toString() {
      return of.origin().resolve(file) + ", " + edit.describe(of.files().get(file));
    }

    /** Gives the command the main file, and stops it after so many seconds. */
    Verdict undergo(String command, Path scratch, int seconds, String... options)
        throws IOException {
      for (Map.Entry<String, String> entry : of.files().entrySet()) {
        String text = entry.getValue();
        Path copy = scratch.resolve(entry.getKey());
        Files.createDirectories(copy.getParent());
        Files.writeString(
            copy, entry.getKey().equals(file) ? edit.applyTo(text) : text, ISO_8859_1);
      }
      Files.createDirectories(scratch.resolve("out"));
      List<String> words = new ArrayList<>(List.of(command, of.main()));
      // A damaged name may start at the root, which is therefore the scratch folder too.
      words.addAll(List.of("--map-path", "/=" + scratch, "--map-path", scratch + "=" + scratch));
      words.addAll(List.of(options));
      Cancellation cancellation = new Cancellation();
      CompletableFuture.delayedExecutor(seconds, TimeUnit.SECONDS).execute(cancellation::cancel);
      Command.Ended ended = Command.in(scratch).execute(cancellation, words.toArray(String[]::new));
      return new Verdict(ended, cancellation.isCancelled());
    }
  }

  /** How a mutant ended. */
  record Verdict(Command.Ended ended, boolean wasStopped) {
    private static final Pattern FAULT =
        Pattern.compile(
            "\\wException\\b|\\.[A-Z]\\w+Error\\b|This is a bug|\\tat |out of memory|left behind");

    /** What users' code has thrown or has quoted, at its place. */
    private static final Pattern USERS_OWN =
        Pattern.compile("(failed at line|\\.item, \\w+, .*\\bthrow new |does not compile).*");

    /** A Talend job may print the text of a reject or of tLogCatcher, which is Talend's. */
    private static final Pattern TALENDS_OWN = Pattern.compile("(Details: |Java Exception).*");

    /** The first line that shows an exception, or a thread that would not stop. */
    Optional<String> fault() {
      return (ended.log() + TALENDS_OWN.matcher(ended.out()).replaceAll(""))
          .lines()
          .filter(line -> FAULT.matcher(USERS_OWN.matcher(line).replaceAll("")).find())
          .findFirst();
    }
  }

  static Specimen in(Path folder, String main) throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.filter(Files::isRegularFile).toList()) {
        String name = folder.relativize(path).toString();
        if (!name.startsWith("expected/") && !name.equals("case.json")) {
          files.put(name, Files.readString(path, ISO_8859_1));
        }
      }
    }
    return new Specimen(folder, main, files);
  }

  boolean usesOnlyFiles() {
    return files.values().stream().noneMatch(REACHES_OUT.asPredicate());
  }

  Specimen without(Predicate<String> unwanted) {
    Map<String, String> kept = new TreeMap<>(files);
    kept.keySet().removeIf(unwanted);
    return new Specimen(origin, main, kept);
  }

  boolean hasPlaceFor(Mutator.Kind kind) {
    return !filesFor(kind).isEmpty();
  }

  Mutant mutant(Mutator mutator, Mutator.Kind kind) {
    String name = mutator.oneOf(filesFor(kind));
    return new Mutant(this, name, mutator.edit(files.get(name), kind));
  }

  private List<String> filesFor(Mutator.Kind kind) {
    return files.keySet().stream()
        .filter(
            name ->
                kind == Mutator.Kind.BYTES
                    || (DEFINITION.matcher(name).matches()
                        && kind.place.matcher(files.get(name)).find()))
        .toList();
  }
}
