package samovar.steps.flow;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import samovar.data.BadValue;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Converter;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.TextColumn;
import samovar.data.Words;
import samovar.data.convert.CellReader;
import samovar.data.key.KeyEncoder;
import samovar.data.key.KeyTable;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.RowWise;
import samovar.model.StepContext;
import samovar.model.Transformation;

/**
 * Sends each row to the steps that are listed for the value of a field.
 *
 * @param field its name is that of the input field; its type and format are those of the cases
 * @param contains whether the first case that is a part of the value counts, not an equal one
 * @param defaultTarget takes the rows of no case; if it is empty, they are dropped
 */
public record SwitchCase(Field field, boolean contains, List<Case> cases, String defaultTarget)
    implements RowWise {

  /** A blank value stands for null. A value may have several cases. */
  public record Case(String value, String target) {}

  @Override
  public List<String> targets() {
    return Stream.concat(cases.stream().map(Case::target), Stream.of(defaultTarget))
        .filter(name -> !name.isEmpty())
        .distinct()
        .toList();
  }

  @Override
  public void prepare(StepContext context) {
    if (field.name().isEmpty()) {
      throw new Failure("there is no field to switch on. Choose one.");
    }
    if (contains && !field.type().isText()) {
      throw new Failure("only a String can contain a case's value. Change the type of the cases.");
    }
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    return new Switch(inputs.get(Operator.MAIN), context);
  }

  private int port(String target) {
    return targets().indexOf(target) + 1;
  }

  private static boolean leadsTo(String target, StepContext context) {
    return context
        .transformation()
        .hops()
        .contains(new Transformation.Hop(context.stepName(), target));
  }

  private final class Switch implements Operator {
    private final Schema schema;
    private final int index;
    private final Converter converter;
    private final Column values;
    private final KeyEncoder encoder =
        new KeyEncoder(List.of(Field.of(field.name(), field.type())), Locale.ROOT);
    private final KeyTable table = new KeyTable();

    /** For each case, the number of its value in the table. */
    private final int[] numbers;

    /** The ports for each number, after those for a value that is not in the table. */
    private final int[][] ports;

    Switch(Schema schema, StepContext context) {
      this.schema = schema;
      index = schema.indexOf(field.name());
      converter = context.conversions().converter(schema.field(index), field);
      values = caseValues(context);
      numbers = table.add(encoder.encode(values.size(), values));
      ports = new int[1 + table.size()][];
      ports[0] = new int[] {leadsTo(defaultTarget, context) ? port(defaultTarget) : Output.DROP};
      for (int number = 0; number < table.size(); number++) {
        ports[1 + number] = portsOf(number);
      }
    }

    @Override
    public Schema schema() {
      return schema;
    }

    @Override
    public void accept(int input, Batch batch, Output out) {
      int[] found = find(converter.convertAll(batch.column(index)));
      int count = 0;
      for (int number : found) {
        count += ports[1 + number].length;
      }
      int[] rows = new int[count];
      int[] rowPorts = new int[count];
      int next = 0;
      for (int row = 0; row < found.length; row++) {
        for (int port : ports[1 + found[row]]) {
          rows[next] = row;
          rowPorts[next++] = port;
        }
      }
      out.route(count == batch.size() ? batch : batch.select(rows, count), rowPorts);
    }

    private int[] find(Column column) {
      int[] found = table.find(encoder.encode(column.size(), column));
      if (contains) {
        TextColumn text = (TextColumn) column;
        byte[][] parts = new byte[cases.size()][];
        Arrays.setAll(parts, i -> ((TextColumn) values).getOrEmpty(i).getBytes(UTF_8));
        for (int row = 0; row < found.length; row++) {
          found[row] = text.isNullOrEmpty(row) ? found[row] : firstContained(parts, text, row);
        }
      }
      return found;
    }

    private int firstContained(byte[][] parts, TextColumn text, int row) {
      int start = text.start(row);
      for (int i = 0; i < parts.length; i++) {
        if (parts[i].length > 0
            && Words.indexOf(text.bytes(), start, start + text.length(row), parts[i]) >= 0) {
          return numbers[i];
        }
      }
      return KeyTable.ABSENT;
    }

    private Column caseValues(StepContext context) {
      TextColumn.Builder texts = new TextColumn.Builder(cases.size(), 0);
      for (Case each : cases) {
        if (!leadsTo(each.target(), context)) {
          throw new Failure(
              "no enabled hop leads to a target for the case "
                  + BadValue.quote(each.value())
                  + ". Draw one, or remove the case.");
        }
        texts.add(each.value());
      }
      return new CellReader(field, "", "", context.conversions())
          .read(texts.build(), BadValue.Handler.FAIL);
    }

    private int[] portsOf(int number) {
      return IntStream.range(0, cases.size())
          .filter(i -> numbers[i] == number)
          .map(i -> port(cases.get(i).target()))
          .distinct()
          .toArray();
    }
  }
}
