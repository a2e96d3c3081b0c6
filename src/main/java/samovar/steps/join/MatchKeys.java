package samovar.steps.join;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Converter;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.data.convert.Conversions;
import samovar.data.key.KeyEncoder;
import samovar.data.key.Keys;
import samovar.model.Split;

/**
 * Encodes the keys of several inputs so that they compare with each other. They all take the types
 * and the order of the first input's fields, but an Integer meets a Number as a Number.
 */
final class MatchKeys {
  /**
   * One input's key fields. As in Kettle, a field that it lacks is an error only once it has rows.
   */
  record Side(Schema schema, List<String> names) {
    @Nullable Field field(int key) {
      int index = schema.find(names.get(key));
      return index < 0 ? null : schema.field(index);
    }
  }

  private final List<Side> sides;
  private final Conversions conversions;
  private final Schema schema;
  private final KeyEncoder encoder;
  private final Map<Integer, List<Converter>> converters = new HashMap<>();

  /** Keys beyond those of the side with the fewest do not count. */
  MatchKeys(List<Side> sides, Conversions conversions) {
    this.sides = sides;
    this.conversions = conversions;
    int count = sides.stream().mapToInt(side -> side.names().size()).min().orElse(0);
    schema = new Schema(IntStream.range(0, count).mapToObj(this::commonField).toList());
    encoder = new KeyEncoder(schema.fields(), conversions.locale());
  }

  /** The split of a step that merges its named inputs by these keys. */
  static Split.BySortedRanges split(List<List<String>> names) {
    return new Split.BySortedRanges(
        (inputs, conversions) -> {
          List<Side> sides = new ArrayList<>();
          names.forEach(keys -> sides.add(new Side(inputs.get(1 + sides.size()), keys)));
          MatchKeys keys = new MatchKeys(sides, conversions);
          return (input, batch) -> keys.encode(keys.values(input - 1, batch));
        });
  }

  /** The fields of what {@link #values} gives. */
  Schema schema() {
    return schema;
  }

  /** The key fields of a batch from the side at this index. */
  Batch values(int side, Batch batch) {
    int[] indexes = batch.schema().indexesOf(sides.get(side).names().subList(0, schema.size()));
    List<Converter> ready =
        converters.computeIfAbsent(
            side,
            unused ->
                IntStream.range(0, indexes.length)
                    .mapToObj(
                        key ->
                            conversions.converter(
                                batch.schema().field(indexes[key]), schema.field(key)))
                    .toList());
    Column[] columns = new Column[indexes.length];
    Arrays.setAll(columns, key -> ready.get(key).convertAll(batch.column(indexes[key])));
    return new Batch(schema, batch.size(), columns);
  }

  /** Encodes a batch that starts with the fields of {@link #schema}. */
  Keys encode(Batch values) {
    return encoder.encode(values);
  }

  private Field commonField(int key) {
    Field common = null;
    for (Side side : sides) {
      Field field = side.field(key);
      if (field != null) {
        common =
            common == null
                ? field.eager()
                : common.withType(common.type().comparedWith(field.type()));
      }
    }
    return common != null ? common : Field.of(sides.get(0).names().get(key), Type.STRING);
  }
}
