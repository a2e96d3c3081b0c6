package samovar.data.convert;

import java.math.BigDecimal;
import java.net.InetAddress;
import java.nio.charset.Charset;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Column;
import samovar.data.DoubleColumn;
import samovar.data.Field;
import samovar.data.Format;
import samovar.data.LongColumn;
import samovar.data.TextColumn;
import samovar.data.Trim;
import samovar.data.Type;

/** Makes the converters from one field to text. */
final class Printers {
  private static final int ALL_FRACTION_DIGITS = 50;
  private static final int BYTES_PER_VALUE = 12;

  private final Conversions conversions;
  private final Field field;

  Printers(Conversions conversions, Field field) {
    this.conversions = conversions;
    this.field = field;
  }

  Printer byFormat() {
    Format format = field.format();
    return switch (field.type()) {
      case STRING, NONE -> new TextPrinter(format.trim());
      case INTEGER, NUMBER, BIG_NUMBER -> new NumberPrinter(numberMask());
      case DATE -> new DatePrinter(conversions.dateMask(format));
      case TIMESTAMP -> new TimestampPrinter(conversions.timestampMask(format));
      case BOOLEAN ->
          field.length() >= 3 ? of(Object::toString) : of(value -> (Boolean) value ? "Y" : "N");
      case BINARY -> binary(Conversions.charset(format.encoding()));
      case INTERNET_ADDRESS -> of(value -> ((InetAddress) value).getHostAddress());
    };
  }

  Printer plain() {
    return switch (field.type()) {
      case INTEGER, NUMBER -> of(Object::toString);
      case DATE -> new DatePrinter(conversions.dateMask(Format.DATE_MASK));
      default -> byFormat();
    };
  }

  Printer asJava() {
    return switch (field.type()) {
      case STRING, NONE -> new TextPrinter(Trim.NONE);
      case INTEGER ->
          new NumberPrinter(new NumberMask("0", Format.UNSET, Locale.US, NumberMask.AS_MASKED));
      case DATE ->
          new DatePrinter(
              new DateMask(
                  "EEE MMM dd HH:mm:ss zzz yyyy", Locale.US, conversions.timeZone(), false));
      case TIMESTAMP ->
          of(
              value ->
                  Timestamp.valueOf(
                          LocalDateTime.ofInstant(
                              (Instant) value, conversions.timeZone().toZoneId()))
                      .toString());
      case BINARY -> byFormat();
      case NUMBER, BIG_NUMBER, BOOLEAN, INTERNET_ADDRESS -> of(Object::toString);
    };
  }

  private NumberMask numberMask() {
    Format format = field.format();
    String mask = format.mask();
    // Kettle stops rounding a Number from CSV input once it has another mask than it was read by.
    boolean unrounded =
        field.type() == Type.NUMBER
            && field.source() != null
            && !mask.isEmpty()
            && !mask.equals(field.source().format().mask());
    if (mask.isEmpty() && field.length() > 0) {
      mask = paddingMask();
    } else if (mask.isEmpty() || mask.equals(Format.initial(field.type()).mask())) {
      mask = conversions.defaultMask(field.type());
    }
    return conversions.numberMask(
        mask, format, unrounded ? ALL_FRACTION_DIGITS : NumberMask.AS_MASKED);
  }

  /** A length without a mask gives a place for the sign, then zeros. */
  private String paddingMask() {
    int length = field.length();
    int precision = field.precision();
    String digits;
    if (field.type() == Type.INTEGER) {
      digits = "0".repeat(length);
    } else if (precision < 0) {
      digits = "0".repeat(length) + ".00";
    } else if (precision <= length) {
      digits = "0".repeat(length - precision) + "." + "0".repeat(precision);
    } else {
      digits = "0".repeat(length + 1);
    }
    return " " + digits + ";-" + digits;
  }

  private static Printer binary(Charset charset) {
    return of(value -> ((byte[]) value).length == 0 ? null : new String((byte[]) value, charset));
  }

  private static Printer of(Function<Object, @Nullable String> print) {
    return new Printer() {
      @Override
      protected @Nullable Object convertValue(Object value) {
        return print.apply(value);
      }
    };
  }

  private static final class TextPrinter extends Printer {
    private final Trim trim;

    TextPrinter(Trim trim) {
      this.trim = trim;
    }

    @Override
    protected Object convertValue(Object value) {
      return trim.apply((String) value);
    }

    @Override
    public Column convertAll(Column column, BadValue.Handler handler) {
      return trim.apply((TextColumn) column);
    }
  }

  private static final class NumberPrinter extends Printer {
    private final NumberMask mask;

    NumberPrinter(NumberMask mask) {
      this.mask = mask;
    }

    @Override
    protected Object convertValue(Object value) {
      return mask.print((Number) value);
    }

    @Override
    public Column convertAll(Column column, BadValue.Handler handler) {
      DecimalLayout layout = mask.layout();
      if (layout == null) {
        return super.convertAll(column, handler);
      }
      TextColumn.Builder text =
          new TextColumn.Builder(column.size(), BYTES_PER_VALUE * column.size());
      if (column instanceof LongColumn longs) {
        printLongs(longs, layout, text);
      } else if (column instanceof DoubleColumn doubles) {
        printDoubles(doubles, layout, text);
      } else {
        printDecimals(column, layout, text);
      }
      return text.build();
    }

    private void printLongs(LongColumn column, DecimalLayout layout, TextColumn.Builder text) {
      for (int row = 0; row < column.size(); row++) {
        if (!column.isNull(row) && layout.print(column.getLong(row), text.sink())) {
          text.endValue();
        } else {
          text.add(print(column.get(row)));
        }
      }
    }

    private void printDoubles(DoubleColumn column, DecimalLayout layout, TextColumn.Builder text) {
      for (int row = 0; row < column.size(); row++) {
        if (!column.isNull(row) && layout.print(column.getDouble(row), text.sink())) {
          text.endValue();
        } else {
          text.add(print(column.get(row)));
        }
      }
    }

    private void printDecimals(Column column, DecimalLayout layout, TextColumn.Builder text) {
      for (int row = 0; row < column.size(); row++) {
        if (column.get(row) instanceof BigDecimal value && layout.print(value, text.sink())) {
          text.endValue();
        } else {
          text.add(print(column.get(row)));
        }
      }
    }
  }

  private static final class DatePrinter extends Printer {
    private final DateMask mask;

    DatePrinter(DateMask mask) {
      this.mask = mask;
    }

    @Override
    protected Object convertValue(Object value) {
      return mask.print(((Instant) value).toEpochMilli());
    }

    @Override
    public Column convertAll(Column column, BadValue.Handler handler) {
      LongColumn dates = (LongColumn) column;
      TextColumn.Builder text =
          new TextColumn.Builder(dates.size(), mask.pattern().length() * dates.size());
      for (int row = 0; row < dates.size(); row++) {
        if (!dates.isNull(row) && mask.printPlain(dates.getLong(row), text.sink())) {
          text.endValue();
        } else {
          text.add(print(dates.get(row)));
        }
      }
      return text.build();
    }
  }

  private static final class TimestampPrinter extends Printer {
    private final TimestampMask mask;

    TimestampPrinter(TimestampMask mask) {
      this.mask = mask;
    }

    @Override
    protected Object convertValue(Object value) {
      return mask.print((Instant) value);
    }

    @Override
    public Column convertAll(Column column, BadValue.Handler handler) {
      TextColumn.Builder text =
          new TextColumn.Builder(column.size(), mask.pattern().length() * column.size());
      for (int row = 0; row < column.size(); row++) {
        if (column.get(row) instanceof Instant value && mask.printPlain(value, text.sink())) {
          text.endValue();
        } else {
          text.add(print(column.get(row)));
        }
      }
      return text.build();
    }
  }
}
