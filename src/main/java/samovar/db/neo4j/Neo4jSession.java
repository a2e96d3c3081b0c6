package samovar.db.neo4j;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.neo4j.driver.AuthToken;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Logging;
import org.neo4j.driver.Result;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.SimpleQueryRunner;
import org.neo4j.driver.TransactionCallback;
import org.neo4j.driver.exceptions.Neo4jException;
import org.neo4j.driver.exceptions.ServiceUnavailableException;
import org.neo4j.driver.summary.Notification;
import samovar.data.Failure;
import samovar.model.Context;
import samovar.model.Passwords;
import samovar.net.Problems;
import samovar.net.Timeouts;
import samovar.parallel.Cancellation;

/** An open connection to Neo4j, for one thread. Cancelling closes it, which ends any wait. */
public final class Neo4jSession implements AutoCloseable {
  /** The statements of one transaction. */
  public interface Statements {
    /** Hands each record over, as plain Java values by their names. */
    void run(String cypher, Map<String, Object> parameters, Consumer<Map<String, Object>> records);

    default void run(String cypher, Map<String, Object> parameters) {
      run(cypher, parameters, record -> {});
    }
  }

  private final Neo4jServer server;
  private final Context context;
  private final Driver driver;
  private final Session session;
  private final Cancellation.Registration registration;
  private final Set<String> warnings = new HashSet<>();

  Neo4jSession(Neo4jServer server, Context context) {
    this.server = server;
    this.context = context;
    driver = connect();
    registration = context.cancellation().onCancel(() -> release(driver));
    String database = context.resolve(server.database());
    session =
        driver.session(
            database.isEmpty()
                ? SessionConfig.defaultConfig()
                : SessionConfig.forDatabase(database));
  }

  /** As {@link #transact}, for work that writes. */
  public void write(Consumer<Statements> work) {
    transact(false, false, work);
  }

  /**
   * Does some work in one transaction. After a deadlock or a lost connection the work is started
   * again, for as long as the connection allows.
   *
   * @param persists whether to start afresh, once, if the server is still away after that
   */
  public void transact(boolean readsOnly, boolean persists, Consumer<Statements> work) {
    TransactionCallback<Boolean> callback =
        transaction -> {
          work.accept(
              (cypher, parameters, records) -> run(transaction, cypher, parameters, records));
          return true;
        };
    try {
      if (readsOnly) {
        session.executeRead(callback);
      } else {
        session.executeWrite(callback);
      }
    } catch (Neo4jException | IllegalStateException e) {
      context.cancellation().check();
      if (!(persists && e instanceof ServiceUnavailableException)) {
        throw cannot("run Cypher on", e);
      }
      context.log().warn("Neo4j is away, so the transaction starts again");
      transact(readsOnly, false, work);
    }
  }

  @Override
  public void close() {
    registration.close();
    release(driver);
  }

  private void run(
      SimpleQueryRunner transaction,
      String cypher,
      Map<String, Object> parameters,
      Consumer<Map<String, Object>> records) {
    Result result = transaction.run(cypher, parameters);
    while (result.hasNext()) {
      context.cancellation().check();
      records.accept(result.next().asMap());
    }
    for (Notification note : result.consume().notifications()) {
      if (warnings.add(note.code())) {
        context.log().warn("Neo4j says: " + note.description());
      }
    }
  }

  private Driver connect() {
    AuthToken login =
        AuthTokens.basic(
            context.resolve(server.user()), Passwords.reveal(server.password(), context));
    RuntimeException problem = null;
    for (String address : server.addresses(context)) {
      Driver candidate = null;
      try {
        candidate = GraphDatabase.driver(address, login, configFor(address));
        verify(candidate);
        return candidate;
      } catch (Neo4jException | IllegalArgumentException | IllegalStateException e) {
        if (candidate != null) {
          release(candidate);
        }
        context.cancellation().check();
        problem = e;
      }
    }
    throw cannot("open", requireNonNull(problem));
  }

  private void verify(Driver candidate) {
    try (Cancellation.Registration unused =
        context.cancellation().onCancel(() -> release(candidate))) {
      candidate.verifyConnectivity();
    }
  }

  @SuppressWarnings("deprecation") // The driver's line for Java 17 has no other way to be silent.
  private Config configFor(String address) {
    Config.ConfigBuilder config =
        Config.builder()
            .withTelemetryDisabled(true)
            .withLogging(Logging.none())
            .withEventLoopThreads(1)
            .withConnectionTimeout(Timeouts.standard(context).connect(), MILLISECONDS);
    // A scheme such as bolt+s says so itself.
    if (server.encrypts(context) && !address.matches("\\w+\\+s.*")) {
      config.withEncryption();
    }
    server.limits().forEach((limit, text) -> set(limit, context.resolve(text).strip(), config));
    return config.build();
  }

  /** As in the plugin, what is no positive number is not set. */
  private static void set(Neo4jServer.Limit limit, String text, Config.ConfigBuilder config) {
    if (!text.matches("[1-9]\\d{0,8}")) {
      return;
    }
    int number = Integer.parseInt(text);
    switch (limit) {
      case MAX_CONNECTION_POOL_SIZE -> config.withMaxConnectionPoolSize(number);
      case CONNECTION_LIVENESS_CHECK_TIMEOUT ->
          config.withConnectionLivenessCheckTimeout(number, MILLISECONDS);
      case MAX_CONNECTION_LIFETIME -> config.withMaxConnectionLifetime(number, MILLISECONDS);
      case CONNECTION_ACQUISITION_TIMEOUT ->
          config.withConnectionAcquisitionTimeout(number, MILLISECONDS);
      case CONNECTION_TIMEOUT -> config.withConnectionTimeout(number, MILLISECONDS);
      case MAX_TRANSACTION_RETRY_TIME -> config.withMaxTransactionRetryTime(number, MILLISECONDS);
    }
  }

  /** Nobody waits for this: the driver's threads take a while to end. */
  private static void release(Driver driver) {
    var unused = driver.closeAsync();
  }

  private Failure cannot(String action, RuntimeException cause) {
    return new Failure(
        "cannot %s the Neo4j connection '%s': %s"
            .formatted(action, server.name(), Problems.describe(cause)),
        cause);
  }
}
