package samovar.launch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import samovar.data.Failure;
import samovar.files.text.WholeText;

/** Finds the values that are never typed on a command line, and never shown. */
final class Secrets {
  static final String PREFIX = "SAMOVAR_SECRET_";

  private Secrets() {}

  /** By name. One in the environment wins over one in a file. */
  static Map<String, String> of(Map<String, String> settings, Path workingDirectory) {
    Map<String, String> secrets = new HashMap<>();
    String place = settings.getOrDefault(Request.SECRETS, "");
    if (!place.isEmpty()) {
      Path path = workingDirectory.resolve(place);
      try {
        secrets.putAll(Files.isDirectory(path) ? inFolder(path) : inFile(path));
      } catch (IOException e) {
        throw Failure.cannot("read the secrets in " + path, e);
      }
    }
    for (Map.Entry<String, String> setting : settings.entrySet()) {
      if (setting.getKey().startsWith(PREFIX)) {
        secrets.put(setting.getKey().substring(PREFIX.length()), setting.getValue());
      }
    }
    return secrets;
  }

  /** A file for each, as Docker, Kubernetes and systemd provide them. */
  private static Map<String, String> inFolder(Path folder) throws IOException {
    Map<String, String> secrets = new HashMap<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        secrets.put(String.valueOf(file.getFileName()), textOf(file).replaceFirst("\r?\n\\z", ""));
      }
    }
    return secrets;
  }

  /** A value is taken as it stands: a properties file would swallow a password's backslashes. */
  private static Map<String, String> inFile(Path file) throws IOException {
    Map<String, String> secrets = new HashMap<>();
    int number = 0;
    for (String line : textOf(file).lines().toList()) {
      number++;
      if (line.isBlank() || line.strip().startsWith("#")) {
        continue;
      }
      int equals = line.indexOf('=');
      if (equals <= 0) {
        throw new Failure(file + ", line " + number + " is not NAME=VALUE");
      }
      secrets.put(line.substring(0, equals).strip(), line.substring(equals + 1));
    }
    return secrets;
  }

  private static String textOf(Path file) throws IOException {
    return WholeText.withoutMark(Files.readString(file));
  }
}
