package samovar.kettle;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.data.Suggestions;

/**
 * An element of a Kettle file. As in Kettle, names match in any letter case. A path is a tag's
 * name, or several joined by {@code /}, and a tag that is absent reads as an empty one.
 */
public record Tag(String name, String text, List<Tag> children) {
  private static final Tag ABSENT = new Tag("", "", List.of());

  static Tag of(String name, String text) {
    return new Tag(name, text, List.of());
  }

  Tag withChildren(List<Tag> others) {
    return new Tag(name, "", List.copyOf(others));
  }

  /** A copy in which the tag at the path has this text. */
  Tag withText(String path, String other) {
    return withAll(path, List.of(of(path.substring(path.lastIndexOf('/') + 1), other)));
  }

  /**
   * A copy in which these are {@link #all} at the path. The tags above them are added if absent.
   */
  Tag withAll(String path, List<Tag> tags) {
    int slash = path.indexOf('/');
    String first = slash < 0 ? path : path.substring(0, slash);
    List<Tag> changed = new ArrayList<>(children);
    int place = has(first) ? children.indexOf(child(first)) : children.size();
    changed.removeIf(child -> child.name.equalsIgnoreCase(first));
    if (slash < 0) {
      changed.addAll(place, tags);
    } else {
      Tag parent = has(first) ? child(first) : of(first, "");
      changed.add(place, parent.withAll(path.substring(slash + 1), tags));
    }
    return withChildren(changed);
  }

  public Tag child(String path) {
    int slash = path.indexOf('/');
    String first = slash < 0 ? path : path.substring(0, slash);
    for (Tag child : children) {
      if (child.name.equalsIgnoreCase(first)) {
        return slash < 0 ? child : child.child(path.substring(slash + 1));
      }
    }
    return ABSENT;
  }

  /** All tags that have the path's last name, under the first tag that has the rest of it. */
  public List<Tag> all(String path) {
    int slash = path.lastIndexOf('/');
    String last = path.substring(slash + 1);
    List<Tag> found = new ArrayList<>();
    for (Tag child : slash < 0 ? children : child(path.substring(0, slash)).children) {
      if (child.name.equalsIgnoreCase(last)) {
        found.add(child);
      }
    }
    return found;
  }

  /** Each of {@link #all} translated. */
  public <T> List<T> map(String path, Function<Tag, T> translate) {
    List<T> translated = new ArrayList<>();
    for (Tag tag : all(path)) {
      translated.add(translate.apply(tag));
    }
    return List.copyOf(translated);
  }

  /** The {@code <name>} of each of {@link #all}. */
  public List<String> names(String path) {
    return map(path, tag -> tag.text("name"));
  }

  /** Whether the tag is there, even if it is empty. */
  public boolean has(String path) {
    return !child(path).name.isEmpty();
  }

  public String text(String path) {
    return child(path).text;
  }

  public String text(String path, String whenEmpty) {
    String found = text(path);
    return found.isEmpty() ? whenEmpty : found;
  }

  /** The text of a setting that counts only while a flag is on; otherwise empty. */
  public String textIf(String flag, String path) {
    return flag(flag) ? text(path) : "";
  }

  /** Whether the text is Y. */
  public boolean flag(String path) {
    return flag(path, false);
  }

  public boolean flag(String path, boolean whenEmpty) {
    String found = text(path);
    return found.isEmpty() ? whenEmpty : found.equalsIgnoreCase("Y");
  }

  /** For the few flags that Kettle saves as {@code yes} or {@code true}, and also takes as Y. */
  public boolean truth(String path) {
    String found = text(path);
    return flag(path) || found.equalsIgnoreCase("yes") || found.equalsIgnoreCase("true");
  }

  /** As in Kettle, any text that is no number gives the default. */
  public int integer(String path, int otherwise) {
    String found = text(path).strip();
    try {
      return found.isEmpty() ? otherwise : Integer.parseInt(found);
    } catch (NumberFormatException e) {
      return otherwise;
    }
  }

  /** A number that has no default. */
  public double number(String path) {
    try {
      return Double.parseDouble(text(path));
    } catch (NumberFormatException e) {
      throw new Failure("<" + path + "> is '" + text(path) + "', which is not a number", e);
    }
  }

  /** The constant whose name is the text, in any case and with spaces for underscores. */
  public <E extends Enum<E>> E choice(String path, E otherwise) {
    return requireNonNullElse(constant(path, otherwise.getDeclaringClass()), otherwise);
  }

  /** As {@link #choice(String, Enum)}, for a setting that has no default. */
  public <E extends Enum<E>> E choice(String path, Class<E> type) {
    E found = constant(path, type);
    if (found == null) {
      List<String> known = Stream.of(type.getEnumConstants()).map(Enum::name).toList();
      throw new Failure(
          "<"
              + path
              + "> cannot be '"
              + text(path)
              + "'. "
              + Suggestions.among(text(path), known, "choices"));
    }
    return found;
  }

  private <E extends Enum<E>> @Nullable E constant(String path, Class<E> type) {
    String found = text(path).replace(' ', '_');
    for (E constant : type.getEnumConstants()) {
      if (constant.name().equalsIgnoreCase(found)) {
        return constant;
      }
    }
    return null;
  }
}
