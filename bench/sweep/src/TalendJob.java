import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The nodes and links for a snippet, and after them one that counts the values that arrive. */
final class TalendJob {
  private static final Pattern LINE = Pattern.compile("(\\w+)(?: <([\\w,~+*!]*))?(.*)");
  private static final Pattern SOURCE = Pattern.compile("(\\W?)(\\w+)");
  private static final Pattern READER_NAME = Pattern.compile("In\\d?");
  private static final String READER =
      "tFileInputDelimited < name=%s FILENAME=@CSV ENCODING=@ENCODING FIELDSEPARATOR=';' HEADER=1"
          + " DIE_ON_ERROR=true";

  /** By the sign before a source: none for rows, or lookup, merge, iterate and on subjob ok. */
  private static final Map<String, Integer> LINE_STYLES =
      Map.of("", 0, "~", 8, "+", 10, "*", 7, "!", 1);

  private final Snippet snippet;
  private final Map<String, List<String>> schemas = new HashMap<>();
  private final StringBuilder xml = new StringBuilder();
  private String last = "In";

  TalendJob(Snippet snippet) {
    this.snippet = snippet;
    snippet.lines().forEach(this::add);
    add(counter());
  }

  String toXml() {
    return xml.toString();
  }

  private void add(String line) {
    Matcher parts = LINE.matcher(line);
    if (!parts.matches()) {
      throw new IllegalArgumentException("this is no component: " + line);
    }
    String type = parts.group(1);
    Element settings = Element.parse(type, parts.group(3) + connection(type));
    String name = textOf(settings, "name", type);
    List<String> columns = null;
    Matcher source =
        SOURCE.matcher((parts.group(2) == null ? last : parts.group(2)).replace(',', ' '));
    while (source.find()) {
      String sign = source.group(1).strip();
      link(source.group(2), name, sign);
      if (columns == null && (sign.isEmpty() || sign.equals("+"))) {
        columns = schemas.get(source.group(2));
      }
    }
    addNode(name, settings, columns == null ? dataColumns() : columns);
  }

  private void link(String source, String target, String sign) {
    if (!schemas.containsKey(source) && READER_NAME.matcher(source).matches()) {
      add(READER.formatted(source));
    }
    xml.append(
        "<connection source='%s' target='%s' label='%s' connectorName='FLOW' lineStyle='%d'/>\n"
            .formatted(source, target, rowOf(source), LINE_STYLES.get(sign)));
  }

  private void addNode(String name, Element settings, List<String> incoming) {
    List<String> columns = new ArrayList<>();
    for (String column : textOf(settings, "schema", "*").split(" ")) {
      columns.addAll(column.equals("*") ? incoming : List.of(column));
    }
    xml.append("<node componentName='%s'>".formatted(settings.name()));
    xml.append("<elementParameter name='UNIQUE_NAME' value='%s'/>".formatted(name));
    settings.children().stream()
        .filter(setting -> !List.of("name", "schema").contains(setting.name()))
        .forEach(setting -> xml.append(parameter(setting)));
    xml.append("<metadata connector='FLOW' name='%s'>".formatted(name));
    columns.forEach(column -> xml.append(column(column)));
    xml.append("</metadata></node>\n");
    schemas.put(name, columns);
    last = name;
  }

  private static String parameter(Element setting) {
    if (setting.name().equals("nodeData")) {
      return withAttributes(setting);
    }
    return setting.children().stream()
        .map(
            cell ->
                "<elementValue elementRef='%s' value='%s'/>".formatted(cell.name(), value(cell)))
        .collect(
            Collectors.joining(
                "",
                "<elementParameter name='%s' value='%s'>".formatted(setting.name(), value(setting)),
                "</elementParameter>\n"));
  }

  /** The tables of a map, where a setting without children is an attribute. */
  private static String withAttributes(Element element) {
    StringBuilder attributes = new StringBuilder();
    StringBuilder children = new StringBuilder();
    for (Element child : element.children()) {
      if (child.children().isEmpty()) {
        attributes.append(" %s='%s'".formatted(child.name(), value(child)));
      } else {
        children.append(withAttributes(child));
      }
    }
    return "<%1$s%2$s>%3$s</%1$s>".formatted(element.name(), attributes, children);
  }

  /** A single quote stands for Java's double one. */
  private static String value(Element setting) {
    return setting.text().replace("&", "&amp;").replace("<", "&lt;").replace('\'', '"');
  }

  /** A name, with a colon and the type unless that is String, and with a star for a key. */
  private static String column(String column) {
    return "<column name='%s' type='id_%s' key='%b' nullable='true' pattern='\"yyyy-MM-dd\"'/>"
        .formatted(
            nameOf(column),
            column.contains(":") ? column.split(":")[1] : "String",
            column.contains("*"));
  }

  private List<String> dataColumns() {
    return snippet.shape().columns().stream()
        .map(column -> column.name() + ":" + column.type().replace("Number", "Double"))
        .toList();
  }

  private String counter() {
    List<String> columns = schemas.get(last);
    StringBuilder counting = new StringBuilder();
    for (int i = 0; i < columns.size(); i++) {
      counting.append(
          "if (%s.%s != null) filled[%d]++;".formatted(rowOf(last), nameOf(columns.get(i)), i));
    }
    return """
        tJavaFlex name=Counter CODE_START="long[] filled = new long[%d];" CODE_MAIN="%s" \
        CODE_END="System.out.println('read ' + globalMap.getOrDefault('In_NB_LINE', 0) \
        + ', filled ' + java.util.Arrays.toString(filled));\""""
        .formatted(columns.size(), counting);
  }

  private String connection(String type) {
    if (!type.startsWith("tDB")) {
      return "";
    }
    return Stream.of("DBNAME", "USER", "PASS")
            .map(setting -> " %s='%s'".formatted(setting, Database.LOGIN))
            .collect(Collectors.joining())
        + " TYPE=POSTGRESQL HOST='127.0.0.1' PORT='%s' PROPERTIES='currentSchema='+@SPACE"
            .formatted(Database.port(snippet));
  }

  private static String rowOf(String node) {
    return node.toLowerCase(Locale.ROOT);
  }

  private static String nameOf(String column) {
    return column.split("[*:]")[0];
  }

  private static String textOf(Element settings, String name, String otherwise) {
    return settings.child(name) == null ? otherwise : settings.child(name).text();
  }
}
