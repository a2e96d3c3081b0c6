package samovar.steps.upsert;

import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.data.convert.Conversions;

/** Tells whether a field differs from what a column holds, as Kettle compares them. */
public final class Difference {
  /** Whose type the other value is converted to. */
  public enum Judge {
    COLUMN,
    FIELD
  }

  private final int field;
  private final int column;
  private final Judge judge;
  private final Conversions conversions;

  /** The type of the column is known only once a row is found. */
  private @Nullable BiPredicate<Object, Object> equality;

  /** For a field of the rows, and a column of the lookup. */
  public Difference(int field, int column, Judge judge, Conversions conversions) {
    this.field = field;
    this.column = column;
    this.judge = judge;
    this.conversions = conversions;
  }

  public static boolean inAny(
      List<Difference> all, Batch rows, int row, @Nullable Object[] stored, Schema columns) {
    for (Difference difference : all) {
      if (difference.exists(rows, row, stored, columns)) {
        return true;
      }
    }
    return false;
  }

  /** Whether two rows of the stream differ in any of the fields. */
  public static boolean betweenRows(List<Difference> all, Batch rows, int row, int other) {
    for (Difference difference : all) {
      Column values = rows.column(difference.field);
      if (!areEqual(emptyAsNull(values.get(row)), emptyAsNull(values.get(other)), false)) {
        return true;
      }
    }
    return false;
  }

  private boolean exists(Batch rows, int row, @Nullable Object[] stored, Schema columns) {
    Object given = emptyAsNull(rows.column(field).get(row));
    Object held = emptyAsNull(stored[column]);
    if (given == null || held == null) {
      return given != null || held != null;
    }
    if (equality == null) {
      Field ofRow = rows.schema().field(field);
      Field ofTable = columns.field(column);
      equality = judge == Judge.FIELD ? equality(ofRow, ofTable) : equality(ofTable, ofRow);
    }
    return !(judge == Judge.FIELD ? equality.test(given, held) : equality.test(held, given));
  }

  private BiPredicate<Object, Object> equality(Field first, Field second) {
    Type common = first.type().comparedWith(second.type());
    Function<Object, @Nullable Object> left = conversion(first, common);
    Function<Object, @Nullable Object> right = conversion(second, common);
    boolean ignoresCase = first.ordering().ignoreCase();
    return (one, other) -> areEqual(left.apply(one), right.apply(other), ignoresCase);
  }

  private Function<Object, @Nullable Object> conversion(Field from, Type to) {
    return from.type() == to ? value -> value : conversions.converter(from, to)::convert;
  }

  private static boolean areEqual(
      @Nullable Object one, @Nullable Object other, boolean ignoresCase) {
    if (one instanceof BigDecimal left && other instanceof BigDecimal right) {
      return left.compareTo(right) == 0;
    }
    if (ignoresCase && one instanceof String left && other instanceof String right) {
      return left.equalsIgnoreCase(right);
    }
    return Objects.deepEquals(one, other);
  }

  private static @Nullable Object emptyAsNull(@Nullable Object value) {
    return "".equals(value) ? null : value;
  }
}
