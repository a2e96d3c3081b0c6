package samovar.data;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Rows that travel together, a column for each field. Immutable, and shared between threads. */
public final class Batch {
  /** A batch should hold no more than about this many bytes. */
  public static final int TARGET_BYTES = 1 << 20;

  private final Schema schema;
  private final Column[] stored;
  private final int size;

  /** Lazy columns once they are read. Threads that race here only do the same work twice. */
  private @Nullable Column @Nullable [] converted;

  /** Takes over the array. The column of a lazy field is its unconverted text. */
  public Batch(Schema schema, int size, Column... stored) {
    if (stored.length != schema.size()) {
      throw new IllegalArgumentException(stored.length + " columns for " + schema);
    }
    this.schema = schema;
    this.stored = stored;
    this.size = size;
  }

  public Schema schema() {
    return schema;
  }

  public int size() {
    return size;
  }

  /** The values of a field. A lazy field is converted now, and may throw {@link BadValue}. */
  public Column column(int index) {
    Converter lazy = lazyConverter(index);
    if (lazy == null) {
      return stored[index];
    }
    @Nullable Column[] cache = converted;
    if (cache == null) {
      cache = new Column[stored.length];
      converted = cache;
    }
    Column column = cache[index];
    if (column == null) {
      column = lazy.convertAll(stored[index]);
      cache[index] = column;
    }
    return column;
  }

  /** The same, but a lazy value that does not convert goes to the handler. */
  public Column column(int index, BadValue.Handler handler) {
    Converter lazy = lazyConverter(index);
    return lazy == null ? stored[index] : lazy.convertAll(stored[index], handler);
  }

  /** One boxed value. Of a lazy field no other is converted, so only its own row can fail. */
  public @Nullable Object value(int index, int row) {
    Object value = stored[index].get(row);
    Converter lazy = lazyConverter(index);
    return lazy == null ? value : lazy.convert(value);
  }

  /** A column to pass on under the same {@link Field}: a lazy one stays unconverted. */
  public Column stored(int index) {
    return stored[index];
  }

  /** A copy of the array of {@linkplain #stored stored} columns, cut or padded to {@code width}. */
  public Column[] storedColumns(int width) {
    return Arrays.copyOf(stored, width);
  }

  /** The boxed values of a row, for code that is not hot. */
  public @Nullable Object[] row(int row) {
    @Nullable Object[] values = new Object[stored.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = column(i).get(row);
    }
    return values;
  }

  /** The same columns under a schema that stores the same types. */
  public Batch as(Schema other) {
    return other == schema ? this : new Batch(other, size, stored);
  }

  /** These rows under a schema of the same types, in which some fields may no longer be lazy. */
  public Batch convertedTo(Schema other) {
    Column[] columns = new Column[stored.length];
    Arrays.setAll(columns, i -> other.field(i).isLazy() ? stored[i] : column(i));
    return new Batch(other, size, columns);
  }

  /** These columns followed by more; {@code wider} describes them all. */
  public Batch plus(Schema wider, Column... more) {
    Column[] all = storedColumns(stored.length + more.length);
    System.arraycopy(more, 0, all, stored.length, more.length);
    return new Batch(wider, size, all);
  }

  /** Some of the columns, which {@code projected} describes. */
  public Batch project(Schema projected, int[] indexes) {
    Column[] kept = new Column[indexes.length];
    for (int i = 0; i < kept.length; i++) {
      kept[i] = stored[indexes[i]];
    }
    return new Batch(projected, size, kept);
  }

  /** See {@link Column#select}. */
  public Batch select(int[] rows, int count) {
    Column[] selected = new Column[stored.length];
    for (int i = 0; i < selected.length; i++) {
      selected[i] = stored[i].select(rows, count);
    }
    return new Batch(schema, count, selected);
  }

  /** The rows that pass a test, which sees each row once and in order. */
  public Batch filter(IntPredicate test) {
    int[] rows = new int[size];
    int count = 0;
    for (int row = 0; row < size; row++) {
      rows[count] = row;
      count += test.test(row) ? 1 : 0;
    }
    return count == size ? this : select(rows, count);
  }

  /** The rows from {@code from} up to, but not including, {@code to}. */
  public Batch slice(int from, int to) {
    if (from == 0 && to == size) {
      return this;
    }
    int[] rows = new int[to - from];
    Arrays.setAll(rows, i -> from + i);
    return select(rows, rows.length);
  }

  /** Roughly the memory that the values take. */
  public long bytesUsed() {
    long total = 0;
    for (Column column : stored) {
      total += column.bytesUsed();
    }
    return total;
  }

  private @Nullable Converter lazyConverter(int index) {
    Field.Source source = schema.field(index).source();
    return source == null ? null : source.lazy();
  }
}
