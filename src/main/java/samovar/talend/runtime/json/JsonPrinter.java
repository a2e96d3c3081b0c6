package samovar.talend.runtime.json;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import samovar.data.function.JsonText;
import samovar.talend.runtime.xml.TreePrinter;
import samovar.talend.runtime.xml.TreePrinter.Content;
import samovar.talend.runtime.xml.TreePrinter.Form;

/**
 * Prints a tree as JSON. Elements of one name are an array. The attribute {@code class="array"}
 * makes one of all children, {@code type} sets a value's type, and others are members with an
 * {@code @}.
 */
public final class JsonPrinter implements TreePrinter {
  private static final Pattern LITERAL =
      Pattern.compile("true|false|-?(0|[1-9]\\d*)(\\.\\d+)?([eE][+-]?\\d+)?");
  private static final Set<String> LITERAL_TYPES = Set.of("number", "integer", "float", "boolean");

  /** An element that has not ended, with the JSON of its children. */
  private record Open(
      String name,
      Map<String, String> attributes,
      @Nullable Content content,
      List<Map.Entry<String, String>> children) {}

  private final boolean dropsRoot;
  private final boolean quotesAll;
  private final Deque<Open> open = new ArrayDeque<>();
  private final Map<String, String> quotedNames = new HashMap<>();
  private String done = "";

  public JsonPrinter(boolean dropsRoot, boolean quotesAll) {
    this.dropsRoot = dropsRoot;
    this.quotesAll = quotesAll;
  }

  @Override
  public void start(String name, Map<String, String> attributes, @Nullable Content content) {
    open.push(new Open(name, attributes, content, new ArrayList<>()));
  }

  @Override
  public void end() {
    Open ended = open.pop();
    String json = print(ended);
    if (open.isEmpty()) {
      done = dropsRoot ? json : "{" + nameOf(ended.name()) + json + "}";
    } else {
      open.element().children().add(Map.entry(ended.name(), json));
    }
  }

  @Override
  public String take() {
    return done;
  }

  private String print(Open element) {
    if (element.attributes().isEmpty() && element.children().isEmpty()) {
      return scalar(element);
    }
    String hint = element.attributes().getOrDefault("class", "");
    Content content = element.content();
    if (hint.equals("array")) {
      List<String> items = new ArrayList<>();
      element.children().forEach(child -> items.add(child.getValue()));
      return arrayOf(items.isEmpty() && content != null ? List.of(scalar(element)) : items);
    }
    Map<String, List<String>> members = new LinkedHashMap<>();
    element
        .attributes()
        .forEach(
            (name, value) -> {
              if (!name.equals("class") && !name.equals("type")) {
                members.put("@" + name, List.of(JsonText.quote(value)));
              }
            });
    for (Map.Entry<String, String> child : element.children()) {
      members.computeIfAbsent(child.getKey(), name -> new ArrayList<>()).add(child.getValue());
    }
    if (members.isEmpty() && (content != null || !hint.equals("object"))) {
      return scalar(element);
    }
    if (content != null) {
      members.put("#text", List.of(scalar(element)));
    }
    StringJoiner object = new StringJoiner(",", "{", "}");
    members.forEach(
        (name, values) ->
            object.add(nameOf(name) + (values.size() == 1 ? values.get(0) : arrayOf(values))));
    return object.toString();
  }

  private String scalar(Open element) {
    Content content = element.content();
    if (content == null) {
      return "null";
    }
    String type = element.attributes().get("type");
    boolean isLiteral =
        type != null ? LITERAL_TYPES.contains(type) : content.form() == Form.LITERAL && !quotesAll;
    return isLiteral && isValidLiteral(content.text())
        ? content.text()
        : JsonText.quote(content.text());
  }

  private static boolean isValidLiteral(String text) {
    boolean isWhole = !text.isEmpty() && text.charAt(0) != '0';
    for (int at = 0; isWhole && at < text.length(); at++) {
      isWhole = text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }
    return isWhole || LITERAL.matcher(text).matches();
  }

  private static String arrayOf(List<String> items) {
    return "[" + String.join(",", items) + "]";
  }

  private String nameOf(String element) {
    return quotedNames.computeIfAbsent(element, name -> JsonText.quote(name) + ":");
  }
}
