package samovar.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static samovar.net.Flows.tags;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Scanner;
import org.apache.ftpserver.FtpServer;
import org.apache.ftpserver.FtpServerFactory;
import org.apache.ftpserver.ftplet.FtpException;
import org.apache.ftpserver.listener.Listener;
import org.apache.ftpserver.listener.ListenerFactory;
import org.apache.ftpserver.ssl.SslConfigurationFactory;
import org.apache.ftpserver.usermanager.impl.BaseUser;
import org.apache.ftpserver.usermanager.impl.WritePermission;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import samovar.Command;
import samovar.net.Flows.Ran;

class FtpTest {
  private static final String PASSWORD = "open-sesame";

  @TempDir Path folder;
  @TempDir Path home;
  private final ListenerFactory listening = new ListenerFactory();
  private FtpServer server;
  private Flows flows;
  private int port;

  @BeforeEach
  void fillServer() throws IOException {
    flows = new Flows(folder);
    Files.createDirectories(home.resolve("out/sub.csv"));
    Files.createDirectories(folder.resolve("here"));
    Files.writeString(home.resolve("out/a b.csv"), "1\r\n2\n");
    Files.writeString(home.resolve("out/c.csv"), "3\n");
    Files.writeString(home.resolve("out/d.txt"), "4\n");
  }

  @AfterEach
  void stop() {
    server.stop();
  }

  @Test
  void getsWhatMatchesAndMovesItAway() throws Exception {
    start();
    String moving = tags("movefiles", "Y", "movetodirectory", "/done/x", "createmovefolder", "Y");
    Ran ran = flows.job(get("FTP") + moving);

    assertThat(ran.exitCode()).as(ran.log()).isZero();
    assertThat(folder.resolve("here").toFile().list()).containsOnly("a b.csv", "c.csv");
    assertThat(Files.readString(folder.resolve("here/a b.csv"))).isEqualTo("1\r\n2\n");
    assertThat(home.resolve("done/x").toFile().list()).containsOnly("a b.csv", "c.csv");
    assertThat(home.resolve("out").toFile().list()).containsOnly("d.txt", "sub.csv");
  }

  @Test
  void aFileThatIsNotFetchedStaysOnTheServer() throws Exception {
    start();
    Files.writeString(folder.resolve("here/c.csv"), "mine");
    Ran ran = flows.job(get("FTP") + tags("only_new", "Y", "remove", "Y"));

    assertThat(ran.exitCode()).as(ran.log()).isZero();
    assertThat(folder.resolve("here/c.csv")).hasContent("mine");
    assertThat(home.resolve("out").toFile().list()).containsOnly("c.csv", "d.txt", "sub.csv");
  }

  @Test
  void commandsAndDataGoThroughASocksProxy() throws Exception {
    start();
    try (Tunnel proxy = new Tunnel(Tunnel.Kind.SOCKS, port)) {
      Ran ran =
          flows.job(
              get("FTP") + tags("socksproxy_host", "127.0.0.1", "socksproxy_port", proxy.port()));

      assertThat(ran.exitCode()).as(ran.log()).isZero();
      assertThat(folder.resolve("here/c.csv")).hasContent("3");
      assertThat(proxy.requests).startsWith("port " + port).hasSizeGreaterThan(2);
    }
  }

  @Test
  void anFtpProxyGetsTheServerWithTheUser() throws Exception {
    start();
    try (Tunnel proxy = new Tunnel(Tunnel.Kind.FTP, port)) {
      Ran ran = flows.job(get("FTP") + tags("proxy_host", "127.0.0.1", "proxy_port", proxy.port()));

      assertThat(ran.exitCode()).as(ran.log()).isZero();
      assertThat(folder.resolve("here/c.csv")).hasContent("3");
      assertThat(proxy.requests).singleElement().asString().startsWith("USER ann@127.0.0.1");
    }
  }

  @Test
  void putsAndDeletes() throws Exception {
    start();
    Files.writeString(folder.resolve("here/new.txt"), "5\n");
    String put =
        login("FTP_PUT", PASSWORD)
            + tags(
                "remoteDirectory", "out", "localDirectory", "here", "remove", "Y", "active", "Y");
    String delete =
        login("FTP_DELETE", PASSWORD)
            + tags("protocol", "FTP", "ftpdirectory", "out", "wildcard", ".*\\.csv");
    Ran ran = flows.job(put, delete);

    assertThat(ran.exitCode()).as(ran.log()).isZero();
    assertThat(folder.resolve("here")).isEmptyDirectory();
    assertThat(home.resolve("out").toFile().list()).containsOnly("new.txt", "d.txt", "sub.csv");
  }

  @Test
  void aWrongPasswordFailsAndIsNotShown() throws Exception {
    start();
    Ran ran = flows.job(login("FTP", "not-this-one") + tags("targetdirectory", "here"));

    assertThat(ran.exitCode()).isOne();
    assertThat(ran.log()).contains("530").doesNotContain("not-this-one");
  }

  @Test
  void aLineBreakInANameStartsNoCommand() throws Exception {
    start();
    String entry = login("FTP", PASSWORD) + tags("targetdirectory", "here");
    Ran ran = flows.job(entry + tags("ftpdirectory", "out\r\nDELE c.csv"));

    assertThat(ran.log()).contains("line break");
    assertThat(home.resolve("out/c.csv")).exists();
  }

  @ParameterizedTest
  @CsvSource({"AUTH_TLS_FTP_CONNECTION,false", "IMPLICIT_TLS_FTP_CONNECTION,true"})
  void tlsNeedsATrustedCertificate(String type, boolean implicit) throws Exception {
    Identity identity = Identity.in(folder);
    SslConfigurationFactory tls = new SslConfigurationFactory();
    tls.setKeystoreFile(identity.store().toFile());
    tls.setKeystorePassword(Identity.PASSWORD);
    listening.setSslConfiguration(tls.createSslConfiguration());
    listening.setImplicitSsl(implicit);
    start();
    String entry = get("FTPS_GET") + tags("connection_type", type);

    assertThat(flows.job(entry).log()).contains("certif");
    assertThat(folder.resolve("here")).isEmptyDirectory();

    Ran ran = identity.trustedDuring(() -> flows.job(entry));
    assertThat(ran.exitCode()).as(ran.log()).isZero();
    assertThat(folder.resolve("here/c.csv")).hasContent("3");
  }

  @Test
  void talendComponentsShareAConnection() throws Exception {
    start();
    Items job = new Items(folder).node("tFTPConnection", "").set("PORT", port);
    job.texts("HOST", "127.0.0.1", "USER", "ann", "PASS", PASSWORD);
    shared(job, "tFTPGet", "n1", "/out").table("FILES", "FILEMASK", "*.csv");
    shared(job, "tFTPPut", "n2", "/back").set("CREATE_DIR_IF_NOT_EXIST", true);
    job.table("FILES", "FILEMASK", "c.*", "NEWNAME", "e.csv");
    shared(job, "tFTPRename", "n3", "/out").table("FILES", "FILEMASK", "d.txt", "NEWNAME", "f.txt");
    shared(job, "tFTPDelete", "n4", "/out").table("FILES", "FILEMASK", "a*");
    shared(job, "tFTPFileExist", "n5", "/out").texts("FILENAME", "f.txt");
    shared(job, "tFTPFileList", "n6", "/out");
    job.node("tJava", "").from("n7", "SUBJOB_OK");
    job.set(
        "CODE",
        "System.out.print(globalMap.get(\"n2_NB_FILE\") + \" \" + globalMap.get(\"n6_EXISTS\") + \" \" + globalMap.get(\"n7_CURRENT_FILEPATH\"));");
    Command.Ended ended = job.run();

    assertThat(ended.out()).as(ended.log()).isEqualTo("2 true /out/sub.csv");
    assertThat(home.resolve("back/e.csv")).hasContent("3");
    assertThat(home.resolve("out").toFile().list()).containsOnly("c.csv", "f.txt", "sub.csv");
  }

  @Test
  void aTalendTransferThatFailsClosesItsConnection() throws Exception {
    start();
    // The server takes ten logins at once.
    Items job = new Items(folder).node("tFixedFlowInput", "").set("NB_ROWS", 15);
    job.node("tFTPDelete", "").from("n1", "FLOW").set("PORT", port, "DIE_ON_ERROR", false);
    job.texts("HOST", "127.0.0.1", "USERNAME", "ann", "PASSWORD", PASSWORD, "REMOTEDIR", "/gone");

    assertThat(job.run().log().lines().filter(line -> line.contains("no folder"))).hasSize(15);
  }

  @Test
  void aReplyNeedsNoSpaceAfterItsCode() throws Exception {
    start();
    try (ServerSocket terse = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      new Thread(() -> agreeToAll(terse)).start();
      Items job = new Items(folder).node("tFTPConnection", "").set("PORT", terse.getLocalPort());
      Command.Ended ended = job.texts("HOST", "127.0.0.1", "USER", "ann").run();

      assertThat(ended.exitCode()).as(ended.log()).isZero();
    }
  }

  @Test
  void telnetSaysWhetherAPortIsOpen() throws Exception {
    start();
    String entry = tags("type", "TELNET", "hostname", "127.0.0.1", "port", port);
    assertThat(flows.job(entry).exitCode()).isZero();
    server.stop();
    assertThat(flows.job(entry).log()).contains("cannot reach 127.0.0.1");
  }

  private static void agreeToAll(ServerSocket server) {
    try (Socket client = server.accept()) {
      Scanner commands = new Scanner(client.getInputStream(), UTF_8);
      client.getOutputStream().write("220ready\r\n".getBytes(UTF_8));
      while (commands.hasNextLine()) {
        commands.nextLine();
        client.getOutputStream().write("200done\r\n".getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Items shared(Items job, String component, String after, String remoteFolder) {
    return job.node(component, "")
        .from(after, "SUBJOB_OK")
        .set("USE_EXISTING_CONNECTION", true, "CONNECTION", "n1")
        .texts("REMOTEDIR", remoteFolder, "LOCALDIR", "here");
  }

  private String get(String type) {
    return login(type, PASSWORD)
        + tags("ftpdirectory", "out", "FTPSdirectory", "out", "targetdirectory", "here")
        + tags("wildcard", ".*\\.csv");
  }

  private String login(String type, String password) {
    return tags("type", type, "servername", "127.0.0.1", "port", port, "serverport", port)
        + tags("username", "ann", "password", password, "binary", "Y");
  }

  private void start() throws FtpException {
    listening.setServerAddress("127.0.0.1");
    listening.setPort(0);
    Listener listener = listening.createListener();
    BaseUser user = new BaseUser();
    user.setName("ann");
    user.setPassword(PASSWORD);
    user.setHomeDirectory(home.toString());
    user.setAuthorities(List.of(new WritePermission()));
    FtpServerFactory factory = new FtpServerFactory();
    factory.addListener("default", listener);
    factory.getUserManager().save(user);
    server = factory.createServer();
    server.start();
    port = listener.getPort();
  }
}
