package samovar.server;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import samovar.launch.Request;

/**
 * How a server is set up.
 *
 * @param port 0 for any that is free
 * @param roots the folders whose files may run
 * @param repository the name of the one that {@code runJob} and {@code runTrans} use; or empty
 * @param passwords by user; in the forms of {@code kettle.pwd}
 * @param history the folder of the database
 * @param common what every run is given
 */
public record ServerOptions(
    String address,
    int port,
    List<Path> roots,
    String repository,
    Map<String, String> passwords,
    @Nullable Tls tls,
    Path history,
    boolean allowsUploads,
    Bounds bounds,
    Request common) {

  /** The server's key and certificate, in a PKCS12 or JKS file. */
  public record Tls(Path keyStore, String storePassword, String keyPassword) {}

  /**
   * How much a server does and keeps.
   *
   * @param runs at the same time
   * @param logLines of each run
   */
  public record Bounds(int runs, int keptRuns, Duration keptFor, int logLines) {
    public static final Bounds USUAL = new Bounds(16, 10_000, Duration.ofDays(30), 5000);
  }
}
