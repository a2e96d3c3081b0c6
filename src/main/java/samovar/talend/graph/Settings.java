package samovar.talend.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import samovar.data.BadValue;
import samovar.data.Failure;
import samovar.model.Unsupported;
import samovar.talend.item.Item;
import samovar.talend.runtime.Required;
import samovar.talend.runtime.StoredPasswords;

/** The settings of a node, a link, a job or a row of a table. Absent ones are empty or off. */
public class Settings {
  private final String owner;
  private final Map<String, Item.Parameter> byName = new HashMap<>();

  Settings(String owner, List<Item.Parameter> parameters) {
    this.owner = owner;
    parameters.forEach(parameter -> byName.put(parameter.name, parameter));
  }

  /** A bare word, such as the choice in a list. */
  public final String text(String name) {
    Item.Parameter parameter = byName.get(name);
    return parameter == null ? "" : parameter.value;
  }

  public final boolean isOn(String name) {
    return isOn(name, false);
  }

  /** For a setting that older files lack. */
  public final boolean isOn(String name, boolean ifAbsent) {
    return text(name).isEmpty() ? ifAbsent : text(name).equals("true");
  }

  /** Whether a setting holds any Java, other than the empty string. */
  public final boolean isSet(String name) {
    return !Java.isBlank(text(name)) && !text(name).strip().equals("\"\"");
  }

  /** The expression in a setting, ready to be pasted; {@code ifBlank} is Java too. */
  public final String java(String name, String ifBlank) {
    String code = text(name).strip();
    if (code.equals("\"\"\"")) {
      return Java.quote("\"");
    }
    return Java.isBlank(code) ? ifBlank : Java.expression(owner + ", " + name, code);
  }

  /** As {@link #java}, for text that is empty if it is not set. */
  public final String string(String name) {
    return java(name, "\"\"");
  }

  /** As {@link #string}, for text that may not turn out to be null. */
  public final String required(String name) {
    return required(name, "\"\"");
  }

  public final String required(String name, String ifBlank) {
    return Java.call(Required.class, "value", Java.quote(name), java(name, ifBlank));
  }

  /** As {@link #java}, for a whole number that users may have put in quotes. */
  public final String number(String name, long ifBlank) {
    String code = text(name).strip();
    if (code.matches("\"-?\\d*\"")) {
      return code.length() == 2 ? Long.toString(ifBlank) : code.replace("\"", "");
    }
    return java(name, Long.toString(ifBlank));
  }

  /** As {@link #string}, for SQL, where Studio lets a string literal run over several lines. */
  public final String sql(String name) {
    String code = Java.withoutBreaksInLiterals(text(name));
    return Java.isBlank(code) ? "\"\"" : Java.expression(owner + ", " + name, code);
  }

  /** The Java for a password, which is either saved in Studio's way or is an expression. */
  public final String password(String name) {
    String saved = text(name).strip();
    // A constant stays encrypted, since the generated class is kept on disk.
    String java =
        StoredPasswords.expressionIn(saved)
            .map(code -> Java.expression(owner + ", " + name, code))
            .orElseGet(() -> StoredPasswords.isEncrypted(saved) ? Java.quote(saved) : string(name));
    return "$job.password(" + Java.quote(owner + ", " + name) + ", " + java + ")";
  }

  /** The statements in a setting, ready to be pasted. */
  public final String statements(String name) {
    return Java.statements(owner + ", " + name, text(name));
  }

  public final List<Settings> table(String name) {
    List<List<Item.Parameter>> rows = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    Item.Parameter table = byName.getOrDefault(name, new Item.Parameter());
    for (Item.Cell cell : table.cells) {
      if (rows.isEmpty() || !seen.add(cell.column)) {
        rows.add(new ArrayList<>());
        seen = new HashSet<>(Set.of(cell.column));
      }
      String value = cell.hexValue ? fromHex(name, cell.value) : cell.value;
      rows.get(rows.size() - 1).add(Item.Parameter.of(cell.column, value));
    }
    List<Settings> all = new ArrayList<>();
    for (List<Item.Parameter> row : rows) {
      all.add(new Settings(owner + ", " + name + " row " + (all.size() + 1), row));
    }
    return all;
  }

  private String fromHex(String table, String digits) {
    try {
      return new String(HexFormat.of().parseHex(digits), UTF_8);
    } catch (IllegalArgumentException e) {
      throw new Failure(
          "a cell of " + table + " is damaged: " + BadValue.quote(digits) + " is not hexadecimal",
          e);
    }
  }

  /** Of a table with a row for each column of the schema, the columns whose box is ticked. */
  public final List<String> tickedColumns(String table, String box) {
    return table(table).stream()
        .filter(row -> row.isOn(box))
        .map(row -> row.text("SCHEMA_COLUMN"))
        .toList();
  }

  /** Throws {@link Unsupported} if the setting is on. */
  public final void refuse(String name, String feature) {
    if (isOn(name)) {
      throw new Unsupported(feature);
    }
  }
}
