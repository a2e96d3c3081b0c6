package samovar.talend.runtime.flow;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;
import samovar.data.Type;
import samovar.talend.row.Attribute;
import samovar.talend.row.JavaType;
import samovar.talend.row.Misfit;

/** A sum or an average, in the arithmetic of its column. A null that is not ignored counts as 0. */
final class Sum implements Summary {
  private static final int AVERAGE_SCALE = 10;
  private static final int QUICK_SCALE = 4;
  private static final double QUICK_UNITS = 1e4;
  private static final double LARGEST_QUICK = 1e10;
  private static final long FULL = Long.MAX_VALUE / 2;

  private final Attribute column;
  private final boolean exact;
  private final boolean averages;
  private long count;
  private long whole;
  private double floating;
  private BigDecimal decimal = BigDecimal.ZERO;

  /** Part of {@link #decimal}: the doubles with few digits, which add up without being printed. */
  private long quickUnits;

  Sum(Attribute column, boolean exact, boolean averages) {
    this.column = column;
    this.exact = exact;
    this.averages = averages;
  }

  @Override
  public void add(@Nullable Object value) {
    count++;
    if (value == null) {
      return;
    }
    Number number = value instanceof Number given ? given : parse(value.toString());
    if (exact) {
      addExactly(number);
    } else if (column.type() == JavaType.FLOAT) {
      floating = (float) (floating + number.floatValue());
    } else if (column.type() == JavaType.DOUBLE) {
      floating += number.doubleValue();
    } else {
      whole += number.longValue();
    }
  }

  @Override
  public @Nullable Object result() {
    if (count == 0) {
      return null;
    }
    if (exact) {
      settle();
      int scale =
          column.type() == JavaType.BIG_DECIMAL && column.precision() >= 0
              ? column.precision()
              : AVERAGE_SCALE;
      return averages
          ? decimal.divide(BigDecimal.valueOf(count), scale, RoundingMode.HALF_UP)
          : decimal;
    }
    if (column.type().inBatch() == Type.NUMBER) {
      return averages ? floating / (double) count : floating;
    }
    return averages ? whole / count : whole;
  }

  private BigDecimal parse(String text) {
    try {
      return new BigDecimal(text);
    } catch (NumberFormatException e) {
      e.addSuppressed(new Misfit(column, text));
      throw e;
    }
  }

  private void addExactly(Number number) {
    if (number instanceof Double given
        && column.type() != JavaType.BIG_DECIMAL
        && Math.abs(given) < LARGEST_QUICK) {
      double units = Math.rint(given * QUICK_UNITS);
      if (units / QUICK_UNITS == given) {
        quickUnits += (long) units;
        if (Math.abs(quickUnits) > FULL) {
          settle();
        }
        return;
      }
    }
    decimal =
        decimal.add(number instanceof BigDecimal given ? given : new BigDecimal(number.toString()));
  }

  private void settle() {
    if (quickUnits != 0) {
      decimal = decimal.add(BigDecimal.valueOf(quickUnits, QUICK_SCALE));
      quickUnits = 0;
    }
  }
}
