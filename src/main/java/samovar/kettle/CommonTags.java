package samovar.kettle;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import samovar.data.Field;
import samovar.data.Format;
import samovar.data.Trim;
import samovar.data.Type;
import samovar.files.CalledFile;
import samovar.files.NamePattern;
import samovar.model.Definition;
import samovar.model.Unsupported;
import samovar.steps.Constant;

/** Reads the groups of tags that many of Kettle's steps have in common. */
final class CommonTags {
  private CommonTags() {}

  /**
   * A field from the tags {@code name}, {@code type}, {@code format}, {@code decimal}, {@code
   * group}, {@code currency}, {@code length}, {@code precision} and {@code trim_type}.
   */
  static Field field(Tag tag) {
    Format format =
        Format.UNSET
            .withMask(tag.text("format"))
            .withSymbols(tag.text("decimal"), tag.text("group"), tag.text("currency"))
            .withTrim(tag.choice("trim_type", Trim.NONE));
    return Field.of(tag.text("name"), type(tag, "type"))
        .withFormat(format)
        .withSize(tag.integer("length", -1), tag.integer("precision", -1));
  }

  /** As {@link #field(Tag)}, for a step that has a type for a field without one. */
  static Field field(Tag tag, Type whenUntyped) {
    Field field = field(tag);
    return field.type() == Type.NONE ? field.withType(whenUntyped) : field;
  }

  /** A field that has only a name, a type and a size, in tags that start with the prefix. */
  static Field declaredField(Tag tag, String prefix) {
    return Field.of(tag.text(prefix + "name"), type(tag, prefix + "type"))
        .withSize(tag.integer(prefix + "length", -1), tag.integer(prefix + "precision", -1));
  }

  /**
   * The name of the input field that a flag asks for, or empty while that is off. If none is
   * chosen, it is a name that no input has, so that the step fails.
   */
  static String fieldIf(Tag step, String flag, String path) {
    return step.flag(flag) ? step.text(path, "(not set)") : "";
  }

  /** The {@code valueTag} of each tag at the path, by its name. The last of a name wins. */
  static Map<String, String> byName(Tag parent, String path, String valueTag) {
    Map<String, String> values = new HashMap<>();
    parent.all(path).forEach(tag -> values.put(tag.text("name"), tag.text(valueTag)));
    return Map.copyOf(values);
  }

  static Type type(Tag tag, String path) {
    return Type.labelled(tag.text(path));
  }

  /** From the {@code <file>} of an output step. */
  static NamePattern namePattern(Tag file) {
    return new NamePattern(
        file.text("extention"),
        file.flag("add_date"),
        file.flag("add_time"),
        file.textIf("SpecifyFormat", "date_time_format"),
        file.flag("split"),
        file.flag("haspartno"));
  }

  /** The file that an entry or step runs. */
  static CalledFile calledFile(Tag caller, String folderTag, String nameTag, String extension) {
    String method = caller.text("specification_method");
    boolean inRepository =
        method.isEmpty() ? caller.text("filename").isEmpty() : !method.equalsIgnoreCase("filename");
    if (inRepository && !caller.text(nameTag).isEmpty()) {
      return new CalledFile.InRepository(caller.text(folderTag), caller.text(nameTag), extension);
    }
    if (method.equalsIgnoreCase("rep_ref")) {
      throw new Unsupported("a reference to a repository object by its id alone");
    }
    return new CalledFile.ByPath(caller.text("filename"));
  }

  static List<Definition.Parameter> parameters(Tag parent) {
    return parent.map(
        "parameters/parameter",
        tag ->
            new Definition.Parameter(
                tag.text("name"), tag.text("default_value"), tag.text("description")));
  }

  /**
   * The {@code <fields>} of Generate rows and Add constants, whose values are in {@code nullif}.
   */
  static List<Constant> constants(Tag step) {
    return step
        .map(
            "fields/field",
            tag -> new Constant(field(tag), tag.text("nullif"), tag.flag("set_empty_string")))
        .stream()
        .filter(constant -> !constant.field().name().isEmpty())
        .toList();
  }
}
