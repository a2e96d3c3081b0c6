package samovar.talend.runtime.database;

import java.sql.Connection;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.model.Resources;
import samovar.talend.runtime.JobRun;

/**
 * The connections of tDBConnection, for all jobs of a session. As in Talend, a component finds one
 * through {@code globalMap}, so users' code can use it or hand it to another job.
 */
public final class NamedConnections implements AutoCloseable {
  private final IdentityHashMap<Connection, JobConnection> open = new IdentityHashMap<>();
  private final Map<String, JobConnection> shared = new HashMap<>();

  /** Those that end with one job. */
  private static final class Owned implements AutoCloseable {
    private final Map<String, JobConnection> byComponent = new ConcurrentHashMap<>();

    @Override
    public void close() {
      disconnectAll(byComponent.values());
    }
  }

  public static NamedConnections of(JobRun job) {
    return job.session().resources().instance(NamedConnections.class, NamedConnections::new);
  }

  /** With a {@code sharedName}, a connection that any job has opened under it is used again. */
  public synchronized void open(
      JobRun job,
      String component,
      Account account,
      boolean autoCommits,
      @Nullable String sharedName) {
    JobConnection connection = sharedName == null ? null : shared.get(sharedName);
    if (connection == null || !connection.isOpen()) {
      connection = new JobConnection(job, component, account, true, autoCommits);
      Map<String, JobConnection> owner =
          sharedName == null
              ? job.resources().instance(Owned.class, Owned::new).byComponent
              : shared;
      JobConnection replaced = owner.put(sharedName == null ? component : sharedName, connection);
      if (replaced != null) {
        replaced.disconnect();
      }
      open.values().removeIf(JobConnection::hasEnded);
      open.put(connection.database().connection(), connection);
    }
    Map<String, Object> globalMap = job.globalMap();
    globalMap.put("conn_" + component, connection.database().connection());
    globalMap.put("url_" + component, account.endpoint().url());
    globalMap.put("username_" + component, account.endpoint().user());
    globalMap.put("dbschema_" + component, account.schema());
  }

  /** Nothing, if that component has not run. */
  public synchronized Optional<JobConnection> find(JobRun job, String component) {
    return job.globalMap().get("conn_" + component) instanceof Connection connection
        ? Optional.ofNullable(open.get(connection))
        : Optional.empty();
  }

  public JobConnection get(JobRun job, String component) {
    return find(job, component)
        .filter(JobConnection::isOpen)
        .orElseThrow(
            () ->
                new Failure(
                    "it uses the connection of '"
                        + component
                        + "', which is not open. That component must run first, and nothing may have closed it."));
  }

  /** The schema is that of the component, which need not be the first to share the connection. */
  public static String schemaOf(JobRun job, String component) {
    return Account.text(job.globalMap().get("dbschema_" + component));
  }

  @Override
  public synchronized void close() {
    disconnectAll(shared.values());
  }

  private static void disconnectAll(Collection<JobConnection> connections) {
    try (Resources all = new Resources()) {
      connections.forEach(connection -> all.own(connection::disconnect));
    }
  }
}
