import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;

/**
 * Starts a server with a heap of 300 MB, and has it run the workload "tiny" over HTTP, 16 at a
 * time. Each run is told to write into a folder of its own, which so shows whose variables it saw.
 *
 * <p>From the project's root: {@code java bench/ServerLoad.java DATA_FOLDER [ROUNDS]}
 */
public final class ServerLoad {
  private static final int AT_A_TIME = 16;
  private static final int RUNS_IN_A_ROUND = 2000;

  private final String password = UUID.randomUUID().toString();
  private final Path data;
  private final Path scratch = Files.createTempDirectory("samovar-load");
  private String url = "";

  private ServerLoad(Path data) throws IOException {
    this.data = data;
  }

  public static void main(String[] args) throws Exception {
    System.setProperty("http.maxConnections", "" + AT_A_TIME);
    new ServerLoad(Path.of(args[0]).toAbsolutePath())
        .measure(args.length > 1 ? Integer.parseInt(args[1]) : 5);
  }

  private void measure(int rounds) throws Exception {
    Process server = start();
    ExecutorService clients = Executors.newFixedThreadPool(AT_A_TIME);
    try {
      System.out.println("runs\tper second\theap MB\tthreads\tdescriptors\tms alone");
      for (int round = 1; round <= rounds; round++) {
        long start = System.nanoTime();
        for (Future<Void> ended : clients.invokeAll(runs(RUNS_IN_A_ROUND))) {
          ended.get();
        }
        double rate = RUNS_IN_A_ROUND / secondsSince(start);
        double alone = millisOfOneAlone();
        new ProcessBuilder("jcmd", "" + server.pid(), "GC.run").start().waitFor();
        String metrics = get("/metrics");
        System.out.printf(
            "%d\t%.0f\t%.1f\t%d\t%d\t%.1f%n",
            round * RUNS_IN_A_ROUND,
            rate,
            metric(metrics, "samovar_heap_used_bytes") / 1e6,
            metric(metrics, "process_threads"),
            metric(metrics, "process_open_fds"),
            alone);
      }
    } finally {
      clients.shutdownNow();
      server.destroy();
      server.waitFor();
      try (Stream<Path> files = Files.walk(scratch)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      }
    }
  }

  private Process start() throws Exception {
    Path log = scratch.resolve("log");
    ProcessBuilder command =
        new ProcessBuilder(
            "./samovar",
            "serve",
            "--root",
            "bench/workloads",
            "--port",
            "0",
            "--history",
            scratch + "/history");
    command
        .environment()
        .put("JAVA_OPTS", "-Xmx300m " + System.getenv().getOrDefault("JAVA_OPTS", ""));
    command.environment().put("SAMOVAR_SERVER_PASSWORD", password);
    Process server = command.redirectError(log.toFile()).start();
    while (!Files.readString(log).contains("Listening on ")) {
      if (!server.isAlive()) {
        throw new IllegalStateException(Files.readString(log));
      }
      Thread.sleep(100);
    }
    url = Files.readString(log).replaceFirst("(?s).*Listening on ", "").strip();
    return server;
  }

  private List<Callable<Void>> runs(int count) {
    List<Callable<Void>> runs = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Path out = scratch.resolve(UUID.randomUUID().toString());
      runs.add(() -> run(out));
    }
    return runs;
  }

  private Void run(Path out) throws IOException {
    Files.createDirectory(out);
    get("/kettle/executeTrans?trans=tiny&DATA=" + data + "&OUT=" + out);
    Files.delete(out.resolve("tiny.csv"));
    Files.delete(out);
    return null;
  }

  private double millisOfOneAlone() throws Exception {
    List<Callable<Void>> runs = runs(50);
    long start = System.nanoTime();
    for (Callable<Void> run : runs) {
      run.call();
    }
    return 1000 * secondsSince(start) / runs.size();
  }

  /** Throws for any status but success. */
  private String get(String path) throws IOException {
    HttpURLConnection call = (HttpURLConnection) URI.create(url + path).toURL().openConnection();
    byte[] login = ("samovar:" + password).getBytes(StandardCharsets.UTF_8);
    call.setRequestProperty("Authorization", "Basic " + Base64.getEncoder().encodeToString(login));
    return new String(call.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
  }

  private static long metric(String metrics, String name) {
    return Long.parseLong(metrics.replaceFirst("(?s).*\n" + name + " (\\d+).*", "$1"));
  }

  private static double secondsSince(long nanos) {
    return (System.nanoTime() - nanos) / 1e9;
  }
}
