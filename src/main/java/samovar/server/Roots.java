package samovar.server;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Failure;
import samovar.model.Definition;
import samovar.model.Diagram;
import samovar.model.Loader;

/** The folders whose files may run. Neither dots nor links lead out of them. */
record Roots(List<Path> folders) {
  static Roots of(List<Path> given) {
    List<Path> folders = new ArrayList<>();
    for (Path folder : given) {
      folders.add(
          real(folder)
              .filter(Files::isDirectory)
              .orElseThrow(() -> new Failure("the root " + folder + " is no folder")));
    }
    return new Roots(folders);
  }

  Roots plus(@Nullable Path folder) {
    return folder == null
        ? this
        : new Roots(Stream.concat(folders.stream(), real(folder).stream()).toList());
  }

  /** The first that may run. The answer does not tell whether a file outside the roots exists. */
  Path firstOf(List<Path> candidates, String name) {
    return candidates.stream()
        .filter(this::hold)
        .findFirst()
        .orElseThrow(
            () ->
                new Refusal(
                    HttpStatus.NOT_FOUND_404,
                    "there is no " + BadValue.quote(name) + " under the server's roots"));
  }

  /** For the files that a run calls, whose names its parameters may choose. */
  Loader guarding(Loader loader) {
    return new Loader() {
      @Override
      public Definition load(Path file) {
        return loader.load(firstOf(List.of(file), file.toString()));
      }

      @Override
      public Diagram diagramOf(Path file) {
        return loader.diagramOf(file);
      }
    };
  }

  private boolean hold(Path file) {
    return real(file).filter(place -> folders.stream().anyMatch(place::startsWith)).isPresent();
  }

  private static Optional<Path> real(Path path) {
    try {
      return Optional.of(path.toRealPath());
    } catch (IOException e) {
      return Optional.empty();
    }
  }
}
