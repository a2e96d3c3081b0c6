package samovar.kettle;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import samovar.data.Suggestions;
import samovar.db.ConnectionSettings;
import samovar.db.Dialect;
import samovar.db.Endpoint;
import samovar.db.GenericDialect;
import samovar.db.H2Dialect;
import samovar.db.MySqlDialect;
import samovar.db.Names;
import samovar.db.OracleDialect;
import samovar.db.OtherDialect;
import samovar.db.PostgresDialect;
import samovar.db.SqlServerDialect;
import samovar.db.SqliteDialect;
import samovar.model.Unsupported;

/** Translates a {@code <connection>} when a step or entry names it, so unused ones never matter. */
final class ConnectionTags {
  /** What Spoon saves for an option whose value was left blank. */
  private static final String BLANK_OPTION = "><EMPTY><";

  private final Tag tag;
  private final Map<String, String> attributes = new LinkedHashMap<>();

  private ConnectionTags(Tag tag) {
    this.tag = tag;
    for (Tag attribute : tag.all("attributes/attribute")) {
      attributes.put(attribute.text("code"), attribute.text("attribute"));
    }
  }

  /** The connection that a step or entry names. A shared one wins over the file's own copy. */
  static ConnectionSettings usedBy(Tag user, KettleFile file) {
    return named(user.text("connection"), file);
  }

  /** All that a file can name, the shared ones first. */
  static List<Tag> known(KettleFile file) {
    List<Tag> known = new ArrayList<>(file.shared().connections(file));
    known.addAll(file.root().all("connection"));
    return known;
  }

  static ConnectionSettings named(String name, KettleFile file) {
    List<Tag> known = known(file);
    for (Tag connection : known) {
      if (connection.text("name").equalsIgnoreCase(name)) {
        return new ConnectionTags(connection).read();
      }
    }
    List<String> names = known.stream().map(connection -> connection.text("name")).toList();
    return generic(name, new Endpoint.Undefined(Suggestions.among(name, names, "connections")));
  }

  static ConnectionSettings generic(String name, Endpoint endpoint) {
    return new ConnectionSettings(
        name,
        endpoint,
        new Names(new GenericDialect(), Names.Case.AS_IS, false, true, ""),
        "",
        false,
        false);
  }

  private Dialect dialect(String type) {
    String id = type.toUpperCase(Locale.ROOT);
    return switch (id) {
      case "H2" -> new H2Dialect();
      case "POSTGRESQL", "GREENPLUM", "REDSHIFT" -> new PostgresDialect();
      case "MYSQL", "INFOBRIGHT", "INFINIDB", "MARIADB" -> new MySqlDialect(id.equals("MARIADB"));
      case "SQLITE" -> new SqliteDialect();
      case "ORACLE" -> new OracleDialect(isOn("STRICT_NUMBER_38_INTERPRETATION"));
      case "MSSQL", "MSSQLNATIVE", "AZURESQLDB" ->
          new SqlServerDialect(sqlServerSettings(id), isOn("MSSQL_DOUBLE_DECIMAL_SEPARATOR"));
      case "GENERIC", "GENERIC DATABASE", "" -> new GenericDialect();
      default -> {
        Dialect other = OtherDialect.of(id, tag.text("servername"));
        if (other == null) {
          throw new Unsupported("the database type " + type);
        }
        yield other;
      }
    };
  }

  /** The drivers of Kettle's time did not encrypt unless asked. An option still overrides this. */
  private String sqlServerSettings(String type) {
    String instance = attribute("EXTRA_OPTION_" + type + ".instance");
    return ";encrypt="
        + type.equals("AZURESQLDB")
        + ";integratedSecurity="
        + attribute("MSSQLUseIntegratedSecurity").equalsIgnoreCase("true")
        + (instance.isEmpty() || instance.equals(BLANK_OPTION) ? "" : ";instanceName=" + instance);
  }

  private ConnectionSettings read() {
    Dialect own = dialect(tag.text("type"));
    Dialect rules = own instanceof GenericDialect ? dialect(attribute("DATABASE_DIALECT_ID")) : own;
    Names names =
        new Names(
            rules,
            forcedCase(),
            isOn("QUOTE_ALL_FIELDS"),
            !attribute("PRESERVE_RESERVED_WORD_CASE").equalsIgnoreCase("N"),
            attribute("PREFERRED_SCHEMA_NAME"));
    return new ConnectionSettings(
        tag.text("name"),
        endpoint(own),
        names,
        attribute("SQL_CONNECT"),
        isOn("SUPPORTS_BOOLEAN_DATA_TYPE"),
        isOn("SUPPORTS_TIMESTAMP_DATA_TYPE"));
  }

  private Endpoint endpoint(Dialect dialect) {
    String access = tag.text("access", "Native");
    if (access.equalsIgnoreCase("JNDI")) {
      return new Endpoint.Jndi(tag.text("database"));
    }
    if (!access.regionMatches(true, 0, "Native", 0, "Native".length())) {
      throw new Unsupported("database access through " + access);
    }
    String user = tag.text("username");
    String password = tag.text("password");
    if (dialect instanceof Dialect.Native known) {
      String port = attributes.getOrDefault("PORT_NUMBER", tag.text("port"));
      return new Endpoint.Server(
          known, tag.text("server"), port, tag.text("database"), options(), user, password);
    }
    String driver = attribute("CUSTOM_DRIVER_CLASS");
    return new Endpoint.Url(driver, attribute("CUSTOM_URL"), options(), user, password);
  }

  /** Files carry options left over from other types of database. */
  private Map<String, String> options() {
    String prefix = "EXTRA_OPTION_" + tag.text("type").toUpperCase(Locale.ROOT) + ".";
    Map<String, String> options = new LinkedHashMap<>();
    attributes.forEach(
        (code, value) -> {
          if (code.startsWith(prefix) && !value.isEmpty() && !value.equals(BLANK_OPTION)) {
            options.put(code.substring(prefix.length()), value);
          }
        });
    return options;
  }

  private Names.Case forcedCase() {
    if (isOn("FORCE_IDENTIFIERS_TO_LOWERCASE")) {
      return Names.Case.LOWER;
    }
    return isOn("FORCE_IDENTIFIERS_TO_UPPERCASE") ? Names.Case.UPPER : Names.Case.AS_IS;
  }

  private String attribute(String code) {
    return attributes.getOrDefault(code, "");
  }

  private boolean isOn(String code) {
    return attribute(code).equalsIgnoreCase("Y");
  }
}
