package samovar.files;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import samovar.model.Context;
import samovar.model.Passwords;
import samovar.net.Login;
import samovar.net.Ports;
import samovar.net.Timeouts;
import samovar.net.transfer.Server;

/**
 * A {@link Server} as a Kettle file has it. All texts may hold variables.
 *
 * @param keyFile empty to log in with the password
 * @param timeoutMillis not positive for the standard one
 */
public record ServerSettings(
    Server.Protocol protocol,
    Place place,
    String keyFile,
    String passphrase,
    long timeoutMillis,
    Server.Options options,
    Server.Relay.Kind relayKind,
    Place relay) {
  /** A host and a login. An empty host is none. */
  public record Place(String host, String port, String user, String password) {
    public static final Place NONE = new Place("", "", "", "");

    int portOr(int standard, Context context) {
      return Ports.parse(context.resolve(port), standard, context.resolve(host));
    }
  }

  private static final Map<Server.Relay.Kind, Integer> RELAY_PORTS =
      Map.of(Server.Relay.Kind.FTP, 21, Server.Relay.Kind.HTTP, 80, Server.Relay.Kind.SOCKS, 1080);

  public Server resolve(Context context) {
    return resolve(timeoutMillis, context);
  }

  /** With a time-out that is known only while running. */
  public Server resolve(long millis, Context context) {
    String relayHost = context.resolve(relay.host()).strip();
    return new Server(
        protocol,
        context.resolve(place.host()).strip(),
        place.portOr(0, context),
        Login.of(place.user(), place.password(), context),
        keyFile.isEmpty()
            ? null
            : new Server.Key(
                FileNames.toPath(context.resolve(keyFile), context.run()),
                Passwords.reveal(passphrase, context)),
        Timeouts.of(millis, millis, context),
        options,
        relayHost.isEmpty()
            ? null
            : new Server.Relay(
                relayKind,
                relayHost,
                relay.portOr(requireNonNull(RELAY_PORTS.get(relayKind)), context),
                Login.of(relay.user(), relay.password(), context)));
  }
}
