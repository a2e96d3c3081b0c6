package samovar.net.mail;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import jakarta.mail.Flags;
import jakarta.mail.Folder;
import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Multipart;
import jakarta.mail.Part;
import jakarta.mail.internet.MimeUtility;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import samovar.data.Type;

/** A mail on a server. Each method may ask the server. */
public record ReceivedMail(Message message) {
  /** What can be read of a mail, under Kettle's names. */
  public enum Item {
    MESSAGENUMBER(Type.INTEGER),
    SUBJECT(Type.STRING),
    SENDER(Type.STRING),
    REPLYTO(Type.STRING),
    RECIPIENTS(Type.STRING),
    DESCRIPTION(Type.STRING),
    BODY(Type.STRING),
    BODY_CONTENTTYPE(Type.STRING),
    RECEIVEDDATE(Type.DATE),
    SENDEDDATE(Type.DATE),
    CONTENTTYPE(Type.STRING),
    FOLDER(Type.STRING),
    SIZE(Type.INTEGER),
    FLAG_NEW(Type.BOOLEAN),
    FLAG_READ(Type.BOOLEAN),
    FLAG_FLAGGED(Type.BOOLEAN),
    FLAG_DRAFT(Type.BOOLEAN),
    FLAG_DELETED(Type.BOOLEAN),
    ATTACHED_FILES_COUNT(Type.INTEGER),
    HEADER(Type.STRING);

    public final Type type;

    Item(Type type) {
      this.type = type;
    }
  }

  /** A part that has a file's name. Whoever sent the mail chose that name. */
  public record NamedPart(String name, Part part) {}

  /** The {@code header} is the name of the one that {@link Item#HEADER} reads. */
  public @Nullable Object get(Item item, String header) throws MessagingException, IOException {
    return switch (item) {
      case MESSAGENUMBER -> (long) message.getMessageNumber();
      case SUBJECT -> message.getSubject();
      case SENDER -> joined(message.getFrom());
      case REPLYTO -> joined(message.getReplyTo());
      case RECIPIENTS -> joined(message.getAllRecipients());
      case DESCRIPTION -> message.getDescription();
      case BODY, BODY_CONTENTTYPE -> {
        Part text = textOf(message);
        yield text == null ? null : item == Item.BODY ? contentOf(text) : text.getContentType();
      }
      case RECEIVEDDATE -> instantOf(message.getReceivedDate());
      case SENDEDDATE -> instantOf(message.getSentDate());
      case CONTENTTYPE -> message.getContentType();
      case FOLDER -> message.getFolder().getName();
      case SIZE -> (long) message.getSize();
      case FLAG_NEW -> message.isSet(Flags.Flag.RECENT);
      case FLAG_READ -> message.isSet(Flags.Flag.SEEN);
      case FLAG_FLAGGED -> message.isSet(Flags.Flag.FLAGGED);
      case FLAG_DRAFT -> message.isSet(Flags.Flag.DRAFT);
      case FLAG_DELETED -> message.isSet(Flags.Flag.DELETED);
      case ATTACHED_FILES_COUNT -> (long) attachments().size();
      case HEADER -> requireNonNullElse(joined(message.getHeader(header)), "");
    };
  }

  /** As in Kettle, parts within parts are not looked at. */
  public List<NamedPart> attachments() throws MessagingException, IOException {
    List<NamedPart> named = new ArrayList<>();
    for (Part part : partsOf(message)) {
      if (part.getFileName() != null) {
        named.add(new NamedPart(MimeUtility.decodeText(part.getFileName()), part));
      }
    }
    return named;
  }

  public void markRead() throws MessagingException {
    if (!message.isSet(Flags.Flag.SEEN)) { // Fetching its content has mostly seen to that.
      message.setFlag(Flags.Flag.SEEN, true);
    }
  }

  public void delete() throws MessagingException {
    message.setFlag(Flags.Flag.DELETED, true);
  }

  public void moveTo(Folder folder) throws MessagingException {
    message.getFolder().copyMessages(new Message[] {message}, folder);
    delete();
  }

  /** The first text; of alternatives, the plain one. */
  private static @Nullable Part textOf(Part part) throws MessagingException, IOException {
    if (part.isMimeType("text/*")) {
      return part;
    }
    for (Part inner : partsOf(part)) {
      boolean counts = !part.isMimeType("multipart/alternative") || inner.isMimeType("text/plain");
      Part text = counts ? textOf(inner) : null;
      if (text != null) {
        return text;
      }
    }
    return null;
  }

  /** The library decodes only plain text, HTML and XML. */
  private static String contentOf(Part text) throws MessagingException, IOException {
    Object content = text.getContent();
    return content instanceof InputStream bytes
        ? new String(bytes.readAllBytes(), UTF_8)
        : content.toString();
  }

  private static List<Part> partsOf(Part part) throws MessagingException, IOException {
    List<Part> parts = new ArrayList<>();
    if (part.isMimeType("multipart/*") && part.getContent() instanceof Multipart all) {
      for (int i = 0; i < all.getCount(); i++) {
        parts.add(all.getBodyPart(i));
      }
    }
    return parts;
  }

  private static @Nullable String joined(Object @Nullable [] values) {
    return values == null
        ? null
        : Stream.of(values).map(Object::toString).collect(Collectors.joining(";"));
  }

  private static @Nullable Instant instantOf(@Nullable Date date) {
    return date == null ? null : date.toInstant();
  }
}
