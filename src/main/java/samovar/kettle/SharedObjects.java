package samovar.kettle;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.files.FileNames;
import samovar.model.Run;
import samovar.model.Variables;

/**
 * Finds the connections that a file shares with others: its repository's, then those of {@code
 * shared.xml}.
 */
public final class SharedObjects {
  private final Path kettleHome;
  private final Run run;

  private final @Nullable Path repository;

  public SharedObjects(Path kettleHome, @Nullable Path repository, Run run) {
    this.repository = repository;
    this.kettleHome = kettleHome;
    this.run = run;
  }

  Run run() {
    return run;
  }

  /** Those of the run, which alone are known when a file is read. */
  Variables variables() {
    return run.variables();
  }

  Metastore metastore() {
    String folder = requireNonNullElse(run.variables().get("PENTAHO_METASTORE_FOLDER"), "");
    Path root = folder.isEmpty() ? kettleHome.resolve(".pentaho") : FileNames.toPath(folder, run);
    return new Metastore(root.resolve("metastore"));
  }

  List<Tag> connections(KettleFile file) {
    List<Tag> all =
        new ArrayList<>(repository == null ? List.of() : FileRepository.connections(repository));
    all.addAll(inSharedFile(file));
    return all;
  }

  /** As in Kettle, there are none if the file of shared objects is missing. */
  private List<Tag> inSharedFile(KettleFile file) {
    Variables variables = run.variables().child();
    for (String name : List.of("Entry.Current", "Transformation.Filename", "Job.Filename")) {
      variables.set("Internal." + name + ".Directory", String.valueOf(file.path().getParent()));
    }
    String setting = requireNonNullElse(variables.get("KETTLE_SHARED_OBJECTS"), "");
    String name =
        file.root()
            .text("info/shared_objects_file", file.root().text("shared_objects_file", setting));
    Path path;
    try {
      path =
          name.isBlank()
              ? kettleHome.resolve(".kettle/shared.xml")
              : FileNames.toPath(variables.resolve(name), run);
    } catch (Failure elsewhere) {
      return List.of(); // Such as a folder on the author's Windows machine.
    }
    return Files.isRegularFile(path) ? TagParser.parse(path).all("connection") : List.of();
  }
}
