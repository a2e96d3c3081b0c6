package samovar.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.FilterInputStream;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.model.Context;
import samovar.net.Login;
import samovar.net.Ports;
import samovar.net.Timeouts;
import samovar.net.transfer.Remote;
import samovar.net.transfer.Server;
import samovar.net.transfer.SftpRemote;
import samovar.net.transfer.SshConnection;

/**
 * What a name such as {@code sftp://user:password@host:22/folder/file} stands for. As in Kettle,
 * the path starts at the user's home. Each use has a connection of its own.
 */
record SftpFile(Server server, String remotePath, Context context, Remote.@Nullable Listed known)
    implements InputFile {
  private static final Pattern NAME =
      Pattern.compile("(?is)sftp://([^:@/]*)(?::(.*))?@([^:/@]+)(?::(\\d{1,5}))?(?:/+(.*?))?/*");

  static boolean isName(String name) {
    return name.regionMatches(true, 0, "sftp://", 0, 7);
  }

  static SftpFile named(String name, Context context) {
    Matcher parts = NAME.matcher(name);
    if (!parts.matches()) {
      throw new Failure("an sftp: name must be like sftp://user:password@host/folder/file");
    }
    String password = requireNonNullElse(parts.group(2), "");
    context.log().hide(password);
    Login login = new Login(decoded(parts.group(1)), decoded(password));
    context.log().hide(login.password());
    int port = Ports.parse(requireNonNullElse(parts.group(4), ""), 0, parts.group(3));
    Server server =
        new Server(
            Server.Protocol.SFTP,
            parts.group(3),
            port,
            login,
            null,
            Timeouts.standard(context),
            Server.Options.PLAIN,
            null);
    return new SftpFile(server, decoded(requireNonNullElse(parts.group(5), "")), context, null);
  }

  @Override
  public Path path() {
    throw new Failure(name() + " can only be read, and this needs a local file");
  }

  @Override
  public boolean isRemote() {
    return true;
  }

  /** Without the password. */
  @Override
  public String name() {
    return rootUri() + remotePath;
  }

  @Override
  public String rootUri() {
    return "sftp://" + server.login().user() + "@" + server.host() + ":" + server.port() + "/";
  }

  @Override
  public boolean exists() {
    return found().isPresent();
  }

  @Override
  public boolean isFolder() {
    return found().filter(Remote.Listed::isFolder).isPresent();
  }

  @Override
  public boolean isReadable() {
    return exists();
  }

  @Override
  public long size() {
    return found().map(Remote.Listed::size).orElse(0L);
  }

  @Override
  public Instant modified() {
    return found().map(Remote.Listed::modified).orElse(Instant.EPOCH);
  }

  @Override
  public List<InputFile> children() {
    try (SftpRemote remote = connect()) {
      remote.enter(remotePath, false);
      String prefix = remotePath.isEmpty() ? "" : remotePath + "/";
      return remote.list().stream()
          .<InputFile>map(entry -> new SftpFile(server, prefix + entry.name(), context, entry))
          .toList();
    }
  }

  @Override
  public InputStream open() {
    SftpRemote remote = connect();
    try {
      return new FilterInputStream(remote.open(remotePath)) {
        @Override
        public void close() {
          remote.close();
        }
      };
    } catch (RuntimeException e) {
      remote.close();
      throw e;
    }
  }

  private Optional<Remote.Listed> found() {
    if (known != null) {
      return Optional.of(known);
    }
    try (SftpRemote remote = connect()) {
      return remote.find(remotePath.isEmpty() ? "." : remotePath);
    }
  }

  private SftpRemote connect() {
    return new SftpRemote(new SshConnection(server, context));
  }

  private static String decoded(String text) {
    return URLDecoder.decode(
        text.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8);
  }
}
