package samovar.job.network;

import jakarta.mail.Folder;
import jakarta.mail.MessagingException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.files.FileMask;
import samovar.files.FileNames;
import samovar.files.OutputFile;
import samovar.model.Entry;
import samovar.model.EntryContext;
import samovar.model.Result;
import samovar.model.Result.Figure;
import samovar.net.mail.MailAccount;
import samovar.net.mail.MailSearch;
import samovar.net.mail.Mailbox;
import samovar.net.mail.ReceivedMail;
import samovar.steps.Settings;

/**
 * Saves mails and their attachments, and then deletes or moves them. Texts may hold variables.
 *
 * @param limit the most mails from each folder; empty or 0 for any number
 * @param destination the folder that mails are moved to
 */
public record GetMails(
    MailAccount account,
    String folder,
    boolean withSubfolders,
    MailSearch search,
    String limit,
    Saving saving,
    Fate fate,
    String destination,
    boolean createsDestination)
    implements Entry {
  private static final Pattern TIME = Pattern.compile("\\{SYS\\|(.*?)\\|}");

  /** What becomes of a mail on the server. */
  public enum Fate {
    NOTHING,
    DELETE,
    MOVE
  }

  /**
   * What is saved, and where.
   *
   * @param name of a mail's file, with {@code #IdFile#} for its number and {@code {SYS|mask|}} for
   *     the time
   * @param attachmentMask a regular expression; empty for all
   */
  public record Saving(
      boolean mails,
      String folder,
      String name,
      boolean attachments,
      String attachmentFolder,
      String attachmentMask,
      boolean createsFolders) {}

  @Override
  public Result execute(Result previous, EntryContext context) {
    int most = Settings.integer(limit, 0, "the number of mails", context);
    try (Mailbox mailbox = new Mailbox(account, context)) {
      Folder target =
          fate == Fate.MOVE
              ? mailbox.destination(context.resolve(destination), createsDestination)
              : null;
      Fetching fetching = new Fetching(target, context);
      for (Folder one : mailbox.folders(context.resolve(folder), withSubfolders)) {
        if (target == null || !target.getFullName().equals(one.getFullName())) {
          long end = most > 0 ? fetching.taken + most : Long.MAX_VALUE;
          mailbox.visit(one, Mailbox.Range.ALL, search, true, mail -> fetching.take(mail) < end);
        }
      }
      return previous
          .withSuccess(true)
          .withFigure(Figure.FILES_RETRIEVED, fetching.attachments)
          .withFigure(Figure.LINES_WRITTEN, saving.mails() ? fetching.taken : 0)
          .withFigure(Figure.LINES_DELETED, fate == Fate.DELETE ? fetching.taken : 0)
          .withFigure(Figure.LINES_UPDATED, fate == Fate.MOVE ? fetching.taken : 0);
    }
  }

  private interface Content {
    void writeTo(OutputStream stream) throws MessagingException, IOException;
  }

  private final class Fetching {
    private final @Nullable Folder target;
    private final EntryContext context;
    private final FileMask mask;

    /** The last number that was added to each name. */
    private final Map<Path, Integer> numbers = new HashMap<>();

    private long taken;
    private long attachments;

    Fetching(@Nullable Folder target, EntryContext context) {
      this.target = target;
      this.context = context;
      mask = new FileMask(context.resolve(saving.attachmentMask()));
    }

    /** Returns how many have been taken. */
    long take(ReceivedMail mail) throws MessagingException, IOException {
      taken++;
      if (saving.mails()) {
        save(saving.folder(), nameOfMail(), mail.message()::writeTo);
        mail.markRead();
      }
      if (saving.attachments()) {
        for (ReceivedMail.NamedPart file : mail.attachments()) {
          if (mask.admits(file.name())) {
            save(
                saving.attachmentFolder(),
                harmless(file.name()),
                file.part().getDataHandler()::writeTo);
            attachments++;
          }
        }
      }
      if (target != null) {
        mail.moveTo(target);
      } else if (fate == Fate.DELETE) {
        mail.delete();
      }
      return taken;
    }

    private String nameOfMail() {
      long now = System.currentTimeMillis();
      return TIME.matcher(context.resolve(saving.name()).replace("#IdFile#", Long.toString(taken)))
          .replaceAll(
              time ->
                  Matcher.quoteReplacement(
                      context.conversions().dateMask(time.group(1)).print(now)));
    }

    /** The sender must not choose the folder. */
    private static String harmless(String name) {
      return name.replaceAll("[/\\\\:\\p{Cntrl}]|^\\.*$", "_");
    }

    /** A name that is taken gets a number, so that nothing is overwritten. */
    private void save(String place, String name, Content content)
        throws MessagingException, IOException {
      if (context.resolve(place).isBlank()) {
        throw new Failure("the folder to save to is blank");
      }
      Path parent = FileNames.toPath(context.resolve(place), context.run());
      int dot = name.contains(".") ? name.lastIndexOf('.') : name.length();
      Path path = parent.resolve(name);
      while (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
        int number = numbers.merge(parent.resolve(name), 1, Integer::sum);
        path = parent.resolve(name.substring(0, dot) + number + name.substring(dot));
      }
      try (OutputFile file =
          OutputFile.open(path, OutputFile.Mode.REPLACE, saving.createsFolders(), context.run())) {
        OutputStream stream = new BufferedOutputStream(file.stream());
        content.writeTo(stream);
        stream.flush();
        file.publish();
      }
    }
  }
}
