package samovar.talend.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import samovar.data.Failure;
import samovar.files.FileTrees;
import samovar.files.InputFile;
import samovar.files.text.WholeText;

/**
 * The folder tree that a job lies in: a project of Studio, an export, or the {@code items} of a
 * built job. For any thread.
 */
public final class Project {
  private static final String BUILT_ITEMS = "items";

  private final Path root;
  private final Map<Path, List<ItemName>> listed = new ConcurrentHashMap<>();

  public Project(Path root) {
    this.root = root;
  }

  /** The folder above {@code process}; for a job that lies in none, its own folder. */
  public static Path rootOf(Path job) {
    for (Path folder = job.getParent(); folder != null; folder = folder.getParent()) {
      if (folder.endsWith("process") && folder.getParent() != null) {
        return folder.getParent();
      }
    }
    return requireNonNull(job.getParent());
  }

  /** The main job in the folder that Studio's "Build job" makes, or in the one within that. */
  public static Path mainJobOf(Path folder) {
    Path info = folder.resolve("jobInfo.properties");
    String name =
        Files.exists(info)
            ? read(info).getOrDefault("job", "")
            : String.valueOf(folder.getFileName());
    return new Project(folder)
        .findJob(name, "", "")
        .orElseThrow(
            () ->
                new Failure(
                    folder
                        + " is a folder, and holds no .item file of a job '"
                        + name
                        + "'. Build the job with its items, or name a file."));
  }

  public String name() {
    return String.valueOf(root.getFileName()).toUpperCase(Locale.ROOT);
  }

  /** By its id or else its name, in this version or, for an empty one, the highest. */
  public Optional<Path> findJob(String name, String id, String version) {
    Path jobs = Files.isDirectory(root.resolve("process")) ? root.resolve("process") : root;
    List<ItemName> all =
        itemsIn(jobs).stream()
            .filter(
                item ->
                    version.isEmpty() || item.version().isEmpty() || item.version().equals(version))
            .toList();
    List<ItemName> named = all.stream().filter(item -> item.name().equals(name)).toList();
    String bareId = id.substring(id.indexOf(':') + 1);
    return highest(named, item -> hasId(item, bareId))
        .or(() -> highest(all, item -> hasId(item, bareId)))
        .or(() -> highest(named, item -> true));
  }

  /** The source files of the project's own routines, by the names of their classes. */
  public SortedMap<String, Path> routines() {
    return latestIn(root.resolve("code/routines"));
  }

  public SortedMap<String, Path> joblets() {
    return latestIn(root.resolve("joblets"));
  }

  /** Those in the project's {@code lib} and {@code libs}, and in the {@code lib} of a built job. */
  public List<Path> jars() {
    List<Path> jars = new ArrayList<>(filesIn(root.resolve("lib"), ".jar"));
    jars.addAll(filesIn(root.resolve("libs"), ".jar"));
    builtFolder().ifPresent(built -> jars.addAll(filesIn(built.resolveSibling("lib"), ".jar")));
    return jars;
  }

  /**
   * The values in the {@code contexts/NAME.properties} that a built job has for one of its jobs.
   */
  public Map<String, String> deployedContext(ItemName job, String context) {
    String jobFolder =
        (job.name() + "_" + job.version().replace('.', '_')).toLowerCase(Locale.ROOT);
    return builtFolder()
        .map(
            built ->
                built
                    .resolve(name().toLowerCase(Locale.ROOT))
                    .resolve(jobFolder)
                    .resolve("contexts")
                    .resolve(context + ".properties"))
        .filter(Files::exists)
        .map(Project::read)
        .orElse(Map.of());
  }

  private SortedMap<String, Path> latestIn(Path folder) {
    SortedMap<String, Path> files = new TreeMap<>();
    itemsIn(folder).stream()
        .filter(item -> !item.file().startsWith(folder.resolve("system")))
        .sorted(ItemName.BY_VERSION)
        .forEach(item -> files.put(item.name(), item.file()));
    return files;
  }

  private Optional<Path> builtFolder() {
    return Optional.ofNullable(root.getParent())
        .filter(items -> items.endsWith(BUILT_ITEMS))
        .map(Path::getParent);
  }

  private static Optional<Path> highest(List<ItemName> items, Predicate<ItemName> test) {
    return items.stream().filter(test).max(ItemName.BY_VERSION).map(ItemName::file);
  }

  private static boolean hasId(ItemName item, String id) {
    return !id.isEmpty()
        && Files.exists(item.properties())
        && new String(WholeText.bytesOf(InputFile.of(item.properties())), UTF_8)
            .contains(" id=\"" + id + "\"");
  }

  private List<ItemName> itemsIn(Path folder) {
    return listed.computeIfAbsent(
        folder, unused -> filesIn(folder, ".item").stream().map(ItemName::of).toList());
  }

  private static List<Path> filesIn(Path folder, String extension) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try {
      List<Path> all =
          FileTrees.filesIn(
              folder,
              (file, problem) -> {
                throw Failure.cannot("list " + folder, problem);
              });
      return all.stream().filter(file -> file.toString().endsWith(extension)).toList();
    } catch (IOException e) {
      throw Failure.cannot("list " + folder, e);
    }
  }

  private static Map<String, String> read(Path file) {
    Properties properties = new Properties();
    try (InputStream stream = Files.newInputStream(file)) {
      properties.load(stream);
    } catch (IOException e) {
      throw Failure.cannot("read " + file, e);
    }
    Map<String, String> values = new TreeMap<>();
    properties
        .stringPropertyNames()
        .forEach(name -> values.put(name, properties.getProperty(name)));
    return values;
  }
}
