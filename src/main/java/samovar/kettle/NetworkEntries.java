package samovar.kettle;

import java.util.List;
import java.util.Map;
import samovar.job.network.AddressesAreValid;
import samovar.job.network.HttpEntry;
import samovar.job.network.ServiceIsAvailable;
import samovar.model.Entry;
import samovar.model.Unsupported;
import samovar.net.Pair;
import samovar.net.http.Access;

/** Translates the job entries that call web services and send mail. */
final class NetworkEntries {
  static final Map<String, EntryTranslator> TYPES =
      Map.of(
          "MAIL", MailTags::entry,
          "GET_POP", MailboxTags::entry,
          "MAIL_VALIDATOR", NetworkEntries::mailValidator,
          "HTTP", NetworkEntries::http,
          "WEBSERVICE_AVAILABLE",
              (entry, file) ->
                  new ServiceIsAvailable(entry.text("url"), NetworkSteps.availability(entry)));

  private NetworkEntries() {}

  private static Entry mailValidator(Tag entry, KettleFile file) {
    if (entry.flag("smtpCheck")) {
      throw new Unsupported("Mail validator with an SMTP check");
    }
    return new AddressesAreValid(entry.text("emailAddress"));
  }

  private static Entry http(Tag entry, KettleFile file) {
    boolean forEachRow = entry.flag("run_every_row");
    List<Pair> headers =
        entry.map(
            "headers/header", tag -> new Pair(tag.text("header_name"), tag.text("header_value")));
    return new HttpEntry(
        forEachRow
            ? new HttpEntry.Transfer(
                entry.text("url_fieldname", "URL"),
                entry.text("upload_fieldname", "UPLOAD"),
                entry.text("dest_fieldname", "DESTINATION"))
            : new HttpEntry.Transfer(
                entry.text("url"), entry.text("uploadfilename"), entry.text("targetfilename")),
        forEachRow,
        headers.stream().filter(header -> !header.text().isEmpty()).toList(),
        new Access(
            entry.text("username"),
            entry.text("password"),
            entry.text("proxy_host"),
            entry.text("proxy_port"),
            entry.text("non_proxy_hosts"),
            "",
            ""),
        entry.flag("file_appended"),
        entry.flag("date_time_added"),
        entry.text("targetfilename_extension", entry.text("targetfilename_extention")),
        entry.flag("addfilenameresult", true));
  }
}
