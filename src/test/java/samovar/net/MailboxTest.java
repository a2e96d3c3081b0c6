package samovar.net;

import static org.assertj.core.api.Assertions.assertThat;
import static samovar.net.Flows.tags;

import com.icegreen.greenmail.user.GreenMailUser;
import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.GreenMailUtil;
import com.icegreen.greenmail.util.ServerSetup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import samovar.net.Flows.Ran;

class MailboxTest {
  private static final String WITH_FILE =
      """
      From: bob@example.invalid
      Subject: =?UTF-8?Q?r=C3=A9sum=C3=A9?=
      X-Order: 7
      Content-Type: multipart/mixed; boundary=B

      --B
      Content-Type: text/plain

      see the file
      --B
      Content-Type: application/octet-stream
      Content-Disposition: attachment; filename="../a.csv"
      Content-Transfer-Encoding: base64

      eCx5
      --B--
      """;

  @TempDir Path folder;
  private GreenMail server;
  private Flows flows;

  @BeforeEach
  void start() {
    ServerSetup[] setups =
        Stream.of("imap", "pop3", "imaps")
            .map(protocol -> new ServerSetup(0, "127.0.0.1", protocol))
            .toArray(ServerSetup[]::new);
    Stream.of(setups).forEach(setup -> setup.setServerStartupTimeout(30_000));
    server = new GreenMail(setups);
    server.start();
    GreenMailUser ann = server.setUser("ann@example.invalid", "ann", "open-sesame");
    for (String mail :
        List.of(WITH_FILE, "From: cy@example.invalid\nSubject: hi\n\nhello", WITH_FILE)) {
      ann.deliver(GreenMailUtil.newMimeMessage(mail.replace("\n", "\r\n")));
    }
    flows = new Flows(folder);
  }

  @AfterEach
  void stop() {
    server.stop();
  }

  @ParameterizedTest
  @ValueSource(strings = {"IMAP", "POP3"})
  void theStepReadsTheMailsThatMatch(String protocol) throws IOException {
    String fields =
        Stream.of("subject", "sender", "body", "attached_files_count", "header")
            .map(
                one ->
                    tags(
                        "field",
                        tags("name", one.equals("header") ? "X-Order" : one, "column", one)))
            .collect(Collectors.joining());
    Ran ran =
        flows.source(
            "MailInput",
            account(protocol)
                + tags("fields", fields, "rowlimit", 1)
                + tags("sendersearch", "cy@example.invalid", "nottermsendersearch", "Y"));
    assertThat(ran.rows())
        .map(row -> row.replaceAll(" *, *0*", ",").strip())
        .containsExactly("résumé,bob@example.invalid,see the file,1,7");
  }

  @Test
  void savingMarksAMailAsRead() throws IOException {
    get(account("IMAP") + tags("imapfirstmails", 2, "saveattachment", "N"));
    assertThat(subjects(tags("valueimaplist", "imaplistread"))).containsExactly("résumé", "hi");
    assertThat(subjects(tags("valueimaplist", "imaplistunread"))).containsExactly("résumé");
  }

  @ParameterizedTest
  @ValueSource(strings = {"IMAP", "POP3"})
  void theEntrySavesWithinItsFolderAndThenDeletes(String protocol) throws IOException {
    Ran ran =
        get(
            account(protocol)
                + tags(
                    "sendersearch",
                    "bob@example.invalid",
                    "delete",
                    "Y",
                    "aftergetimap",
                    "delete"));
    assertThat(ran.exitCode()).as(ran.log()).isZero();
    assertThat(folder.resolve("in").toFile().list())
        .containsExactlyInAnyOrder("1.eml", "2.eml", ".._a.csv", ".._a1.csv");
    assertThat(folder.resolve("in/.._a.csv")).hasContent("x,y");
    assertThat(folder.resolve("in/2.eml")).content().contains("X-Order: 7");
    assertThat(subjects("")).containsExactly("hi");
  }

  @Test
  void nothingIsDeletedThatCouldNotBeSaved() throws IOException {
    Files.writeString(folder.resolve("in"), "not a folder");
    assertThat(get(account("IMAP") + tags("aftergetimap", "delete")).exitCode()).isOne();
    assertThat(subjects("")).hasSize(3);
  }

  @Test
  void mailsMoveToAFolderThatIsMade() throws IOException {
    get(
        account("IMAP")
            + tags(
                "actiontype", "move", "movetoimapfolder", "INBOX/done", "createmovetofolder", "Y")
            + tags("imapfirstmails", 2, "conditionreceiveddate", "greater")
            + tags("receiveddate1", "2001-01-01 00:00:00"));
    assertThat(subjects(tags("imapfolder", "INBOX/done"))).containsExactly("résumé", "hi");
    assertThat(subjects(tags("includesubfolders", "Y"))).containsExactly("résumé", "résumé", "hi");
    assertThat(folder.resolve("in")).doesNotExist();
  }

  @Test
  void aWrongPasswordAndAnUnknownCertificateAreExplained() throws IOException {
    assertThat(get(tags("password", "wrong-word") + account("IMAP")).log())
        .contains("cannot log in at ann@127.0.0.1")
        .doesNotContain("wrong-word");
    assertThat(
            get(tags("usessl", "Y", "sslport", server.getImaps().getPort()) + account("IMAP"))
                .log())
        .contains("certificate is not trusted");
  }

  private String account(String protocol) {
    int port = protocol.equals("IMAP") ? server.getImap().getPort() : server.getPop3().getPort();
    return tags("protocol", protocol, "servername", "127.0.0.1", "sslport", port)
        + tags("username", "ann", "password", "open-sesame");
  }

  private Ran get(String settings) throws IOException {
    return flows.job(
        tags("type", "GET_POP", "outputdirectory", "in", "createlocalfolder", "Y")
            + tags("filenamepattern", "#IdFile#.eml")
            + settings);
  }

  private List<String> subjects(String settings) throws IOException {
    String fields = tags("fields", tags("field", tags("name", "s", "column", "subject")));
    return flows.source("MailInput", account("IMAP") + fields + settings).rows().stream()
        .map(String::strip)
        .toList();
  }
}
