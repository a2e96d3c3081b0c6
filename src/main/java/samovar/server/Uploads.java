package samovar.server;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import org.eclipse.jetty.http.HttpStatus;
import samovar.data.Failure;
import samovar.files.FileChanges;
import samovar.files.ZipReader;
import samovar.kettle.RemoteExecution;
import samovar.model.Run;

/** The definitions that clients have sent, each in a folder named by the id of its run. */
final class Uploads implements AutoCloseable {
  static final int MOST_BYTES = 32 << 20;
  static final int MOST_KEPT = 200;
  private static final String CONFIGURATION = "__job_execution_configuration__.xml";

  private final Run run;
  private final ServerOptions options;
  private final Path top;
  private final Runs runs;
  private final History history;
  private final Map<String, Order> orders = new LinkedHashMap<>();

  /** For the server that holds the history. What an earlier one has left is removed. */
  Uploads(Run run, ServerOptions options, Runs runs, History history) {
    this.run = run;
    this.options = options;
    this.runs = runs;
    this.history = history;
    top = options.history().resolve("history.uploads");
    close();
  }

  /** The body is Carte's {@code <transformation_configuration>} or {@code <job_configuration>}. */
  Order addDefinition(String id, Kind kind, Call call) {
    Path body = receive(id, call);
    Path file = body.resolveSibling("files").resolve("uploaded" + kind.extension);
    return add(
        id, kind, file, RemoteExecution.split(body, kind.title.toLowerCase(Locale.ROOT), file));
  }

  /** The body is a zip archive that Kettle has exported. */
  Order addPackage(String id, Call call) {
    Path body = receive(id, call);
    Path folder = body.resolveSibling("files");
    FileChanges.createFolder(folder);
    try (ZipReader zip = new ZipReader(body, run)) {
      for (ZipEntry entry : zip.entries()) {
        if (!entry.isDirectory()) {
          zip.extract(entry, zip.placeIn(folder, ZipReader.nameOf(entry)));
        }
      }
      Kind kind = call.get("type").equalsIgnoreCase("job") ? Kind.JOB : Kind.TRANS;
      return add(
          id,
          kind,
          zip.placeIn(folder, call.required("load")),
          RemoteExecution.read(folder.resolve(CONFIGURATION)));
    }
  }

  synchronized Optional<Order> orderOf(String id) {
    return Optional.ofNullable(orders.get(id));
  }

  /** The {@code id} is one that the server has made. */
  synchronized void remove(String id) {
    orders.remove(id);
    history.removeIfNeverStarted(id);
    delete(top.resolve(id));
  }

  @Override
  public synchronized void close() {
    delete(top);
  }

  private Path receive(String id, Call call) {
    if (!options.allowsUploads()) {
      throw new Refusal(
          HttpStatus.FORBIDDEN_403, "this server takes no uploads. It would with --allow-uploads.");
    }
    FileChanges.createPrivateFolder(top.resolve(id));
    Path body = top.resolve(id).resolve("upload");
    try (InputStream stream = call.body()) {
      Files.copy(stream, body);
      return body;
    } catch (IOException e) {
      throw Failure.cannot("take the upload", e);
    }
  }

  /** Spoon sends all its own variables along, and those that are the server's are left out. */
  private synchronized Order add(String id, Kind kind, Path file, RemoteExecution asked) {
    if (orders.size() >= MOST_KEPT) {
      orders.keySet().stream()
          .filter(old -> runs.live(old).isEmpty())
          .findFirst()
          .ifPresent(this::remove);
    }
    Map<String, String> variables = new HashMap<>(asked.variables());
    variables.keySet().removeIf(Orders::isReserved);
    if (asked.safeMode()) {
      variables.put(Run.SAFE_MODE, "Y");
    }
    Order order =
        new Order(
            kind,
            file,
            null,
            top.resolve(id),
            Order.levelOf(asked.level()),
            options.common().plus(asked.parameters(), variables, asked.arguments()));
    orders.put(id, order);
    return order;
  }

  private static void delete(Path folder) {
    if (Files.exists(folder)) {
      FileChanges.deleteFolder(folder);
    }
  }
}
