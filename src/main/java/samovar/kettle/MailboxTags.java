package samovar.kettle;

import java.util.ArrayList;
import java.util.List;
import samovar.job.network.GetMails;
import samovar.job.network.GetMails.Fate;
import samovar.model.Entry;
import samovar.model.Step;
import samovar.model.Unsupported;
import samovar.net.mail.MailAccount;
import samovar.net.mail.MailSearch;
import samovar.net.mail.MailSearch.Condition;
import samovar.net.mail.MailSearch.Test;
import samovar.net.mail.ReceivedMail;
import samovar.steps.network.MailInput;

/** Translates the step and the entry that read mail. */
final class MailboxTags {
  private MailboxTags() {}

  static Step step(Tag step, KettleFile file) {
    MailAccount account = account(step);
    boolean hasRange = step.flag("useBatch");
    String limit = step.text("rowlimit", "0");
    return new MailInput(
        account,
        step.text("imapfolder"),
        step.textIf("usedynamicfolder", "folderfield"),
        step.flag("includesubfolders"),
        search(step, "recipient", account),
        hasRange ? step.text("startMsg") : "",
        step.text(hasRange ? "endMsg" : "firstmails"),
        step.flag("usedynamicfolder")
            ? ""
            : limit.equals("0")
                ? step.text(account.isImap() ? "imapfirstmails" : "firstmails")
                : limit,
        step.map(
            "fields/field",
            tag ->
                new MailInput.Part(
                    tag.text("name"), tag.choice("column", ReceivedMail.Item.MESSAGENUMBER))),
        step.flag("stopOnError"));
  }

  static Entry entry(Tag entry, KettleFile file) {
    MailAccount account = account(entry);
    Fate instead = entry.choice("actiontype", Fate.NOTHING);
    Fate afterwards =
        account.isImap()
            ? entry.choice("aftergetimap", Fate.NOTHING)
            : entry.flag("delete") ? Fate.DELETE : Fate.NOTHING;
    boolean gets = instead == Fate.NOTHING;
    String folder = entry.text("outputdirectory");
    String firstOfPop = entry.integer("retrievemails", 0) == 2 ? entry.text("firstmails") : "";
    return new GetMails(
        account,
        entry.text("imapfolder"),
        entry.flag("includesubfolders"),
        search(entry, "receipient", account),
        account.isImap() ? entry.text("imapfirstmails") : firstOfPop,
        new GetMails.Saving(
            gets && entry.flag("savemessage", true),
            folder,
            entry.text("filenamepattern", "name_{SYS|hhmmss_MMddyyyy|}_#IdFile#.mail"),
            gets && entry.flag("saveattachment", true),
            entry.flag("usedifferentfolderforattachment") ? entry.text("attachmentfolder") : folder,
            entry.text("attachmentwildcard"),
            entry.flag("createlocalfolder")),
        gets ? afterwards : instead,
        entry.text("movetoimapfolder"),
        entry.flag("createmovetofolder"));
  }

  private static MailAccount account(Tag tag) {
    String protocol = tag.text("protocol", "POP3");
    if (protocol.equalsIgnoreCase("MBOX")) {
      throw new Unsupported("MBOX files");
    }
    return new MailAccount(
        !protocol.equalsIgnoreCase("POP3"),
        tag.text("servername"),
        tag.text("sslport"),
        tag.flag("usessl"),
        tag.text("username"),
        tag.text("password"),
        tag.textIf("useproxy", "proxyusername"));
  }

  /** The step and the entry spell {@code recipient} differently. POP3 has no dates or flags. */
  private static MailSearch search(Tag tag, String recipient, MailAccount account) {
    List<Condition> conditions = new ArrayList<>();
    for (Test test : List.of(Test.SENDER, Test.RECIPIENT, Test.SUBJECT, Test.BODY)) {
      String name = (test == Test.RECIPIENT ? recipient : test.name()) + "search";
      conditions.add(new Condition(test, tag.text(name), "", tag.flag("notterm" + name)));
    }
    if (!account.isImap()) {
      return new MailSearch(conditions);
    }
    if (!tag.text("conditionreceiveddate", "ignore").equals("ignore")) {
      conditions.add(
          new Condition(
              tag.choice("conditionreceiveddate", Test.class),
              tag.text("receivedDate1"),
              tag.text("receivedDate2"),
              tag.flag("nottermreceiveddatesearch")));
    }
    String list =
        tag.text("valueimaplist", "all")
            .replace("imaplist", "")
            .replace("old", "notnew")
            .replace("unread", "notread");
    if (!list.equals("all")) {
      Test flag = tag.withText("list", list.replace("not", "")).choice("list", Test.class);
      conditions.add(new Condition(flag, "", "", list.startsWith("not")));
    }
    return new MailSearch(conditions);
  }
}
