package samovar.db.mongo;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.mongodb.ConnectionString;
import com.mongodb.MongoClientSettings;
import com.mongodb.MongoCredential;
import com.mongodb.ReadPreference;
import com.mongodb.ServerAddress;
import com.mongodb.WriteConcern;
import com.mongodb.connection.ClusterConnectionMode;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import samovar.data.Failure;
import samovar.model.Context;
import samovar.model.Passwords;
import samovar.net.Timeouts;

/** Turns a {@link MongoServer} into the settings of the driver. */
record ClientSettings(MongoServer server, Context context) {
  MongoClientSettings build() {
    MongoClientSettings.Builder settings =
        MongoClientSettings.builder().retryWrites(server.writes().retries() > 0);
    if (!server.url().isEmpty()) {
      return settings.applyConnectionString(connectionString()).build();
    }
    int connect = Timeouts.of(server.connectMillis(), "", context).connect();
    List<ServerAddress> hosts = hosts();
    ClusterConnectionMode mode =
        hosts.size() > 1 || server.findsMembers()
            ? ClusterConnectionMode.MULTIPLE
            : ClusterConnectionMode.SINGLE;
    settings
        .applyToClusterSettings(
            cluster ->
                cluster.hosts(hosts).mode(mode).serverSelectionTimeout(connect, MILLISECONDS))
        .applyToSocketSettings(
            socket ->
                socket
                    .connectTimeout(connect, MILLISECONDS)
                    .readTimeout(numberOf(server.silenceMillis(), 0), MILLISECONDS))
        .applyToSslSettings(tls -> tls.enabled(server.encrypts()))
        .readPreference(ReadPreference.valueOf(server.readPreference().replace(" ", "")))
        .writeConcern(writeConcern());
    if (!context.resolve(server.account().user()).isEmpty()) {
      settings.credential(credential());
    }
    return settings.build();
  }

  /** Spoon saves all of it as a password. */
  private ConnectionString connectionString() {
    ConnectionString parsed = new ConnectionString(Passwords.reveal(server.url(), context));
    char[] password = parsed.getPassword();
    if (password != null) {
      context.log().hide(new String(password));
    }
    return parsed;
  }

  private List<ServerAddress> hosts() {
    int port = numberOf(server.port(), ServerAddress.defaultPort());
    if (context.resolve(server.hosts()).isBlank()) {
      throw new Failure("the MongoDB host is blank. Give its name.");
    }
    return Stream.of(context.resolve(server.hosts()).split(",", -1))
        .map(String::strip)
        .map(host -> host.contains(":") ? new ServerAddress(host) : new ServerAddress(host, port))
        .toList();
  }

  private MongoCredential credential() {
    MongoServer.Account account = server.account();
    String user = context.resolve(account.user());
    char[] password = Passwords.reveal(account.password(), context).toCharArray();
    String own = context.resolve(account.database());
    String source = own.isEmpty() ? context.resolve(server.database()) : own;
    return switch (context.resolve(account.mechanism()).toUpperCase(Locale.ROOT)) {
      case "PLAIN" -> MongoCredential.createPlainCredential(user, source, password);
      case "SCRAM-SHA-1" -> MongoCredential.createScramSha1Credential(user, source, password);
      default -> MongoCredential.createCredential(user, source, password);
    };
  }

  private WriteConcern writeConcern() {
    MongoServer.Writes writes = server.writes();
    String members = context.resolve(writes.concern()).strip();
    WriteConcern concern =
        members.matches("\\d*")
            ? new WriteConcern(numberOf(members, 1))
            : new WriteConcern(members);
    return concern
        .withWTimeout(numberOf(writes.timeoutMillis(), 0), MILLISECONDS)
        .withJournal(writes.journaled() ? true : null);
  }

  private int numberOf(String setting, int whenBlank) {
    String text = context.resolve(setting).strip();
    return text.isEmpty() ? whenBlank : Integer.parseInt(text);
  }
}
