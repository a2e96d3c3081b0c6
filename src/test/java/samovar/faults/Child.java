package samovar.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The launcher as a process, with a working folder that also holds its temporary folder. */
final class Child {
  private static final Path LAUNCHER = Path.of("samovar").toAbsolutePath();

  record Ended(int code, String log) {
    List<String> errors() {
      return log.lines().filter(line -> line.contains("ERROR")).toList();
    }
  }

  private final Path folder;
  private final List<String> command = new ArrayList<>();
  private String javaOptions = "";

  Child(Path folder) {
    this.folder = folder;
  }

  /** Goes through a command that takes another as its last words. */
  Child under(String... wrapper) {
    command.addAll(List.of(wrapper));
    return this;
  }

  Child withJavaOptions(String options) {
    javaOptions = options;
    return this;
  }

  Process start(String... words) throws IOException {
    List<String> all = new ArrayList<>(command);
    all.add(LAUNCHER.toString());
    all.addAll(List.of(words));
    ProcessBuilder builder = new ProcessBuilder(all).directory(folder.toFile());
    Files.createDirectories(folder.resolve("tmp"));
    builder.environment().put("KETTLE_HOME", folder.toString());
    builder.environment().put("SAMOVAR_CACHE", folder.resolve("cache").toString());
    builder.environment().put("JAVA_OPTS", "-Djava.io.tmpdir=tmp " + javaOptions);
    return builder.redirectErrorStream(true).redirectOutput(folder.resolve("log").toFile()).start();
  }

  Ended run(String... words) throws IOException, InterruptedException {
    Process process = start(words);
    try {
      return new Ended(process.waitFor(), Files.readString(folder.resolve("log"), UTF_8));
    } finally {
      process.destroyForcibly();
    }
  }

  /** The hidden files among the outputs, and all temporary files. */
  List<String> leftovers() {
    return Stream.concat(namesIn("out").filter(name -> name.startsWith(".")), namesIn("tmp"))
        .toList();
  }

  Stream<String> namesIn(String subfolder) {
    return Stream.of(folder.resolve(subfolder).toFile().list());
  }
}
