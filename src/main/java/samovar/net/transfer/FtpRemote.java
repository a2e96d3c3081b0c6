package samovar.net.transfer;

import static java.util.Objects.requireNonNullElse;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import javax.net.ssl.SSLContext;
import org.apache.commons.net.ftp.FTP;
import org.apache.commons.net.ftp.FTPClient;
import org.apache.commons.net.ftp.FTPFile;
import org.apache.commons.net.ftp.FTPReply;
import org.apache.commons.net.ftp.FTPSClient;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Failure;
import samovar.model.Context;
import samovar.model.Unsupported;
import samovar.net.Problems;
import samovar.parallel.Cancellation;

/** FTP, with or without TLS. */
final class FtpRemote implements Remote {
  /** Returns whether the server has agreed. */
  private interface Request {
    boolean send() throws IOException;
  }

  private final Server server;
  private final Context context;
  private final FTPClient client;
  private final Cancellation.Registration cancelling;
  private volatile @Nullable Closeable transfer;

  FtpRemote(Server server, Context context) {
    this.server = server;
    this.context = context;
    client = server.protocol() == Server.Protocol.FTP ? new FTPClient() : secureClient(server);
    // Some servers leave out the space after a reply's code.
    client.setStrictReplyParsing(false);
    cancelling = context.cancellation().onCancel(this::disconnect);
    try {
      ask("connect to", this::connect);
      ask("log in to", this::logIn);
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  @Override
  public String currentFolder() {
    try {
      return requireNonNullElse(client.printWorkingDirectory(), ".");
    } catch (IOException e) {
      throw server.cannot("find the folder on", e, context);
    }
  }

  @Override
  public void setText(boolean converts) {
    ask(
        "set the type of transfer on",
        () -> client.setFileType(converts ? FTP.ASCII_FILE_TYPE : FTP.BINARY_FILE_TYPE));
  }

  @Override
  public boolean tryEnter(String folder) {
    try {
      return client.changeWorkingDirectory(oneLine(folder));
    } catch (IOException e) {
      throw server.cannot("enter " + folder + " on", e, context);
    }
  }

  @Override
  public void createFolder(String folder) {
    ask("create " + folder + " on", () -> client.makeDirectory(oneLine(folder)));
  }

  @Override
  public List<Listed> entries() {
    List<Listed> entries = new ArrayList<>();
    ask(
        "list the files on",
        () -> {
          for (FTPFile file : client.listFiles()) {
            Instant modified = requireNonNullElse(file.getTimestampInstant(), Instant.EPOCH);
            entries.add(new Listed(file.getName(), file.isDirectory(), file.getSize(), modified));
          }
          return FTPReply.isPositiveCompletion(client.getReplyCode());
        });
    return entries;
  }

  @Override
  public void get(String name, Receiver receiver) {
    ask(
        "get " + name + " from",
        () -> {
          try (InputStream content = client.retrieveFileStream(oneLine(name))) {
            if (content == null) {
              return false;
            }
            transfer = content;
            receiver.accept(content);
          }
          return client.completePendingCommand();
        });
  }

  @Override
  public void put(String name, InputStream content, boolean appends) {
    ask(
        "put " + name + " on",
        () -> {
          try (OutputStream target =
              appends
                  ? client.appendFileStream(oneLine(name))
                  : client.storeFileStream(oneLine(name))) {
            if (target == null) {
              return false;
            }
            transfer = target;
            content.transferTo(target);
          }
          return client.completePendingCommand();
        });
  }

  @Override
  public void delete(String name) {
    ask("delete " + name + " on", () -> client.deleteFile(oneLine(name)));
  }

  @Override
  public void rename(String from, String to) {
    ask("move " + from + " on", () -> client.rename(oneLine(from), oneLine(to)));
  }

  @Override
  public void close() {
    cancelling.close();
    disconnect();
  }

  private static FTPClient secureClient(Server server) {
    try {
      FTPSClient client =
          new FTPSClient(server.protocol() == Server.Protocol.FTP_IN_TLS, SSLContext.getDefault());
      client.setEndpointCheckingEnabled(true);
      return client;
    } catch (NoSuchAlgorithmException e) {
      throw new Failure("cannot set up TLS: " + Problems.describe(e), e);
    }
  }

  private boolean connect() throws IOException {
    client.setControlEncoding(server.options().encoding());
    client.setConnectTimeout(server.timeouts().connect());
    client.setDefaultTimeout(server.timeouts().silence());
    client.setDataTimeout(Duration.ofMillis(server.timeouts().silence()));
    Server.Relay relay = server.relay();
    if (relay != null && relay.kind() == Server.Relay.Kind.FTP) {
      client.connect(relay.host(), relay.port());
    } else {
      if (relay != null) {
        client.setProxy(proxyOf(relay));
      }
      client.connect(server.host(), server.port());
    }
    return FTPReply.isPositiveCompletion(client.getReplyCode());
  }

  private static Proxy proxyOf(Server.Relay relay) {
    if (relay.login().isGiven()) {
      throw new Unsupported("FTP through a SOCKS proxy that needs a login");
    }
    return new Proxy(Proxy.Type.SOCKS, new InetSocketAddress(relay.host(), relay.port()));
  }

  private boolean logIn() throws IOException {
    String user = server.login().user();
    String password = server.login().password();
    Server.Relay relay = server.relay();
    if (relay != null && relay.kind() == Server.Relay.Kind.FTP) {
      user = (user + "@" + server.host() + " " + relay.login().user()).strip();
      password += relay.login().password().isEmpty() ? "" : " " + relay.login().password();
    }
    if (!client.login(oneLine(user), oneLine(password))) {
      return false;
    }
    if (client instanceof FTPSClient secure) {
      secure.execPBSZ(0);
      secure.execPROT("P");
    }
    if (!server.options().active()) {
      client.enterLocalPassiveMode();
    }
    setText(server.options().text());
    return true;
  }

  private void ask(String action, Request request) {
    try {
      if (!request.send()) {
        throw new IOException(
            "it says " + BadValue.quote(String.valueOf(client.getReplyString()).strip()));
      }
    } catch (IOException e) {
      throw server.cannot(action, e, context);
    }
  }

  /** The rest of the text would be the next command. */
  private static String oneLine(String text) {
    if (text.contains("\r") || text.contains("\n")) {
      throw new Failure("FTP cannot take a name or a password with a line break");
    }
    return text;
  }

  private void disconnect() {
    try (Closeable unused = transfer) {
      client.disconnect();
    } catch (IOException e) {
      // Each transfer has been confirmed, or has failed.
    }
  }
}
