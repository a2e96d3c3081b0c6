package samovar.steps.xml;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import samovar.data.Batch;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.files.Document;
import samovar.files.InputFile;
import samovar.files.xml.Stylesheets;
import samovar.model.Operator;
import samovar.model.Step;
import samovar.model.StepContext;

/**
 * Transforms the XML in a field by a stylesheet.
 *
 * @param stylesheetField if not empty, the field that gives each row's stylesheet
 * @param fieldNamesFile whether that field has the name of a file, rather than the stylesheet
 * @param parameters by the name of each parameter, the field that gives its value
 * @param properties which override those of xsl:output
 */
public record Xslt(
    String xmlField,
    String resultField,
    String stylesheetFile,
    String stylesheetField,
    boolean fieldNamesFile,
    Map<String, String> parameters,
    Map<String, String> properties)
    implements Step {

  @Override
  public boolean readsFiles() {
    return stylesheetField.isEmpty() || fieldNamesFile;
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema input = inputs.get(Operator.MAIN);
    TextField xml = new TextField(xmlField, input, context);
    BiFunction<Batch, Integer, Stylesheets.Stylesheet> stylesheets = stylesheets(input, context);
    Map<String, Integer> parameterFields = new HashMap<>();
    parameters.forEach(
        (name, field) ->
            parameterFields.put(context.resolve(name), input.indexOf(context.resolve(field))));
    Map<String, String> output = new HashMap<>(properties);
    output.replaceAll((name, value) -> context.resolve(value));
    return new DocumentMap(
        input.plus(Field.of(context.resolve(resultField), Type.STRING)),
        "XSLT01",
        resultField,
        context,
        (batch, row) -> {
          Map<String, Object> values = new HashMap<>();
          // A null adds no entry, so the parameter keeps its default.
          parameterFields.forEach(
              (name, field) -> values.computeIfAbsent(name, unused -> batch.value(field, row)));
          return new Object[] {
            stylesheets.apply(batch, row).transform(xml.document(batch, row), values, output)
          };
        });
  }

  private BiFunction<Batch, Integer, Stylesheets.Stylesheet> stylesheets(
      Schema input, StepContext context) {
    Stylesheets compiler = new Stylesheets(context);
    Map<String, Stylesheets.Stylesheet> compiled = DocumentMap.newCache();
    Function<String, Stylesheets.Stylesheet> ofFile =
        name -> compiler.compile(Document.of(InputFile.named(name, context.run())));
    if (stylesheetField.isEmpty()) {
      String name = context.resolve(stylesheetFile);
      return (batch, row) -> compiled.computeIfAbsent(name, ofFile);
    }
    TextField field = new TextField(stylesheetField, input, context);
    return (batch, row) ->
        compiled.computeIfAbsent(
            field.text(batch, row),
            fieldNamesFile ? ofFile : text -> compiler.compile(field.document(batch, row)));
  }
}
