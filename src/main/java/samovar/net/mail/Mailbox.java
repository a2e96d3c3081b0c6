package samovar.net.mail;

import jakarta.mail.FetchProfile;
import jakarta.mail.Folder;
import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.Store;
import jakarta.mail.search.SearchTerm;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.model.Context;
import samovar.net.Login;
import samovar.net.Ports;
import samovar.net.Problems;
import samovar.net.Timeouts;
import samovar.parallel.Cancellation;

/** An open {@link MailAccount}, for one thread. */
public final class Mailbox implements AutoCloseable {
  private static final int USUAL_PORT = -1;
  private static final int DESCRIBED_AT_ONCE = 500;

  /** Takes one mail, and returns whether it wants more. */
  public interface Visitor {
    boolean visit(ReceivedMail mail) throws MessagingException, IOException;
  }

  /** The mails of a folder by their numbers, from 1. */
  public record Range(int first, int last) {
    public static final Range ALL = new Range(1, Integer.MAX_VALUE);
  }

  private interface Talk<T> {
    T run() throws MessagingException, IOException;
  }

  private final MailAccount account;
  private final Context context;
  private final Sockets sockets = new Sockets();
  private final Store store;

  public Mailbox(MailAccount account, Context context) {
    this.account = account;
    this.context = context;
    Login login = Login.of(account.user(), account.password(), context);
    String host = context.resolve(account.host()).strip();
    int port = Ports.parse(context.resolve(account.port()), USUAL_PORT, "the mail server");
    if (host.isEmpty()) {
      throw new Failure("the mail server is blank. Give its name.");
    }
    String protocol = (account.isImap() ? "imap" : "pop3") + (account.encrypts() ? "s" : "");
    store =
        talk(
            "log in",
            () -> {
              Store opened = Session.getInstance(properties(protocol)).getStore(protocol);
              opened.connect(host, port, login.user(), login.password());
              return opened;
            });
  }

  /** A folder, whose path has slashes, and perhaps all below it. An empty path is the inbox. */
  public List<Folder> folders(String path, boolean withSubfolders) {
    return talk(
        "find the folder '" + path + "'",
        () -> {
          Folder top = folder(account.isImap() && !path.isEmpty() ? path : "INBOX", false);
          List<Folder> all = new ArrayList<>(List.of(top));
          if (withSubfolders && (top.getType() & Folder.HOLDS_FOLDERS) != 0) {
            all.addAll(List.of(top.list("*")));
          }
          return all;
        });
  }

  /** The folder that mails are moved to. */
  public Folder destination(String path, boolean creates) {
    return talk("find the folder '" + path + "'", () -> folder(path, creates));
  }

  /** With {@code changes}, the mails that the visitor has deleted are gone at the end. */
  public boolean visit(
      Folder folder, Range range, MailSearch search, boolean changes, Visitor visitor) {
    SearchTerm term = search.term(context);
    return talk(
        "read the folder '" + folder.getFullName() + "'",
        () -> {
          if ((folder.getType() & Folder.HOLDS_MESSAGES) == 0) {
            return true;
          }
          folder.open(changes ? Folder.READ_WRITE : Folder.READ_ONLY);
          boolean wantsMore = visitEach(find(folder, range, term), visitor);
          folder.close(changes);
          return wantsMore;
        });
  }

  /** After a failure no mail is deleted: the connection is only dropped. */
  @Override
  public void close() {
    sockets.abort();
    try {
      store.close();
    } catch (MessagingException e) {
      // Each folder was closed, or its failure reported.
    }
  }

  private Message[] find(Folder folder, Range range, @Nullable SearchTerm term)
      throws MessagingException {
    int last = Math.min(range.last(), folder.getMessageCount());
    if (last < range.first()) {
      return new Message[0];
    }
    Message[] messages = folder.getMessages(range.first(), last);
    return term == null ? messages : folder.search(term, messages);
  }

  private boolean visitEach(Message[] messages, Visitor visitor)
      throws MessagingException, IOException {
    for (int i = 0; i < messages.length; i++) {
      context.cancellation().check();
      if (account.isImap() && i % DESCRIBED_AT_ONCE == 0) {
        describe(Arrays.copyOfRange(messages, i, Math.min(messages.length, i + DESCRIBED_AT_ONCE)));
      }
      if (!visitor.visit(new ReceivedMail(messages[i]))) {
        return false;
      }
    }
    return true;
  }

  /** Asks at once what would otherwise take several requests for each mail. */
  private static void describe(Message[] messages) throws MessagingException {
    FetchProfile wanted = new FetchProfile();
    wanted.add(FetchProfile.Item.ENVELOPE);
    wanted.add(FetchProfile.Item.FLAGS);
    wanted.add(FetchProfile.Item.CONTENT_INFO);
    messages[0].getFolder().fetch(messages, wanted);
  }

  private Folder folder(String path, boolean creates) throws MessagingException {
    Folder folder = store.getDefaultFolder();
    for (String name : path.split("/", -1)) {
      folder = folder.getFolder(name);
    }
    if (!folder.exists() && !(creates && folder.create(Folder.HOLDS_MESSAGES))) {
      throw new MessagingException("it does not exist");
    }
    return folder;
  }

  private <T> T talk(String action, Talk<T> talk) {
    try (Cancellation.Registration unused = context.cancellation().onCancel(sockets::abort)) {
      return talk.run();
    } catch (MessagingException | IOException e) {
      context.cancellation().check();
      throw new Failure(
          "cannot %s at %s: %s"
              .formatted(action, context.resolve(account.toString()), Problems.describe(e)),
          e);
    }
  }

  private Properties properties(String protocol) {
    Timeouts timeouts = Timeouts.standard(context);
    String prefix = "mail." + protocol + ".";
    Properties properties = new Properties();
    properties.put(prefix + "ssl.checkserveridentity", true);
    properties.put(prefix + "connectiontimeout", timeouts.connect());
    properties.put(prefix + "timeout", timeouts.silence());
    properties.put(prefix + "socketFactory", sockets);
    properties.put(prefix + "socketFactory.fallback", false);
    properties.put(prefix + "fetchsize", 1 << 20);
    properties.put(
        prefix + "cachewriteto", true); // POP3 would fetch a saved mail again for its files.
    if (!account.actsFor().isEmpty()) {
      properties.put(prefix + "sasl.enable", true);
      properties.put(prefix + "sasl.authorizationid", context.resolve(account.actsFor()));
    }
    return properties;
  }
}
