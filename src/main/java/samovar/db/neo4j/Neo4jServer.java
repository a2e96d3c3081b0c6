package samovar.db.neo4j;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import samovar.model.Context;

/**
 * A connection as it is saved. Its texts may hold variables.
 *
 * @param urls if there are any, they replace the hosts
 * @param hosts several, with commas between them, if it routes
 */
public record Neo4jServer(
    String name,
    List<String> urls,
    String hosts,
    String port,
    Switch routing,
    String routingPolicy,
    Switch encryption,
    String database,
    String user,
    String password,
    Map<Limit, String> limits) {

  /** A flag, and a text that may say yes or no instead. */
  public record Switch(boolean flag, String text) {
    boolean saysYes(Context context) {
      return context.resolve(text).matches("(?i)y|yes|true|1");
    }
  }

  /** The driver's settings that a connection can give: a count, and times in milliseconds. */
  public enum Limit {
    MAX_CONNECTION_POOL_SIZE,
    CONNECTION_LIVENESS_CHECK_TIMEOUT,
    MAX_CONNECTION_LIFETIME,
    CONNECTION_ACQUISITION_TIMEOUT,
    CONNECTION_TIMEOUT,
    MAX_TRANSACTION_RETRY_TIME
  }

  /** The text can switch encryption on, and never off. */
  boolean encrypts(Context context) {
    return encryption.flag() || encryption.saysYes(context);
  }

  /** The servers to try, in turn. */
  List<String> addresses(Context context) {
    if (!urls.isEmpty()) {
      return urls.stream().map(context::resolve).toList();
    }
    boolean routes =
        context.resolve(routing.text()).isEmpty() ? routing.flag() : routing.saysYes(context);
    String policy = URLEncoder.encode(context.resolve(routingPolicy), UTF_8);
    String number = context.resolve(port);
    return Stream.of(context.resolve(hosts).split(",", -1))
        .map(String::strip)
        .map(host -> host.contains(":") || number.isEmpty() ? host : host + ":" + number)
        .map(host -> (routes ? "neo4j://" : "bolt://") + host)
        .map(url -> routes && !policy.isEmpty() ? url + "?policy=" + policy : url)
        .toList();
  }

  @Override
  public String toString() {
    return name;
  }
}
