package samovar.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A proxy on loopback, which leads only to loopback, and remembers what it was asked. */
final class Tunnel implements AutoCloseable {
  enum Kind {
    SOCKS,
    HTTP,
    FTP
  }

  private static final InetAddress HERE = InetAddress.getLoopbackAddress();

  final List<String> requests = new CopyOnWriteArrayList<>();
  private final ServerSocket listener = new ServerSocket(0, 0, HERE);
  private final ExecutorService threads = Executors.newCachedThreadPool();

  /** SOCKS goes to the port that it is asked for, since FTP's data has ports of its own. */
  Tunnel(Kind kind, int serverPort) throws IOException {
    start(
        () -> {
          while (true) {
            Socket client = listener.accept();
            start(() -> serve(client, kind, serverPort));
          }
        });
  }

  int port() {
    return listener.getLocalPort();
  }

  @Override
  public void close() throws IOException {
    listener.close();
    threads.shutdownNow();
  }

  private void start(Callable<?> task) {
    var unused = threads.submit(task);
  }

  private long serve(Socket client, Kind kind, int serverPort) throws IOException {
    DataInputStream in = new DataInputStream(client.getInputStream());
    OutputStream out = client.getOutputStream();
    try (client;
        Socket server = new Socket(HERE, kind == Kind.SOCKS ? socksPort(in, out) : serverPort)) {
      if (kind == Kind.HTTP) {
        for (String line = lineOf(in); !line.isEmpty(); line = lineOf(in)) {
          requests.add(line);
        }
        out.write("HTTP/1.0 200 OK\r\n\r\n".getBytes(UTF_8));
      } else if (kind == Kind.FTP) {
        out.write((lineOf(server.getInputStream()) + "\r\n").getBytes(UTF_8));
        String user = lineOf(in);
        requests.add(user);
        server.getOutputStream().write(user.replaceFirst("@.*", "\r\n").getBytes(UTF_8));
      }
      start(() -> in.transferTo(server.getOutputStream()));
      return server.getInputStream().transferTo(out);
    }
  }

  /** The handshake of RFC 1928, with the login of RFC 1929 if the client offers it. */
  private int socksPort(DataInputStream in, OutputStream out) throws IOException {
    in.readByte();
    boolean logsIn = textOf(in).contains("\2");
    out.write(new byte[] {5, (byte) (logsIn ? 2 : 0)});
    if (logsIn) {
      in.readByte();
      String login = textOf(in) + ":" + textOf(in);
      if (!login.endsWith(":")) {
        requests.add(login);
      }
      out.write(new byte[] {1, 0});
    }
    boolean hasName = in.readNBytes(4)[3] == 3;
    in.skipNBytes(hasName ? in.readUnsignedByte() : 4);
    int port = in.readUnsignedShort();
    requests.add("port " + port);
    out.write(new byte[] {5, 0, 0, 1, 127, 0, 0, 1, 0, 0});
    return port;
  }

  private static String textOf(DataInputStream in) throws IOException {
    return new String(in.readNBytes(in.readUnsignedByte()), UTF_8);
  }

  private static String lineOf(InputStream in) throws IOException {
    StringBuilder line = new StringBuilder();
    for (int next = in.read(); next >= 0 && next != '\n'; next = in.read()) {
      line.append((char) next);
    }
    return line.toString().strip();
  }
}
