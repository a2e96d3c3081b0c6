package samovar.net;

import static org.assertj.core.api.Assertions.assertThat;
import static samovar.net.Flows.tags;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.util.Base64;
import java.util.List;
import org.apache.sshd.common.config.keys.PublicKeyEntry;
import org.apache.sshd.common.file.virtualfs.VirtualFileSystemFactory;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.server.shell.ProcessShellFactory;
import org.apache.sshd.sftp.server.SftpSubsystemFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import samovar.Command;
import samovar.net.Flows.Ran;

class SshTest {
  private static final String PASSWORD = "open-sesame";

  @TempDir Path folder;
  @TempDir Path home;
  private SshServer server;
  private KeyPair userKey;
  private Flows flows;

  @BeforeEach
  void start() throws Exception {
    KeyPair hostKey = newKey();
    userKey = newKey();
    server = SshServer.setUpDefaultServer();
    server.setHost("127.0.0.1");
    server.setKeyPairProvider(KeyPairProvider.wrap(hostKey));
    server.setPasswordAuthenticator((user, password, session) -> password.equals(PASSWORD));
    server.setPublickeyAuthenticator((user, key, session) -> key.equals(userKey.getPublic()));
    server.setSubsystemFactories(List.of(new SftpSubsystemFactory()));
    server.setFileSystemFactory(new VirtualFileSystemFactory(home));
    server.setCommandFactory(
        (channel, line) -> new ProcessShellFactory(line, "sh", "-c", line).createShell(channel));
    server.start();

    flows = new Flows(folder);
    Files.createDirectories(folder.resolve(".kettle"));
    Files.writeString(
        folder.resolve(".kettle/kettle.properties"),
        "SAMOVAR_KNOWN_HOSTS=" + folder.resolve("hosts"));
    trust(hostKey);
    Files.createDirectories(home.resolve("out"));
    Files.writeString(home.resolve("out/a*.csv"), "1\n");
    Files.writeString(home.resolve("out/ab.csv"), "2\n");
  }

  @AfterEach
  void stop() throws IOException {
    server.stop(true);
  }

  @Test
  void takesNamesAsTheyAre() throws Exception {
    Ran ran = flows.job(get() + tags("wildcard", "a\\*.*", "remove", "Y"));

    assertThat(ran.exitCode()).as(ran.log()).isZero();
    assertThat(folder.resolve("here/a*.csv")).hasContent("1");
    assertThat(home.resolve("out").toFile().list()).containsOnly("ab.csv");
  }

  @ParameterizedTest
  @CsvSource({
    "HTTP, HTTP, Proxy-Authorization: Basic Ym9iOmdhdGUtd29yZA==",
    "SOCKS, SOCKS5, bob:gate-word"
  })
  void logsInAtAProxy(Tunnel.Kind kind, String type, String login) throws Exception {
    try (Tunnel proxy = new Tunnel(kind, server.getPort())) {
      Ran ran =
          flows.job(
              get()
                  + tags("proxyType", type, "proxyHost", "127.0.0.1", "proxyPort", proxy.port())
                  + tags("proxyUsername", "bob", "proxyPassword", "gate-word"));

      assertThat(ran.exitCode()).as(ran.log()).isZero();
      assertThat(folder.resolve("here/ab.csv")).hasContent("2");
      assertThat(proxy.requests)
          .contains(login)
          .anyMatch(line -> line.contains("" + server.getPort()));
    }
  }

  @Test
  void pingFindsThisMachine() throws Exception {
    String ping = tags("type", "PING", "pingtype", "systemPing", "timeout", 5000);
    assertThat(flows.job(ping + tags("hostname", "127.0.0.1")).exitCode()).isZero();
    assertThat(flows.job(ping).log()).contains("blank");
  }

  @Test
  void putsWithAKeyAndMovesTheLocalFile() throws Exception {
    String key = Base64.getMimeEncoder().encodeToString(userKey.getPrivate().getEncoded());
    Files.writeString(
        folder.resolve("key"),
        "-----BEGIN PRIVATE KEY-----\n" + key + "\n-----END PRIVATE KEY-----\n");
    Files.writeString(Files.createDirectory(folder.resolve("here")).resolve("x"), "3");
    Ran ran =
        flows.job(
            tags("type", "SFTPPUT")
                + login("")
                + tags("usekeyfilename", "Y", "keyfilename", "key")
                + tags(
                    "localdirectory", "here", "sftpdirectory", "/in/new", "createRemoteFolder", "Y")
                + tags(
                    "aftersftpput",
                    "move",
                    "destinationfolder",
                    "sent",
                    "createdestinationfolder",
                    "Y"));

    assertThat(ran.exitCode()).as(ran.log()).isZero();
    assertThat(home.resolve("in/new/x")).hasContent("3");
    assertThat(folder.resolve("sent/x")).exists();
  }

  @Test
  void anUnknownHostIsRefusedUnlessAsKettle() throws Exception {
    Files.delete(folder.resolve("hosts"));
    assertThat(flows.job(get()).log()).contains("ssh-keyscan -p " + server.getPort());
    assertThat(folder.resolve("here")).isEmptyDirectory();

    Command.Ended ended = Command.in(folder).execute("run", "main.kjb", "--as-kettle");
    assertThat(ended.exitCode()).as(ended.log()).isZero();
    assertThat(folder.resolve("hosts")).doesNotExist();
  }

  @Test
  void aChangedHostKeyIsAlwaysRefused() throws Exception {
    trust(newKey());
    assertThat(flows.job(get()).exitCode()).isOne();

    Command.Ended ended = Command.in(folder).execute("run", "main.kjb", "--as-kettle");
    assertThat(ended.log()).contains("posing");
    assertThat(folder.resolve("here")).isEmptyDirectory();
  }

  @Test
  void theStepSendsFieldsAndRejectsRowsThatFail() throws Exception {
    String settings =
        login(PASSWORD)
            + tags("inputIsStream", "Y", "sourceFileFieldName", "text")
            + tags("remoteDirectoryFieldName", "place", "remoteFilenameFieldName", "name");
    Ran ran =
        flows.step(
            "SFTPPut",
            settings,
            "text String, place String, name String",
            "x,out,one",
            "y,none,two",
            "z,out,three");

    assertThat(ran.rows()).as(ran.log()).hasSize(2);
    assertThat(ran.rejected()).singleElement().asString().contains("no folder");
    assertThat(home.resolve("out/three")).hasContent("z");
  }

  @Test
  void runsACommandForEachRow() throws Exception {
    String settings =
        tags(
                "servername",
                "127.0.0.1",
                "port",
                server.getPort(),
                "userName",
                "ann",
                "password",
                PASSWORD)
            + tags("dynamicCommandField", "Y", "commandfieldname", "line")
            + tags("stdOutFieldName", "out", "stdErrFieldName", "failed");
    Ran ran = flows.step("SSH", settings, "line String", "echo a", "echo b >&2");

    assertThat(ran.rows()).as(ran.log()).containsExactly("echo a,a,N", "echo b >&2,b,Y");
  }

  @Test
  void theTimeOutOfCommandsMayBeAVariable() throws Exception {
    Files.writeString(folder.resolve(".kettle/kettle.properties"), "WAIT=soon");
    String settings =
        tags("servername", "127.0.0.1", "port", server.getPort(), "timeOut", "${WAIT}")
            + tags("command", "echo a", "stdOutFieldName", "out");

    assertThat(flows.source("SSH", settings).log()).contains("the time-out is 'soon'");
  }

  @Test
  void aUrlIsAFileToRead() throws Exception {
    String url = "sftp://ann:" + PASSWORD + "@127.0.0.1:" + server.getPort() + "/out";
    String file = tags("name", url, "filemask", "ab.*", "type", "CSV", "compression", "None");
    String fields = tags("field", tags("name", "n", "type", "String"));
    Ran ran =
        flows.source(
            "TextFileInput",
            tags("separator", ";", "format", "mixed", "file", file, "fields", fields));

    assertThat(ran.rows()).as(ran.log()).containsExactly("2");
    assertThat(ran.log()).doesNotContain(PASSWORD);
  }

  @Test
  void talendGetsBySftp() throws Exception {
    Items job = new Items(folder).node("tFTPGet", "").set("SFTP", true, "PORT", server.getPort());
    job.texts("HOST", "127.0.0.1", "USERNAME", "ann", "PASSWORD", PASSWORD);
    job.texts("REMOTEDIR", "out", "LOCALDIR", "here").table("FILES", "FILEMASK", "?b.csv");
    Command.Ended ended = job.run();

    assertThat(ended.exitCode()).as(ended.log()).isZero();
    assertThat(folder.resolve("here").toFile().list()).containsOnly("ab.csv");
  }

  private String get() {
    return tags("type", "SFTP")
        + login(PASSWORD)
        + tags("sftpdirectory", "out", "targetdirectory", "here", "createtargetfolder", "Y");
  }

  private String login(String password) {
    return tags("servername", "127.0.0.1", "serverport", server.getPort())
        + tags("username", "ann", "password", password);
  }

  private void trust(KeyPair key) throws IOException {
    String host = "[127.0.0.1]:" + server.getPort();
    Files.writeString(
        folder.resolve("hosts"), host + " " + PublicKeyEntry.toString(key.getPublic()) + "\n");
  }

  private static KeyPair newKey() throws GeneralSecurityException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
    generator.initialize(2048);
    return generator.generateKeyPair();
  }
}
