package samovar.net.http;

import java.nio.file.Path;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Failure;
import samovar.net.Login;
import samovar.net.Ports;
import samovar.net.Timeouts;

/** How servers are reached. Calls with equal routes share their connections. */
public record Route(Timeouts timeouts, @Nullable Proxy proxy, Trust trust) {
  /** {@code bypass} is a regular expression for the hosts that are reached directly, or empty. */
  public record Proxy(String host, int port, Login login, String bypass) {
    private static final int USUAL_PORT = 8080;

    /** Null if the host is blank. */
    public static @Nullable Proxy of(String host, String port, Login login, String bypass) {
      if (host.isBlank()) {
        return null;
      }
      // As in Kettle, text that is no number is not set.
      int number =
          port.strip().matches("\\d+") ? Ports.parse(port, USUAL_PORT, "the proxy") : USUAL_PORT;
      return new Proxy(host.strip(), number, login, bypass);
    }

    boolean serves(String target) {
      try {
        return bypass.isEmpty() || !target.matches(bypass);
      } catch (PatternSyntaxException e) {
        throw new Failure(
            "the hosts without a proxy, " + BadValue.quote(bypass) + ", are no regular expression",
            e);
      }
    }
  }

  /**
   * Which certificates are good.
   *
   * @param store null for those that Java trusts
   * @param checksName whether a certificate must be made out to the host
   */
  public record Trust(@Nullable Path store, String password, boolean checksName) {
    public static final Trust STANDARD = new Trust(null, "", true);

    @Override
    public String toString() {
      return String.valueOf(store);
    }
  }

  public static Route direct(Timeouts timeouts) {
    return new Route(timeouts, null, Trust.STANDARD);
  }
}
