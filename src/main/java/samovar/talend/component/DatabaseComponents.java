package samovar.talend.component;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import samovar.model.Unsupported;
import samovar.talend.code.Code;
import samovar.talend.code.Component;
import samovar.talend.graph.Java;
import samovar.talend.graph.Node;
import samovar.talend.graph.Settings;
import samovar.talend.runtime.database.NamedConnections;
import samovar.talend.runtime.database.StatementRunner;
import samovar.talend.runtime.database.Vendor;

/** The components of all types of database, whose names are t, a {@link Vendor} and a task. */
final class DatabaseComponents {
  private static final Pattern NAME =
      Pattern.compile("t(\\w+?)(Connection|Close|Commit|Rollback|Input|Output|Row|SP)");

  private DatabaseComponents() {}

  static @Nullable Component of(Node node) {
    return switch (node.component()) {
      case "tCreateTable" -> new CreateTable(node);
      case "tParseRecordSet" -> new ParseRecordSet(node);
      case "tMysqlTableList" -> new ListTables(node);
      default -> ofVendor(node);
    };
  }

  private static @Nullable Component ofVendor(Node node) {
    Matcher name = NAME.matcher(node.component());
    Vendor vendor = vendorOf(node);
    if (vendor == null || !name.matches()) {
      return null;
    }
    DatabaseAccess access = new DatabaseAccess(node, vendor, "CONNECTION");
    return switch (name.group(2)) {
      case "Connection" -> new Action(node, code -> connect(node, access, code));
      case "Close" -> new Action(node, code -> access.ifOpen("end", code));
      case "Commit" -> new Action(node, code -> endTransaction(node, access, "commit", code));
      case "Rollback" -> new Action(node, code -> endTransaction(node, access, "rollback", code));
      case "Input" -> new DatabaseInput(node, access);
      case "Output" -> new DatabaseOutput(node, access);
      case "SP" -> new DatabaseCall(node, access);
      default -> new DatabaseRow(node, access);
    };
  }

  /** Null if it is none of these components. */
  static @Nullable Vendor vendorOf(Node node) {
    Matcher name = NAME.matcher(node.component());
    if (!name.matches()) {
      return null;
    }
    if (name.group(1).equals("DB") && node.text("TYPE").isEmpty()) {
      throw new Unsupported(node.component() + " with no type of database chosen");
    }
    return Vendor.find(name.group(1).equals("DB") ? node.text("TYPE") : name.group(1));
  }

  /** Java for the values of a prepared statement. */
  static String parameters(Node node) {
    List<String> pairs = new ArrayList<>();
    if (node.isOn("USE_PREPAREDSTATEMENT")) {
      for (Settings parameter : node.table("SET_PREPAREDSTATEMENT_PARAMETERS")) {
        String value = parameter.java("PARAMETER_VALUE", "null");
        pairs.add(parameter.number("PARAMETER_INDEX", pairs.size() / 2 + 1));
        pairs.add(value);
      }
    }
    return Java.call(StatementRunner.class, "parameters", pairs);
  }

  static <T extends Enum<T>> T chosen(T[] choices, String name) {
    return Stream.of(choices)
        .filter(choice -> choice.name().equals(name))
        .findFirst()
        .orElseThrow(() -> new Unsupported("the choice " + name));
  }

  private static void connect(Node node, DatabaseAccess access, Code code) {
    node.refuse("SHARE_IDENTITY_SETTING", "sharing the identity insert setting");
    code.add(
        "%s.of($job).open($job, \"#\", %s, %s, %s);",
        NamedConnections.class,
        access.account(),
        node.isOn("AUTO_COMMIT"),
        node.isOn("USE_SHARED_CONNECTION") ? node.string("SHARED_CONNECTION_NAME") : "null");
  }

  private static void endTransaction(Node node, DatabaseAccess access, String how, Code code) {
    access.ifOpen(how, code);
    if (node.isOn("CLOSE", true)) {
      access.ifOpen("end", code);
    }
  }
}
