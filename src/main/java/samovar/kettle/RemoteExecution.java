package samovar.kettle;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import samovar.data.Failure;
import samovar.files.FileChanges;

/** The settings that Spoon and jobs send to Carte along with a definition. */
public record RemoteExecution(
    Map<String, String> parameters,
    Map<String, String> variables,
    List<String> arguments,
    String level,
    boolean safeMode) {

  /** From a file that holds nothing else, as in an exported package. There may be none. */
  public static RemoteExecution read(Path file) {
    return of(Files.exists(file) ? TagParser.parse(file) : Tag.of("", ""));
  }

  /**
   * From a file that holds the definition too, which is written to {@code target}.
   *
   * @param kind {@code transformation} or {@code job}
   */
  public static RemoteExecution split(Path file, String kind, Path target) {
    Tag root = TagParser.parse(file);
    if (!root.name().equals(kind + "_configuration") || !root.has(kind)) {
      throw new Failure("the upload is no <" + kind + "_configuration> with a <" + kind + ">");
    }
    FileChanges.createFolder(requireNonNull(target.getParent()));
    try (OutputStream definition = Files.newOutputStream(target)) {
      TagWriter.write(root.child(kind), definition);
    } catch (IOException e) {
      throw Failure.cannot("write " + target, e);
    }
    return of(root.child(kind + "_execution_configuration"));
  }

  private static RemoteExecution of(Tag settings) {
    refuseIf(!settings.text("start_copy_name").isEmpty(), "a start at another entry");
    refuseIf(settings.flag("log_file"), "a log file of its own");
    refuseIf(settings.flag("exec_cluster"), "a cluster");
    refuseIf(
        settings.has("result/result-rows/row-data")
            || settings.has("result/result-file/result-file"),
        "the rows or files of a result");
    return new RemoteExecution(
        pairs(settings, "parameters/parameter"),
        pairs(settings, "variables/variable"),
        List.copyOf(pairs(settings, "arguments/argument").values()),
        settings.text("log_level"),
        settings.flag("safe_mode"));
  }

  /** Sorted, since the names of arguments are their numbers. */
  private static Map<String, String> pairs(Tag settings, String path) {
    Map<String, String> pairs = new TreeMap<>();
    settings.all(path).forEach(pair -> pairs.put(pair.text("name"), pair.text("value")));
    return pairs;
  }

  private static void refuseIf(boolean asked, String what) {
    if (asked) {
      throw new Failure("an uploaded run with " + what + " is not supported");
    }
  }
}
