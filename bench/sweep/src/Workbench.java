import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What runs stand on: a folder for each, generated data, tables, and a web server on loopback. */
final class Workbench implements AutoCloseable {
  private static final Pattern PLACEHOLDER = Pattern.compile("@([A-Z]{3,})\\b");
  private static final byte[] REPLY = "{\"is_error\":0,\"id\":1}".getBytes(StandardCharsets.UTF_8);

  private final List<Entry> entries;
  private final boolean keepsFiles;
  private final Path scratch = Files.createTempDirectory("samovar-sweep");
  private final Data data = new Data(Files.createDirectory(scratch.resolve("data")));
  private final HttpServer web = startWebServer();

  Workbench(List<Entry> entries, boolean keepsFiles) throws IOException {
    this.entries = entries;
    this.keepsFiles = keepsFiles;
  }

  Timing time(Entry entry, int rows) throws Exception {
    Snippet snippet = entry.snippet();
    Path folder = Files.createDirectory(folder(snippet.name(), rows));
    try (Database database = Database.open(snippet)) {
      if (snippet.options().containsKey("sql")) {
        database.execute(fill(snippet.option("sql", ""), snippet, rows));
      }
      return entry.time(rows, folder, this);
    } finally {
      if (!keepsFiles && !isReadLater(snippet)) {
        delete(folder);
      }
    }
  }

  /** Replaces each placeholder, and first makes what it stands for. */
  String fill(String text, Snippet snippet, int rows) throws Exception {
    StringBuilder filled = new StringBuilder();
    Matcher found = PLACEHOLDER.matcher(text);
    while (found.find()) {
      Object value =
          switch (found.group(1)) {
            case "ROWS" -> rows;
            case "CSV" -> data.csv(snippet.shape(), rows);
            case "ENCODING" -> snippet.shape().charset();
            case "FOLDER" -> data.smallFiles(rows);
            case "YAML" -> data.yaml(rows);
            case "DBASE" -> data.dbase(rows);
            case "ACCESS" -> data.access(rows);
            case "SPACE" -> Database.SPACE;
            case "FILES" -> Sweep.HOME.resolve("files");
            case "URL" -> "http://127.0.0.1:" + web.getAddress().getPort() + "/";
            case "AFTER" -> outputOf(snippet.option("after", ""), rows);
            default -> throw new IllegalArgumentException("there is no " + found.group());
          };
      found.appendReplacement(filled, Matcher.quoteReplacement(value.toString()));
    }
    return found.appendTail(filled).toString();
  }

  private Path outputOf(String name, int rows) throws Exception {
    if (!Files.exists(folder(name, rows))) {
      time(
          entries.stream().filter(e -> e.snippet().name().equals(name)).findAny().orElseThrow(),
          rows);
    }
    return folder(name, rows);
  }

  private boolean isReadLater(Snippet snippet) {
    return entries.stream().anyMatch(e -> e.snippet().option("after", "").equals(snippet.name()));
  }

  private Path folder(String name, int rows) {
    return scratch.resolve(name + "-" + rows);
  }

  private static HttpServer startWebServer() throws IOException {
    System.setProperty("sun.net.httpserver.nodelay", "true");
    HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            exchange.getRequestBody().readAllBytes();
            exchange.sendResponseHeaders(200, REPLY.length);
            exchange.getResponseBody().write(REPLY);
          }
        });
    server.start();
    return server;
  }

  @Override
  public void close() throws IOException {
    web.stop(0);
    if (keepsFiles) {
      System.out.println("The files are in " + scratch);
    } else {
      delete(scratch);
    }
  }

  private static void delete(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    }
  }
}
