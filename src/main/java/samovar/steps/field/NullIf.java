package samovar.steps.field;

import java.util.List;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.data.convert.Conversions;
import samovar.data.function.Columns;
import samovar.data.key.KeyEncoder;
import samovar.data.key.Keys;
import samovar.model.Operator;
import samovar.model.RowWise;
import samovar.model.StepContext;
import samovar.steps.BatchMap;

/** Turns certain values of fields into null. */
public record NullIf(List<Rule> rules) implements RowWise {
  /** The {@code value} is read by the field's mask, and compared as the field's type. */
  public record Rule(String field, String value) {}

  private record Test(int index, KeyEncoder encoder, Keys unwanted) {
    Column apply(Column column) {
      Keys keys = encoder.encode(column.size(), column);
      return Columns.nullAt(column, row -> keys.same(row, unwanted, 0));
    }
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema input = inputs.get(Operator.MAIN);
    List<Test> tests =
        rules.stream().map(rule -> test(rule, input, context.conversions())).toList();
    Schema output = input.eagerAt(tests.stream().mapToInt(Test::index).toArray());
    return new BatchMap(
        output,
        "",
        batch -> {
          Column[] columns = batch.convertedTo(output).storedColumns(output.size());
          tests.forEach(test -> columns[test.index()] = test.apply(columns[test.index()]));
          return new Batch(output, batch.size(), columns);
        });
  }

  private static Test test(Rule rule, Schema input, Conversions conversions) {
    int index = input.indexOf(rule.field());
    Field field = input.field(index);
    Field text = Field.of(field.name(), Type.STRING).withMask(field.format().mask());
    Object value = conversions.converter(text, field).convert(rule.value());
    KeyEncoder encoder = new KeyEncoder(List.of(field), conversions.locale());
    return new Test(index, encoder, encoder.encode(1, Column.repeat(field.type(), value, 1)));
  }
}
