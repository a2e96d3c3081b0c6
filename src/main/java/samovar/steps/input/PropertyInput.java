package samovar.steps.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Suggestions;
import samovar.data.Type;
import samovar.data.convert.Conversions;
import samovar.files.FileRows;
import samovar.files.FileSelection;
import samovar.files.InputFile;
import samovar.files.PropertyFiles;
import samovar.files.text.WholeText;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Step;
import samovar.model.StepContext;

/**
 * Gives a row for each key of a properties file or an INI file.
 *
 * @param encoding of an INI file; a properties file is Latin-1 with escapes
 * @param section of an INI file, the only one to read; empty for all
 * @param sectionField if not empty, a new field with the section's name
 * @param resolvesValues whether variables in the values are replaced
 */
public record PropertyInput(
    FileSelection files,
    boolean isIni,
    String encoding,
    String section,
    String sectionField,
    boolean resolvesValues,
    List<Part> parts,
    FileRows.Extras extras)
    implements Step {
  /** A field for the key, or else for the value. */
  public record Part(RepeatingField target, boolean isKey) {}

  @Override
  public boolean readsFiles() {
    return true;
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    List<Field> late =
        sectionField.isEmpty()
            ? List.of()
            : List.of(Field.of(sectionField, Type.STRING).withSize(500, -1));
    FileRows rows =
        new FileRows(
            files.passedFields(inputs),
            parts.stream().map(part -> part.target().field()).toList(),
            late,
            extras,
            context);
    List<Function<@Nullable String, @Nullable Object>> readers =
        parts.stream().map(part -> part.target().reader(context.conversions())).toList();
    FileSelection.Reader reader =
        new FileSelection.Reader() {
          @Override
          public Schema schema() {
            return rows.schema();
          }

          @Override
          public boolean read(InputFile file, Batch passed, Output out) {
            rows.start(file, passed);
            for (Map.Entry<String, Map<String, String>> named :
                sectionsOf(file, context).entrySet()) {
              for (Map.Entry<String, String> entry : named.getValue().entrySet()) {
                rows.add(valuesOf(named.getKey(), entry, readers, context), out);
              }
            }
            rows.flush(out);
            return rows.wantsMore();
          }
        };
    return files.reading(reader, inputs, context);
  }

  /** The parts, and then the name of the section if that is wanted. */
  private @Nullable Object[] valuesOf(
      String sectionName,
      Map.Entry<String, String> entry,
      List<Function<@Nullable String, @Nullable Object>> readers,
      StepContext context) {
    String value = resolvesValues ? context.resolve(entry.getValue()) : entry.getValue();
    List<@Nullable Object> values = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      values.add(readers.get(i).apply(parts.get(i).isKey() ? entry.getKey() : value));
    }
    if (!sectionField.isEmpty()) {
      values.add(sectionName);
    }
    return values.toArray();
  }

  private Map<String, Map<String, String>> sectionsOf(InputFile file, StepContext context) {
    if (!isIni) {
      return Map.of("", PropertyFiles.read(file, ISO_8859_1));
    }
    Map<String, Map<String, String>> sections =
        PropertyFiles.parseIni(
            file,
            WholeText.of(file, Conversions.charset(context.resolve(encoding)), context.guard()));
    String wanted = context.resolve(section);
    if (!wanted.isEmpty() && !sections.containsKey(wanted)) {
      throw new Failure(
          file.name()
              + " has no section '"
              + wanted
              + "'. "
              + Suggestions.among(wanted, sections.keySet(), "sections"));
    }
    sections.keySet().removeIf(name -> !wanted.isEmpty() && !name.equals(wanted));
    return sections;
  }
}
