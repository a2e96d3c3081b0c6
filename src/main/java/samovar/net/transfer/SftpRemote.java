package samovar.net.transfer;

import com.jcraft.jsch.ChannelSftp;
import com.jcraft.jsch.JSchException;
import com.jcraft.jsch.SftpATTRS;
import com.jcraft.jsch.SftpException;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** SFTP. */
public final class SftpRemote implements Remote {
  private interface Request<T> {
    T send() throws SftpException, IOException;
  }

  private interface Order {
    void send() throws SftpException, IOException;
  }

  private final SshConnection connection;
  private final ChannelSftp channel;

  /** Takes over the connection. */
  public SftpRemote(SshConnection connection) {
    this.connection = connection;
    try {
      channel = (ChannelSftp) connection.open("sftp");
    } catch (JSchException e) {
      connection.close();
      throw connection.cannot("start SFTP on", e);
    }
  }

  /** Empty if there is nothing of that name. */
  public Optional<Listed> find(String path) {
    return ask(
        "find " + path + " on",
        () -> {
          try {
            return Optional.of(
                listed(path.substring(path.lastIndexOf('/') + 1), channel.stat(literal(path))));
          } catch (SftpException e) {
            if (e.id == ChannelSftp.SSH_FX_NO_SUCH_FILE) {
              return Optional.empty();
            }
            throw e;
          }
        });
  }

  /** Nothing else may be asked until the stream is closed. */
  public InputStream open(String name) {
    return ask("get " + name + " from", () -> channel.get(literal(name)));
  }

  @Override
  public String currentFolder() {
    return ask("find the folder on", channel::pwd);
  }

  @Override
  public boolean tryEnter(String folder) {
    boolean exists = find(folder).filter(Listed::isFolder).isPresent();
    if (exists) {
      order("enter " + folder + " on", () -> channel.cd(literal(folder)));
    }
    return exists;
  }

  @Override
  public void createFolder(String folder) {
    order("create " + folder + " on", () -> channel.mkdir(folder));
  }

  @Override
  public List<Listed> entries() {
    return ask(
        "list the files on",
        () ->
            channel.ls(".").stream()
                .map(entry -> listed(entry.getFilename(), entry.getAttrs()))
                .toList());
  }

  @Override
  public void get(String name, Receiver receiver) {
    order(
        "get " + name + " from",
        () -> {
          try (InputStream content = open(name)) {
            receiver.accept(content);
          }
        });
  }

  @Override
  public void put(String name, InputStream content, boolean appends) {
    order(
        "put " + name + " on",
        () ->
            channel.put(
                content, literal(name), appends ? ChannelSftp.APPEND : ChannelSftp.OVERWRITE));
  }

  @Override
  public void delete(String name) {
    order("delete " + name + " on", () -> channel.rm(literal(name)));
  }

  @Override
  public void rename(String from, String to) {
    order("move " + from + " on", () -> channel.rename(literal(from), literal(to)));
  }

  @Override
  public void close() {
    connection.close();
  }

  private static Listed listed(String name, SftpATTRS attributes) {
    return new Listed(
        name,
        attributes.isDir(),
        attributes.getSize(),
        Instant.ofEpochSecond(Integer.toUnsignedLong(attributes.getMTime())));
  }

  /** The library takes names for patterns. */
  private static String literal(String name) {
    return name.replaceAll("[\\\\*?]", "\\\\$0");
  }

  private <T> T ask(String action, Request<T> request) {
    try {
      return request.send();
    } catch (SftpException | IOException e) {
      throw connection.cannot(action, e);
    }
  }

  private void order(String action, Order order) {
    ask(
        action,
        () -> {
          order.send();
          return true;
        });
  }
}
