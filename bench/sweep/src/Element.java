import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An XML element, filled from the catalogue's short notation: {@code a/b=text}, {@code a="some
 * text"} and {@code a/b{…}}. The last name of a path is a new element, and the others are shared.
 */
record Element(String name, String text, List<Element> children) {
  private static final Pattern SETTING =
      Pattern.compile("\\s*(?:}|([\\w/]+)(?:\\{|=(?:\"([^\"]*)\"|`([^`]*)`|([^\\s}]*))))\\s*");

  static Element parse(String name, String settings) {
    List<Element> open = new ArrayList<>(List.of(new Element(name, "", new ArrayList<>())));
    Matcher setting = SETTING.matcher(settings);
    for (int at = 0; at < settings.length(); at = setting.end()) {
      if (!setting.region(at, settings.length()).lookingAt()) {
        throw new IllegalArgumentException("this is no setting: " + settings.substring(at));
      }
      Element parent = open.get(open.size() - 1);
      String value = value(setting);
      if (setting.group(1) == null) {
        open.remove(open.size() - 1);
      } else if (value == null) {
        open.add(parent.add(setting.group(1), ""));
      } else {
        parent.add(setting.group(1), value);
      }
    }
    return open.get(0);
  }

  private static String value(Matcher setting) {
    for (int group = 2; group <= setting.groupCount(); group++) {
      if (setting.group(group) != null) {
        return setting.group(group);
      }
    }
    return null;
  }

  Element add(String path, String value) {
    String[] parts = path.split("/", 2);
    if (parts.length == 1) {
      children.add(new Element(path, value, new ArrayList<>()));
      return children.get(children.size() - 1);
    }
    Element parent = child(parts[0]);
    return (parent == null ? add(parts[0], "") : parent).add(parts[1], value);
  }

  /** The first of that name, or null. */
  Element child(String wanted) {
    return children.stream().filter(child -> child.name.equals(wanted)).findFirst().orElse(null);
  }

  String toXml() {
    StringBuilder xml = new StringBuilder("<" + name + ">");
    xml.append(text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"));
    children.forEach(child -> xml.append(child.toXml()));
    return xml + "</" + name + ">\n";
  }
}
