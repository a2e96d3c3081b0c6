package samovar.files.xml;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dom4j.Element;
import org.dom4j.Node;
import org.jaxen.dom4j.DocumentNavigator;
import org.jaxen.function.NumberFunction;
import org.jspecify.annotations.Nullable;

/**
 * The path of an XML join, in which each ? stands for a key. One such as {@code
 * //order[@id='?']/lines} finds its elements in an index; any other searches for each key.
 */
final class KeyedPath {
  private static final String NAME = "[\\p{L}_][\\p{L}\\d_.-]*";
  private static final Pattern INDEXED =
      Pattern.compile(
          "(?<above>(//?%1$s)+)\\[ *(?<property>@?%1$s) *= *(?<key>\\?|'\\?'|\"\\?\") *](?<below>(/%1$s)*)"
              .formatted(NAME));
  private static final Pattern LITERAL_OR_KEY = Pattern.compile("'[^']*'|\"[^\"]*\"|\\?");
  private static final Pattern NUMBER = Pattern.compile("\\d+(\\.\\d+)?");

  private final String path;
  private final org.dom4j.Document tree;
  private final Function<String, @Nullable String> namespaces;
  private final Matcher form;
  private boolean isIndexed;

  /** The first element for each text, or for each number if the ? has no quotes. */
  private @Nullable Map<Object, Node> index;

  KeyedPath(String path, org.dom4j.Document tree, Function<String, @Nullable String> namespaces) {
    this.path = path;
    this.tree = tree;
    this.namespaces = namespaces;
    form = INDEXED.matcher(path);
    isIndexed = form.matches();
  }

  @Nullable Node first(String key) {
    if (!isIndexed || (comparesNumbers() && !NUMBER.matcher(key).matches())) {
      String bound =
          LITERAL_OR_KEY
              .matcher(path)
              .replaceAll(found -> Matcher.quoteReplacement(withKey(found.group(), key)));
      return compile(bound, key).first(tree);
    }
    if (index == null) {
      index = buildIndex();
    }
    return index.get(valueOf(key));
  }

  /** Gives up the index if the element may be, or hold, a new target or a change to a key. */
  void added(Element element) {
    isIndexed = isIndexed && !holdsTargetOrKey(element) && !isInKey(element);
  }

  private Map<Object, Node> buildIndex() {
    String below = form.group("below");
    XPath keys = compile(below.replaceAll("/[^/]+", "../") + form.group("property"), "");
    Map<Object, Node> targets = new HashMap<>();
    for (Node target : compile(form.group("above") + below, "").all(tree)) {
      keys.all(target).forEach(key -> targets.putIfAbsent(valueOf(XPath.textOf(key)), target));
    }
    return targets;
  }

  private boolean holdsTargetOrKey(Element element) {
    String steps = form.group("below").isEmpty() ? form.group("above") : form.group("below");
    return steps.endsWith("/" + element.getName())
        || isKey(element)
        || element.elements().stream().anyMatch(this::holdsTargetOrKey);
  }

  private boolean isInKey(Element element) {
    Element parent = element.getParent();
    return parent != null && (isKey(parent) || isInKey(parent));
  }

  private boolean isKey(Element element) {
    return element.getName().equals(form.group("property"));
  }

  private boolean comparesNumbers() {
    return form.group("key").equals("?");
  }

  /** Adding a zero turns -0 into 0. */
  private Object valueOf(String key) {
    return comparesNumbers()
        ? NumberFunction.evaluate(key, DocumentNavigator.getInstance()) + 0.0
        : key;
  }

  private XPath compile(String source, String key) {
    return new XPath(source, true, namespaces, name -> key, new TreeNotes());
  }

  /** Inside quotes the key is a variable, and stays text. Outside them it is meant to be XPath. */
  private static String withKey(String piece, String key) {
    if (piece.equals("?")) {
      return key;
    }
    char quote = piece.charAt(0);
    return piece.contains("?")
        ? " concat(" + piece.replace("?", quote + ",$key," + quote) + ")"
        : piece;
  }
}
