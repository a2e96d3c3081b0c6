package samovar.steps.input;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntToLongFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Column;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.LongColumn;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.files.FileField;
import samovar.files.InputFile;
import samovar.model.Counters;
import samovar.model.Output;
import samovar.model.StepContext;

/**
 * Completes the parsed rows of a {@link TextFileInput}, in order: errors, repeats, extra fields.
 */
final class TextRows {
  private final TextFileInput step;
  private final TextFileInput.ExtraFields extra;
  private final StepContext context;
  private final InputErrors errors;
  private final Repeats repeats;
  private final Schema errorSchema;
  private final Schema schema;
  private @Nullable InputFile file;
  private @Nullable Batch passed;
  private long rowsOfFile;
  private long emitted;

  TextRows(
      TextFileInput step, Schema passed, Schema parsed, InputErrors errors, StepContext context) {
    this.step = step;
    this.extra = step.extra();
    this.context = context;
    this.errors = errors;
    repeats =
        new Repeats(step.fields().stream().map(TextFileInput.TextField::repeats).toList(), false);
    errorSchema =
        new Schema(
            named(
                Field.of(extra.errorCount(), Type.INTEGER).withSize(10, 0),
                Field.of(extra.errorFields(), Type.STRING),
                Field.of(extra.errorText(), Type.STRING)));
    schema =
        passed
            .plus(parsed.fields())
            .plus(errorSchema.fields())
            .plus(
                named(
                    Field.of(extra.fileName(), Type.STRING).withSize(100, -1),
                    Field.of(extra.rowNumber(), Type.INTEGER).withSize(10, 0)))
            .plus(FileField.fields(extra.aboutFile(), context));
  }

  Schema schema() {
    return schema;
  }

  void startFile(InputFile next, Batch passedRow, long rowsBefore) {
    file = next;
    passed = passedRow;
    rowsOfFile = rowsBefore;
  }

  void emit(ParsedRows parsed, IntToLongFunction lineOf, Output out) {
    InputFile source = requireNonNull(file);
    int count = parsed.batch().size();
    context.counters().add(Counters.Kind.INPUT, count);
    parsed
        .problems()
        .forEach(
            (row, problems) -> {
              long line = lineOf.applyAsLong(row);
              // Kettle's list counts lines from 0.
              errors.badRow(
                  source.name() + ", line " + line, problems.get(0), source.shortName(), line - 1);
            });
    boolean drops = step.errors().skipsRow() && !parsed.problems().isEmpty();
    UnaryOperator<Batch> kept =
        all -> drops ? all.filter(row -> !parsed.problems().containsKey(row)) : all;
    Batch batch = repeats.fill(kept.apply(parsed.batch()));
    int size = batch.size();

    List<Column> columns = new ArrayList<>();
    if (requireNonNull(passed).schema().size() > 0) {
      addAll(passed.select(new int[size], size), columns);
    }
    addAll(batch, columns);
    if (errorSchema.size() > 0) {
      addAll(kept.apply(describeErrors(parsed)), columns);
    }
    if (!extra.fileName().isEmpty()) {
      columns.add(Column.repeat(Type.STRING, source.name(), size));
    }
    if (!extra.rowNumber().isEmpty() && extra.numbersByFile()) {
      // These numbers, unlike the others, have gaps where rows were dropped.
      Schema number = Schema.of(Field.of(extra.rowNumber(), Type.INTEGER));
      addAll(
          kept.apply(new Batch(number, count, LongColumn.counting(rowsOfFile + 1, 1, count))),
          columns);
    } else if (!extra.rowNumber().isEmpty()) {
      columns.add(LongColumn.counting(emitted + 1, 1, size));
    }
    columns.addAll(FileField.columns(extra.aboutFile(), source, size));
    rowsOfFile += count;
    emitted += size;
    out.emit(new Batch(schema, size, columns.toArray(new Column[0])));
  }

  private Batch describeErrors(ParsedRows parsed) {
    BatchBuilder described = new BatchBuilder(errorSchema);
    for (int row = 0; row < parsed.batch().size(); row++) {
      List<Failure> problems = parsed.problems().getOrDefault(row, List.of());
      StringJoiner fields = new StringJoiner("\t");
      StringJoiner texts = new StringJoiner(System.lineSeparator());
      for (Failure problem : problems) {
        if (problem instanceof BadValue value) {
          fields.add(value.field());
          texts.add(inKettlesWords(value, parsed, row));
        } else {
          texts.add(problem.getMessage());
        }
      }
      int column = 0;
      if (!extra.errorCount().isEmpty()) {
        described.column(column++).add((long) problems.size());
      }
      if (!extra.errorFields().isEmpty()) {
        described.column(column++).add(fields.toString());
      }
      if (!extra.errorText().isEmpty()) {
        described.column(column).add(texts.toString());
      }
      described.endRow();
    }
    return described.build();
  }

  private String inKettlesWords(BadValue problem, ParsedRows parsed, int row) {
    int index = parsed.batch().schema().indexOf(problem.field());
    Field field = parsed.batch().schema().field(index);
    return String.format(
        "Couldn't parse field [%s] with value [%s], format [%s] on data row [%s].",
        field.typeText(),
        parsed.tokens().column(index).get(row),
        field.format().mask().isEmpty() ? "null" : field.format().mask(),
        (extra.numbersByFile() ? rowsOfFile : emitted) + row + 1);
  }

  private static List<Field> named(Field... fields) {
    return Arrays.stream(fields).filter(field -> !field.name().isEmpty()).toList();
  }

  private static void addAll(Batch batch, List<Column> columns) {
    columns.addAll(Arrays.asList(batch.storedColumns(batch.schema().size())));
  }
}
