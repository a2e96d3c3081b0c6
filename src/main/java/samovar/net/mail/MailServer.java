package samovar.net.mail;

import samovar.data.Failure;
import samovar.net.Login;
import samovar.net.Ports;

/**
 * An SMTP server.
 *
 * @param port 0 for the usual one
 * @param clientName how this machine introduces itself; empty for its own name
 */
public record MailServer(String host, int port, Security security, Login login, String clientName) {
  /** How the connection is encrypted. */
  public enum Security {
    NONE,
    STARTTLS,
    TLS
  }

  public MailServer {
    if (host.isBlank()) {
      throw new Failure("the SMTP server is blank. Give its name.");
    }
    port = port > 0 ? port : security == Security.TLS ? 465 : 25;
  }

  /** The number in a setting; 0 if that is blank. */
  public static int port(String text) {
    return Ports.parse(text, 0, "the SMTP server");
  }

  @Override
  public String toString() {
    return host + ":" + port;
  }
}
