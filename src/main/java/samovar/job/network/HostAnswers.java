package samovar.job.network;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.model.Entry;
import samovar.model.EntryContext;
import samovar.model.Result;
import samovar.net.Ports;
import samovar.net.Problems;
import samovar.steps.Settings;

/**
 * Ping and Telnet: succeeds if a host answers. All texts may hold variables.
 *
 * @param port null to ping it, which Java does by ICMP if it may and otherwise by the echo port
 */
public record HostAnswers(String host, @Nullable String port, String timeoutMillis, String tries)
    implements Entry {
  private static final int STANDARD_MILLIS = 3000;
  private static final int TELNET_PORT = 23;

  @Override
  public Result execute(Result previous, EntryContext context) {
    String name = context.resolve(host).strip();
    if (name.isEmpty()) {
      throw new Failure("the host's name is blank");
    }
    int millis =
        Math.max(1, Settings.integer(timeoutMillis, STANDARD_MILLIS, "the time-out", context));
    try {
      for (int left = Math.max(1, Settings.integer(tries, 1, "the number of packets", context));
          left > 0;
          left--) {
        context.cancellation().check();
        if (answers(InetAddress.getByName(name), millis, context)) {
          return previous.withSuccess(true).withErrors(0);
        }
      }
    } catch (IOException e) {
      throw new Failure("cannot reach " + name + ": " + Problems.describe(e), e);
    }
    throw new Failure(name + " does not answer");
  }

  private boolean answers(InetAddress address, int millis, EntryContext context)
      throws IOException {
    if (port == null) {
      return address.isReachable(millis);
    }
    try (Socket socket = new Socket()) {
      socket.connect(
          new InetSocketAddress(
              address, Ports.parse(context.resolve(port), TELNET_PORT, context.resolve(host))),
          millis);
      return true;
    }
  }
}
