package samovar.kettle;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import samovar.data.Field;
import samovar.db.ConnectionSettings;
import samovar.model.Step;
import samovar.script.MissingFeatures;
import samovar.steps.javascript.JavaScript;
import samovar.steps.javascript.JavaScript.Role;
import samovar.steps.javascript.JavaScript.Tab;

/** Translates the Modified JavaScript value step. */
final class JavaScriptSteps {
  static final Map<String, StepTranslator> TYPES =
      Map.of("ScriptValueMod", JavaScriptSteps::javaScript);

  private JavaScriptSteps() {}

  private static Step javaScript(Tag step, KettleFile file) {
    // The oldest files have one script and no tabs.
    List<Tab> tabs =
        step.text("script").isEmpty()
            ? step.map("jsScripts/jsScript", JavaScriptSteps::tab)
            : List.of(new Tab("ScriptValue", Role.EACH_ROW, step.text("script")));
    MissingFeatures.refuse(tabs.stream().map(Tab::source).toList());
    return new JavaScript(
        tabs,
        step.flag("compatible", true),
        step.map("fields/field", JavaScriptSteps::export),
        connections(tabs, file));
  }

  /** Only those that a querying script spells out, since the others may be of any kind. */
  private static Map<String, ConnectionSettings> connections(List<Tab> tabs, KettleFile file) {
    String text = tabs.stream().map(Tab::source).collect(Collectors.joining("\n"));
    Map<String, ConnectionSettings> named = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    if (text.contains("fireToDB")) {
      ConnectionTags.known(file).stream()
          .map(connection -> connection.text("name"))
          .filter(name -> text.toLowerCase(Locale.ROOT).contains(name.toLowerCase(Locale.ROOT)))
          .forEach(name -> named.put(name, ConnectionTags.named(name, file)));
    }
    return named;
  }

  private static Tab tab(Tag tag) {
    Role role =
        switch (tag.integer("jsScript_type", -1)) {
          case 0 -> Role.EACH_ROW;
          case 1 -> Role.START;
          case 2 -> Role.END;
          default -> Role.ON_REQUEST;
        };
    return new Tab(tag.text("jsScript_name"), role, tag.text("jsScript_script"));
  }

  private static JavaScript.Export export(Tag tag) {
    Field field =
        Field.of(tag.text("rename", tag.text("name")), CommonTags.type(tag, "type"))
            .withSize(tag.integer("length", -1), tag.integer("precision", -1));
    return new JavaScript.Export(tag.text("name"), field, tag.flag("replace"));
  }
}
