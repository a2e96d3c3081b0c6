package samovar.steps.field;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import samovar.data.Column;
import samovar.data.ColumnBuilder;
import samovar.data.Converter;
import samovar.data.DoubleColumn;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.model.Operator;
import samovar.model.RowWise;
import samovar.model.StepContext;
import samovar.steps.BatchMap;

/** Adds the labels of all ranges that hold a number, joined by commas, or else the fallback. */
public record NumberRange(String field, String target, List<Range> ranges, String fallback)
    implements RowWise {
  /** From {@code lower} up to, but not including, {@code upper}. */
  public record Range(double lower, double upper, String label) {}

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema input = inputs.get(Operator.MAIN);
    int index = input.indexOf(field);
    Converter converter = context.conversions().converter(input.field(index), Type.NUMBER);
    Schema output = input.plus(Field.of(target, Type.STRING).withSize(255, -1));
    // The label changes only at a bound, so it depends on how many bounds a number has reached.
    double[] bounds =
        ranges.stream()
            .flatMapToDouble(range -> DoubleStream.of(range.lower(), range.upper()))
            .sorted()
            .toArray();
    ColumnBuilder labelling = ColumnBuilder.of(Type.STRING, bounds.length + 1);
    labelling.add(labelOf(Double.NaN));
    DoubleStream.of(bounds).forEach(bound -> labelling.add(labelOf(bound)));
    Column labels = labelling.build();
    return new BatchMap(
        output,
        "NumberRange001",
        "",
        batch -> {
          DoubleColumn numbers = (DoubleColumn) converter.convertAll(batch.column(index));
          int[] reached = new int[batch.size()];
          for (int row = 0; row < reached.length; row++) {
            reached[row] = numbers.isNull(row) ? 0 : boundsReached(bounds, numbers.getDouble(row));
          }
          return batch.plus(output, labels.select(reached, reached.length));
        });
  }

  private static int boundsReached(double[] bounds, double number) {
    int count = 0;
    for (double bound : bounds) {
      count += number >= bound ? 1 : 0;
    }
    return count;
  }

  private @Nullable String labelOf(double number) {
    String joined =
        ranges.stream()
            .filter(
                range ->
                    range.lower() <= number && number < range.upper() && !range.label().isEmpty())
            .map(Range::label)
            .collect(Collectors.joining(","));
    String label = joined.isEmpty() ? fallback : joined;
    return label.isEmpty() ? null : label;
  }
}
