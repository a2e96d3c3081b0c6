package samovar.steps.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.data.Schema;
import samovar.data.TextColumn;
import samovar.files.FileNames;
import samovar.files.InputFile;
import samovar.files.NamePattern;
import samovar.files.OutputFile;
import samovar.files.PropertyFiles;
import samovar.model.Counters;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.steps.InputField;

/**
 * Writes a key and a value from each row to a properties file, and passes on the first row of each
 * key.
 *
 * @param nameField if not empty, the field that gives each row's file in place of {@code name}
 * @param appends whether the keys of a file that exists are kept, unless a row sets them
 */
public record PropertyOutput(
    String keyField,
    String valueField,
    String comment,
    String name,
    NamePattern pattern,
    String nameField,
    boolean appends,
    boolean createsFolder,
    boolean addsToResult)
    implements Step {
  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema schema = inputs.get(Operator.MAIN);
    InputField keys = new InputField(keyField, schema, context.conversions());
    InputField values = new InputField(valueField, schema, context.conversions());
    InputField names =
        nameField.isEmpty()
            ? null
            : new InputField(context.resolve(nameField), schema, context.conversions());
    String fixedName = pattern.stem(name, NamePattern.NOT_SPLIT, context) + pattern.suffix(context);
    Map<String, Properties> files = new LinkedHashMap<>();
    return new Operator() {
      @Override
      public Schema schema() {
        return schema;
      }

      @Override
      public void accept(int input, Batch batch, Output out) {
        TextColumn key = keys.texts(batch);
        TextColumn value = values.texts(batch);
        TextColumn file = names == null ? null : names.texts(batch);
        Batch firsts =
            batch.filter(
                row ->
                    files
                            .computeIfAbsent(
                                file == null ? fixedName : file.getOrEmpty(row),
                                unused -> new Properties())
                            .putIfAbsent(key.getOrEmpty(row), value.getOrEmpty(row))
                        == null);
        context.counters().add(Counters.Kind.OUTPUT, firsts.size());
        out.emit(firsts);
      }

      @Override
      public void finish(Output out) {
        stopped();
      }

      @Override
      public void stopped() {
        files.forEach(
            (file, properties) ->
                write(FileNames.toPath(file, context.run()), properties, context));
      }
    };
  }

  private void write(Path path, Properties properties, StepContext context) {
    if (appends && Files.exists(path)) {
      PropertyFiles.read(InputFile.of(path), ISO_8859_1).forEach(properties::putIfAbsent);
    }
    try (OutputFile file =
        OutputFile.open(path, OutputFile.Mode.REPLACE, createsFolder, context.run())) {
      properties.store(file.stream(), comment.isEmpty() ? null : context.resolve(comment));
      file.publish();
    } catch (IOException e) {
      throw Failure.cannot("write " + path, e);
    }
    if (addsToResult) {
      context.result().addFile(path, context.stepName());
    }
  }
}
