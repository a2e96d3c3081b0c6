package samovar.server;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Failure;
import samovar.files.FileNames;
import samovar.kettle.FileRepository;
import samovar.launch.Host;
import samovar.launch.Request;
import samovar.model.Run;

/**
 * Turns the parameters of a request into an order for a file under the roots.
 *
 * @param run the server's own, which resolves names, so that a request cannot move a repository
 */
record Orders(Path kettleHome, Run run, ServerOptions options, Roots roots) {
  /** The {@code repository} is a name, or empty. Unknown parameters are for the file. */
  Order of(Kind kind, Call call, String repository) {
    String name = call.required(kind.prefix);
    Map<String, String> values = new HashMap<>(call.parameters());
    values.keySet().removeAll(List.of(kind.prefix, "rep", "user", "pass", "level", "xml"));
    for (String variable : values.keySet()) {
      if (isReserved(variable)) {
        throw new Refusal(
            HttpStatus.BAD_REQUEST_400,
            BadValue.quote(variable) + " is a setting of the server, and not of a request");
      }
    }
    Request request = options.common().plus(values, values, List.of());
    try {
      Path base = repository.isEmpty() ? null : FileRepository.rootOf(repository, kettleHome, run);
      Path file = roots.firstOf(candidates(name, kind, base), name);
      return new Order(kind, file, base, null, Order.levelOf(call.get("level")), request);
    } catch (Failure problem) {
      throw new Refusal(HttpStatus.NOT_FOUND_404, String.valueOf(problem.getMessage()));
    }
  }

  /** These choose jars to load, and files to read. */
  static boolean isReserved(String variable) {
    return variable.startsWith(Host.OWN)
        || variable.startsWith("Internal.")
        || List.of("KETTLE_SHARED_OBJECTS", "KETTLE_JNDI_ROOT", "org.osjava.sj.root")
            .contains(variable);
  }

  /** Without a repository a name is a file's own, or else any root is taken for a repository. */
  private List<Path> candidates(String name, Kind kind, @Nullable Path repository) {
    List<Path> candidates = new ArrayList<>();
    if (repository == null) {
      candidates.add(FileNames.toPath(name, run));
    }
    for (Path folder : repository == null ? roots.folders() : List.of(repository)) {
      candidates.add(FileNames.toPath(folder + "/" + name + kind.extension, run));
      candidates.add(FileNames.toPath(folder + "/" + name, run));
    }
    return candidates;
  }
}
