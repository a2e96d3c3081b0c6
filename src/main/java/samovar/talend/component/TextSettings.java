package samovar.talend.component;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import samovar.talend.graph.Java;
import samovar.talend.graph.Node;
import samovar.talend.graph.SchemaColumn;
import samovar.talend.graph.Settings;
import samovar.talend.graph.Struct;
import samovar.talend.row.RowParser;
import samovar.talend.row.ValueText;
import samovar.talend.runtime.Required;
import samovar.talend.runtime.text.Slot;
import samovar.talend.runtime.text.TextLayout;
import samovar.talend.runtime.text.TextSource;

/** The settings that the components for text have in common, as Java. */
final class TextSettings {
  static final String NEWLINE = Java.quote("\n");
  static final String QUOTE = Java.quote("\"");
  static final String EMPTY = Java.quote("");

  private TextSettings() {}

  static String encoding(Node node) {
    return encoding(node, "ISO-8859-15");
  }

  static String encoding(Node node, String byDefault) {
    return node.isSet("ENCODING") ? node.required("ENCODING") : Java.quote(byDefault);
  }

  /** A {@link TextSource}. */
  static String source(Node node) {
    return Java.call(
        TextSource.class,
        "of",
        node.java("FILENAME", "null"),
        encoding(node),
        node.isOn("UNCOMPRESS"),
        "$job");
  }

  /** A {@link TextLayout}. */
  static String layout(Node node, String fieldSeparator) {
    node.refuse("RANDOM", "reading lines at random");
    return Java.create(
        TextLayout.class,
        rowSeparator(node),
        fieldSeparator,
        enclosure(node),
        node.java("ESCAPE_CHAR", QUOTE),
        node.number("HEADER", 0),
        node.number("FOOTER", 0),
        node.number("LIMIT", -1),
        node.isOn("REMOVE_EMPTY_ROW"),
        node.isOn("CHECK_FIELDS_NUM"));
  }

  static String rowSeparator(Node node) {
    return node.required(node.isOn("CSV_OPTION") ? "CSVROWSEPARATOR" : "ROWSEPARATOR", NEWLINE);
  }

  /** With the CSV option only its first character counts. */
  static String fieldSeparator(Node node) {
    String separator = node.required("FIELDSEPARATOR");
    return node.isOn("CSV_OPTION") ? separator + ".substring(0, 1)" : separator;
  }

  static String enclosure(Node node) {
    return node.isOn("CSV_OPTION") ? node.java("TEXT_ENCLOSURE", QUOTE) : EMPTY;
  }

  /** A function that cuts a line at positions. */
  static String positions(Node node) {
    String slots =
        node.isOn("ADVANCED_OPTION")
            ? Java.list(slots(node))
            : Java.call(Slot.class, "ofPattern", node.required("PATTERN"));
    return Java.call(Slot.class, "splitter", slots);
  }

  /** A {@link Slot} for each column. */
  static List<String> slots(Node node) {
    List<String> slots = new ArrayList<>();
    for (Settings format : node.table("FORMATS")) {
      String size =
          format.text("SIZE").contains("*")
              ? "-1"
              : Java.call(Required.class, "size", Java.quote("SIZE"), -1, format.number("SIZE", 0));
      String alignment = format.text("ALIGN").replace("'", "");
      alignment = Map.of("-1", "L", "0", "C", "1", "R", "", "L").getOrDefault(alignment, alignment);
      slots.add(
          Java.create(
              Slot.class,
              size,
              format.java("PADDING_CHAR", "' '"),
              Java.quote(alignment) + ".charAt(0)",
              format.java("KEEP", "'A'")));
    }
    return slots;
  }

  /** A {@link ValueText.Symbols}. */
  static String symbols(Node node) {
    return node.isOn("ADVANCED_SEPARATOR")
        ? Java.create(
            ValueText.Symbols.class,
            node.string("THOUSANDS_SEPARATOR"),
            node.string("DECIMAL_SEPARATOR"))
        : Java.of("%s.JAVA", ValueText.Symbols.class);
  }

  /** A {@link ValueText} for each column of a row. */
  static String columns(Node node, Struct row) {
    return Java.call(
        ValueText.class, "of", row + ".attributes()", "$job.conversions()", symbols(node));
  }

  /** A {@link RowParser} for a row. */
  static String parser(Node node, Struct row) {
    return Java.create(
        RowParser.class, row + ".attributes()", rules(node, row), "$job.conversions()");
  }

  /** A {@link RowParser.Rules}. */
  static String rules(Node node, Struct row) {
    List<String> trimmed = new ArrayList<>(node.tickedColumns("TRIMSELECT", "TRIM"));
    List<String> defaults = new ArrayList<>();
    for (SchemaColumn column : row.columns()) {
      if (node.isOn("TRIMALL") || node.isOn("TRIM")) {
        trimmed.add(column.name());
      }
      String saved = column.saved().defaultValue;
      if (!Java.isBlank(saved) && !saved.strip().equals("null")) {
        String value = Java.expression(node + ", the default of " + column.name(), saved);
        defaults.add(Java.call(Map.class, "entry", Java.quote(column.name()), value));
      }
    }
    return Java.create(
        RowParser.Rules.class,
        Java.quote(row.name()),
        symbols(node),
        node.isOn("CHECK_DATE"),
        Java.call(Set.class, "copyOf", Java.list(Java.quoteAll(trimmed))),
        Java.call(Map.class, "ofEntries", defaults.toArray()));
  }
}
