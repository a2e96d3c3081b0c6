import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Something to time. Each kind turns a snippet into the file that Samovar runs. */
interface Entry {
  Snippet snippet();

  /** The types of step or component that it times, or skips. */
  default Set<String> types() {
    return Stream.concat(
            snippet().lines().stream().map(line -> line.split(" ")[0]),
            Stream.of(snippet().option("inside", "").split(" ")).filter(type -> !type.isEmpty()))
        .collect(Collectors.toSet());
  }

  /**
   * Writes its file into an empty folder, and runs it there. It throws if the run failed, or did
   * not work on that many rows.
   */
  Timing time(int rows, Path folder, Workbench bench) throws Exception;
}
