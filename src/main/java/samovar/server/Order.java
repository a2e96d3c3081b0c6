package samovar.server;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import samovar.launch.Request;
import samovar.model.Log;

/**
 * What is to be run.
 *
 * @param upload the folder that was uploaded with the file, if it was
 */
record Order(
    Kind kind,
    Path file,
    @Nullable Path repository,
    @Nullable Path upload,
    Log.Level level,
    Request request) {

  /** As in Carte, any text that is no level means Basic. */
  static Log.Level levelOf(String name) {
    return Stream.of(Log.Level.values())
        .filter(level -> level.name().equalsIgnoreCase(name))
        .findFirst()
        .orElse(Log.Level.BASIC);
  }
}
