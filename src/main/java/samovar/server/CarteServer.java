package samovar.server;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import org.eclipse.jetty.server.AbstractConnectionFactory;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.SecureRequestCustomizer;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.SizeLimitHandler;
import org.eclipse.jetty.util.ssl.SslContextFactory;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.launch.Host;
import samovar.launch.Launch;
import samovar.model.Log;
import samovar.model.Resources;
import samovar.model.Run;

/** A server that is listening. Closing it stops its runs. */
public final class CarteServer implements AutoCloseable {
  private static final int HTTP_THREADS = 24;
  private static final int MOST_CONNECTIONS = 2000;
  private static final int MOST_HEADER_BYTES = 1 << 16;
  private static final int NO_LIMIT = -1;

  private final Resources parts = new Resources();
  private final String url;

  /** Returns when it takes requests. The {@code log} gets a line for each run that ends. */
  public CarteServer(Host host, ServerOptions options, Log log) {
    try {
      Run own = parts.own(new Launch(host, options.common(), log)).run();
      Roots roots = Roots.of(options.roots());
      History history = parts.own(new History(options.history(), options.bounds()));
      Runs runs = new Runs(host, roots, options.bounds(), history, log);
      Uploads uploads = parts.own(new Uploads(own, options, runs, history));
      Controls controls =
          new Controls(new Orders(host.kettleHome(), own, options, roots), uploads, runs, history);
      url =
          listen(
              options,
              new Routes(new Gate(options.passwords()), new Views(runs, history), controls, log));
      parts.own(runs); // Closed first, so that clients who wait for a run are told of its end.
    } catch (RuntimeException problem) {
      parts.close();
      throw problem;
    }
  }

  public String url() {
    return url;
  }

  @Override
  public void close() {
    parts.close();
  }

  private String listen(ServerOptions options, Routes routes) {
    Server jetty = new Server(new QueuedThreadPool(HTTP_THREADS, HTTP_THREADS));
    ServerConnector connector = connectorOf(jetty, options.tls());
    connector.setHost(options.address());
    connector.setPort(options.port());
    jetty.addConnector(connector);
    jetty.addBean(new NetworkConnectionLimit(MOST_CONNECTIONS, jetty));
    SizeLimitHandler limited = new SizeLimitHandler(Uploads.MOST_BYTES, NO_LIMIT);
    limited.setHandler(routes);
    jetty.setHandler(limited);
    parts.own(jetty::stop);
    try {
      jetty.start();
    } catch (Exception e) {
      Throwable cause = requireNonNullElse(e.getCause(), e);
      String keys = options.tls() == null ? "" : " with the keys in " + options.tls().keyStore();
      throw new Failure(
          "cannot listen on "
              + options.address()
              + ":"
              + options.port()
              + keys
              + ": "
              + requireNonNullElse(cause.getMessage(), "the address is unknown"),
          e);
    }
    String address =
        options.address().contains(":") ? "[" + options.address() + "]" : options.address();
    return (options.tls() == null ? "http://" : "https://")
        + address
        + ":"
        + connector.getLocalPort();
  }

  private static ServerConnector connectorOf(Server jetty, ServerOptions.@Nullable Tls tls) {
    HttpConfiguration http = new HttpConfiguration();
    http.setSendServerVersion(false);
    http.setRequestHeaderSize(MOST_HEADER_BYTES);
    if (tls == null) {
      return new ServerConnector(jetty, 1, 1, new HttpConnectionFactory(http));
    }
    SslContextFactory.Server keys = new SslContextFactory.Server();
    try {
      keys.setKeyStore(
          KeyStore.getInstance(tls.keyStore().toFile(), tls.storePassword().toCharArray()));
    } catch (IOException | GeneralSecurityException | IllegalArgumentException e) {
      throw new Failure("cannot open the key store " + tls.keyStore() + ": " + e.getMessage(), e);
    }
    keys.setKeyManagerPassword(tls.keyPassword());
    // Whether the certificate fits the name is for the client to judge.
    http.addCustomizer(new SecureRequestCustomizer(false));
    return new ServerConnector(
        jetty,
        null,
        null,
        null,
        1,
        1,
        AbstractConnectionFactory.getFactories(keys, new HttpConnectionFactory(http)));
  }
}
