package samovar.api;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.Schema;
import samovar.data.Suggestions;

/**
 * One row of a step. It never changes, and may be kept.
 *
 * <p>By its type a value is a {@code String}, {@code Long}, {@code Double}, {@code BigDecimal},
 * {@code Instant}, {@code Boolean}, {@code byte[]} or {@code InetAddress}, or it is null.
 */
public final class Row {
  private final Schema schema;
  private final @Nullable Object[] values;

  Row(Schema schema, @Nullable Object[] values) {
    this.schema = schema;
    this.values = values;
  }

  public List<String> fieldNames() {
    return schema.names();
  }

  /** In the order of the fields. */
  public List<@Nullable Object> values() {
    return Collections.unmodifiableList(Arrays.asList(values));
  }

  /**
   * The value of a field, whose name may be in any letter case.
   *
   * @throws IllegalArgumentException if there is no such field
   * @throws ClassCastException if the value is of another class
   */
  public <T> @Nullable T get(String field, Class<T> type) {
    int index = schema.find(field);
    if (index < 0) {
      throw new IllegalArgumentException(
          "there is no field '"
              + field
              + "'. "
              + Suggestions.among(field, schema.names(), "fields"));
    }
    return type.cast(values[index]);
  }

  @Override
  public String toString() {
    return Arrays.deepToString(values);
  }
}
