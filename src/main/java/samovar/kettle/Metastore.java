package samovar.kettle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import samovar.data.Failure;

/** Pentaho's folder of named objects: {@code NAMESPACE/TYPE/NAME.xml}. */
record Metastore(Path folder) {
  /** The objects of a type by their names, with a tag for each attribute. */
  Map<String, Tag> all(String type) {
    Map<String, Tag> elements = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    Path place = folder.resolve(type);
    if (!Files.isDirectory(place)) {
      return elements;
    }
    try (DirectoryStream<Path> files = Files.newDirectoryStream(place, "[!.]*.xml")) {
      for (Path file : files) {
        Tag element = TagParser.parse(file);
        elements.put(element.text("name", element.text("id")), attributeOf(element));
      }
    } catch (IOException e) {
      throw Failure.cannot("read " + place, e);
    }
    return elements;
  }

  /** What to tell a user who names an object that is not among those of its type. */
  String advice(String type) {
    return "It belongs in "
        + folder.resolve(type)
        + ". Copy Spoon's .pentaho folder, or name it in the variable PENTAHO_METASTORE_FOLDER.";
  }

  /** Passwords are saved in Base64, unless Kettle's own code was chosen. */
  static String password(String saved) {
    try {
      return new String(Base64.getDecoder().decode(saved), UTF_8);
    } catch (IllegalArgumentException notBase64) {
      return saved;
    }
  }

  /** The items of a list are named by their numbers, and saved in any order. */
  private static Tag attributeOf(Tag saved) {
    List<Tag> children = new ArrayList<>(saved.map("children/child", Metastore::attributeOf));
    children.sort(Comparator.comparing((Tag tag) -> tag.name().length()).thenComparing(Tag::name));
    return new Tag(saved.text("id"), saved.text("value"), List.copyOf(children));
  }
}
