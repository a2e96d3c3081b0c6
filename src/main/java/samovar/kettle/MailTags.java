package samovar.kettle;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import samovar.job.network.MailEntry;
import samovar.model.Entry;
import samovar.model.Result;
import samovar.model.Step;
import samovar.net.Pair;
import samovar.net.mail.Letter;
import samovar.net.mail.MailForm;
import samovar.net.mail.MailServer;
import samovar.steps.network.SendMail;

/** Translates the Mail step and the Mail entry. */
final class MailTags {
  private MailTags() {}

  static Step step(Tag step, KettleFile file) {
    if (step.flag("attachContentFromField")) {
      return new SendMail(
          form(step),
          new SendMail.Content(
              step.text("attachContentField"), step.text("attachContentFileNameField")));
    }
    String fromField = "isFilenameDynamic";
    boolean fixed = !step.flag(fromField);
    return new SendMail(
        form(step),
        new SendMail.Folder(
            new SendMail.Choice(
                CommonTags.fieldIf(step, fromField, "dynamicFieldname"),
                step.text("sourcefilefoldername")),
            new SendMail.Choice(
                step.textIf(fromField, "dynamicWildcard"),
                fixed ? step.text("sourcewildcard") : ""),
            step.flag("include_subfolders"),
            step.flag("zip_files"),
            new SendMail.Choice(
                step.textIf("zipFilenameDynamic", "dynamicZipFilename"), step.text("zip_name")),
            step.text("zip_limit_size")));
  }

  static Entry entry(Tag entry, KettleFile file) {
    List<Result.FileKind> kinds =
        entry.flag("include_files")
            ? entry.map(
                "filetypes/filetype",
                tag -> entry.withText("kind", tag.text()).choice("kind", Result.FileKind.GENERAL))
            : List.of();
    return new MailEntry(
        form(entry), Set.copyOf(kinds), entry.flag("zip_files"), entry.text("zip_name"));
  }

  private static MailForm form(Tag tag) {
    return new MailForm(
        tag.text("server"),
        tag.text("port"),
        security(tag),
        tag.textIf("use_auth", "auth_user"),
        tag.textIf("use_auth", "auth_password"),
        new Letter.Envelope(
            tag.text("replyto"),
            tag.text("replytoname"),
            tag.text("replyToAddresses"),
            tag.text("destination"),
            tag.text("destinationCc"),
            tag.text("destinationBCc")),
        tag.text("subject"),
        tag.flag("use_Priority") ? priority(tag) : List.of(),
        new MailForm.Wording(
            tag.text("comment"),
            tag.flag("include_date"),
            tag.flag("only_comment"),
            tag.text("contact_person"),
            tag.text("contact_phone"),
            tag.flag("use_HTML"),
            tag.flag("use_HTML") ? tag.text("encoding", "ISO-8859-1") : ""),
        tag.map(
            "embeddedimages/embeddedimage",
            image -> new Pair(image.text("content_id"), image.text("image_name"))));
  }

  private static MailServer.Security security(Tag tag) {
    if (!tag.flag("use_secure_auth")) {
      return MailServer.Security.NONE;
    }
    return tag.text("secureconnectiontype").equals("TLS")
        ? MailServer.Security.STARTTLS
        : MailServer.Security.TLS;
  }

  private static List<Pair> priority(Tag tag) {
    String rank =
        switch (tag.text("priority")) {
          case "low" -> "3";
          case "normal" -> "2";
          default -> "1";
        };
    return Stream.of(
            new Pair("X-Priority", rank),
            new Pair("Importance", tag.text("importance")),
            new Pair("Sensitivity", tag.text("sensitivity")))
        .filter(header -> !header.text().isEmpty())
        .toList();
  }
}
