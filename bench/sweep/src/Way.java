import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.UUID;

/** The ways to have Samovar work on a transformation. Each throws unless the work was done. */
enum Way {
  RUN,
  PAN,
  /** One request to a server that has run the file once before. */
  SERVE,
  /** A program that takes every row of the last step. */
  API,
  CHECK,
  /** Of the last row. */
  PREVIEW;

  /** Up to this size, the rows of the last step are written down and looked at. */
  private static final int MOST_ROWS_SEEN = 1000;

  /** The steps are those of the snippet, in its order. */
  Timing time(Path file, List<String> steps, int rows) throws Exception {
    String last = steps.get(steps.size() - 1);
    Path folder = file.getParent();
    return switch (this) {
      case RUN -> run(file, steps, rows);
      case PAN -> {
        String pan = Path.of("bin/pan.sh").toAbsolutePath().toString();
        Command command = Command.run(folder, List.of(pan, "-file=" + file));
        Evidence.requireCounts(command.output(), steps, rows);
        yield command.timing();
      }
      case SERVE -> serve(file, rows);
      case API -> {
        String classes = System.getProperty("java.class.path");
        yield printing(rows + " rows", folder, "java", "-cp", classes, "ApiUser", "" + file, last);
      }
      case CHECK -> printing("\"ok\"", folder, Command.SAMOVAR, "check", "--json", "" + file);
      case PREVIEW ->
          printing(
              " " + rows + " ",
              folder,
              Command.SAMOVAR,
              "preview",
              "" + file,
              last,
              "--skip=" + (rows - 1));
    };
  }

  private static Timing run(Path file, List<String> steps, int rows) throws Exception {
    List<String> words = new ArrayList<>(List.of(Command.SAMOVAR, "run", file.toString()));
    Path seen = file.resolveSibling("rows.jsonl");
    if (rows <= MOST_ROWS_SEEN) {
      words.addAll(List.of("--rows", steps.get(steps.size() - 1), seen.toString()));
    }
    Command command = Command.run(file.getParent(), words);
    Evidence.requireCounts(command.output(), steps, rows);
    if (rows <= MOST_ROWS_SEEN) {
      Evidence.requireValues(seen);
    }
    return command.timing();
  }

  private static Timing printing(String expected, Path folder, String... words) throws Exception {
    Command command = Command.run(folder, List.of(words));
    if (!command.output().contains(expected)) {
      throw new IOException("'" + expected + "' is not in its output:\n" + command.output());
    }
    return command.timing();
  }

  /** The transformation must answer with its rows. */
  private static Timing serve(Path file, int rows) throws Exception {
    Path log = file.resolveSibling("server.log");
    String password = UUID.randomUUID().toString();
    ProcessBuilder command =
        Command.inFolder(
            file.getParent(), List.of(Command.SAMOVAR, "serve", "--root", ".", "--port", "0"));
    command.environment().put("SAMOVAR_SERVER_PASSWORD", password);
    Process server = command.redirectError(log.toFile()).start();
    try {
      String url = awaitAddress(server, log) + "/kettle/executeTrans?trans=" + file.getFileName();
      request(url, password, rows);
      Duration cpuBefore = cpuOf(server);
      long start = System.nanoTime();
      request(url, password, rows);
      double wall = (System.nanoTime() - start) / 1e9;
      return new Timing(wall, cpuOf(server).minus(cpuBefore).toNanos() / 1e9);
    } finally {
      server.destroy();
      server.waitFor();
    }
  }

  private static String awaitAddress(Process server, Path log) throws Exception {
    while (!Files.readString(log).contains("Listening on ")) {
      if (!server.isAlive()) {
        throw new IOException(Files.readString(log));
      }
      Thread.sleep(20);
    }
    return Files.readString(log).replaceFirst("(?s).*Listening on ", "").strip();
  }

  private static void request(String url, String password, int rows) throws IOException {
    HttpURLConnection call = (HttpURLConnection) URI.create(url).toURL().openConnection();
    byte[] login = ("samovar:" + password).getBytes(StandardCharsets.UTF_8);
    call.setRequestProperty("Authorization", "Basic " + Base64.getEncoder().encodeToString(login));
    String reply = new String(call.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (!reply.contains("\n" + rows + "\n")) {
      throw new IOException("the reply lacks the last id");
    }
  }

  private static Duration cpuOf(Process process) {
    return process.info().totalCpuDuration().orElseThrow();
  }
}
