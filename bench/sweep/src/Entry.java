import java.nio.file.Path;
import java.util.Set;

/** Something to time. Each kind turns a snippet into the file that Samovar runs. */
interface Entry {
  Snippet snippet();

  /** The types of step or component that it times, or skips. */
  Set<String> types();

  /**
   * Writes its file into an empty folder, and runs it there. It throws if the run failed, or did
   * not work on that many rows.
   */
  Timing time(int rows, Path folder, Workbench bench) throws Exception;
}
