package samovar.steps.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Column;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.TextColumn;
import samovar.data.Type;
import samovar.data.function.TextColumns;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Split;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.steps.BatchMap;
import samovar.steps.output.LineFormat;
import samovar.steps.output.LinePrinter;

/**
 * Adds a field with the line that Text file output would write. Its header, footer and ending line
 * are rows in which all other fields are null.
 *
 * @param format its line break is not used
 * @param removes whether the fields that were joined are dropped
 */
public record ConcatFields(
    LineFormat format,
    Field target,
    boolean removes,
    boolean header,
    boolean footer,
    String endingLine)
    implements Step {
  @Override
  public Split split() {
    return header || footer || !endingLine.isBlank() ? Split.NONE : Split.ANY_WAY;
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    if (target.name().isEmpty()) {
      throw new Failure("the target field has no name. Give it one.");
    }
    return new Concatenating(inputs.get(Operator.MAIN), context);
  }

  private final class Concatenating implements Operator {
    private final int[] kept;
    private final Schema keptSchema;
    private final Schema schema;
    private final LinePrinter printer;
    private final String names;
    private final String ending;

    /** A dump has every value enclosed or none, and escapes nothing. */
    private final String dumpEnclosure;

    private final BatchMap rows;
    private boolean hasRows;

    Concatenating(Schema input, StepContext context) {
      List<String> listed = format.fields().stream().map(joined -> joined.field().name()).toList();
      kept = input.indexesWithout(!removes ? List.of() : listed.isEmpty() ? input.names() : listed);
      keptSchema = input.project(kept);
      schema = keptSchema.plus(target);
      dumpEnclosure =
          format.dumps() && format.forcesEnclosure() ? context.resolve(format.enclosure()) : "";
      LinePrinter lines =
          new LinePrinter(marked(format.separator(), format.enclosure(), ""), input, context);
      printer =
          format.dumps()
              ? new LinePrinter(
                  marked(dumpEnclosure + format.separator() + dumpEnclosure, "", dumpEnclosure),
                  input,
                  context)
              : lines;
      names = new String(lines.header(), UTF_8);
      ending = context.resolve(endingLine);
      rows =
          new BatchMap(
              schema, "", batch -> batch.project(keptSchema, kept).plus(schema, join(batch)));
    }

    @Override
    public Schema schema() {
      return schema;
    }

    @Override
    public void accept(int input, Batch batch, Output out) {
      if (header && !hasRows) {
        emitLine(names, out);
      }
      hasRows = true;
      rows.accept(input, batch, out);
    }

    @Override
    public void finish(Output out) {
      if (footer && hasRows) {
        emitLine(names, out);
      }
      if (!ending.isBlank()) {
        emitLine(ending, out);
      }
    }

    private Column join(Batch batch) {
      TextColumn lines = printer.print(batch);
      return dumpEnclosure.isEmpty()
          ? lines
          : TextColumns.concat(
              (TextColumn) Column.repeat(Type.STRING, dumpEnclosure, batch.size()), lines);
    }

    private void emitLine(String line, Output out) {
      Object[] values = new Object[schema.size()];
      values[kept.length] = line;
      BatchBuilder row = new BatchBuilder(schema);
      row.addRow(values);
      out.emit(row.build());
    }
  }

  private LineFormat marked(String separator, String enclosure, String end) {
    return new LineFormat(
        separator,
        enclosure,
        end,
        format.forcesEnclosure(),
        format.enclosesByNeed(),
        format.padding(),
        format.dumps(),
        format.fields());
  }
}
