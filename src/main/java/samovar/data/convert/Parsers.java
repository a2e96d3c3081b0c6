package samovar.data.convert;

import java.math.BigDecimal;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.charset.Charset;
import java.text.ParsePosition;
import java.time.Instant;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Column;
import samovar.data.Converter;
import samovar.data.DoubleColumn;
import samovar.data.Field;
import samovar.data.Format;
import samovar.data.LongColumn;
import samovar.data.ObjectColumn;
import samovar.data.TextColumn;
import samovar.data.Type;

/** Makes the converters from one text field to the other types. Empty text becomes null. */
final class Parsers {
  private final Conversions conversions;
  private final Field field;
  private final Format format;

  Parsers(Conversions conversions, Field field) {
    this.conversions = conversions;
    this.field = field;
    this.format = field.format();
  }

  Converter to(Field target) {
    Type type = target.type();
    return switch (type) {
      case INTEGER, NUMBER, BIG_NUMBER -> new NumberParser(type);
      case DATE -> new DateParser();
      case TIMESTAMP -> timestamps(conversions.timestampMask(target.format()));
      case BOOLEAN -> of(type, Parsers::isTrue);
      case INTERNET_ADDRESS -> of(type, this::address);
      case BINARY -> binary(Conversions.charset(format.encoding()));
      case STRING, NONE -> throw new IllegalArgumentException("text is printed, not parsed");
    };
  }

  private static boolean isTrue(String text) {
    return text.equalsIgnoreCase("Y")
        || text.equalsIgnoreCase("yes")
        || text.equalsIgnoreCase("true")
        || text.equals("1");
  }

  private InetAddress address(String text) {
    try {
      return InetAddress.getByName(text);
    } catch (UnknownHostException e) {
      throw new BadValue(field.name(), BadValue.quote(text) + " is not an Internet address");
    }
  }

  private Converter timestamps(TimestampMask mask) {
    return of(
        Type.TIMESTAMP,
        text -> {
          Instant parsed = mask.parse(text);
          if (parsed == null) {
            throw ParseErrors.timestamp(field, text, mask.pattern());
          }
          return parsed;
        });
  }

  private static Converter binary(Charset charset) {
    return new Converter(Type.BINARY) {
      @Override
      protected Object convertValue(Object value) {
        return ((String) value).getBytes(charset);
      }
    };
  }

  private Converter of(Type type, Function<String, Object> parse) {
    return new Parser(type) {
      @Override
      Object parse(String text) {
        return parse.apply(text);
      }
    };
  }

  private abstract class Parser extends Converter {
    Parser(Type target) {
      super(target);
    }

    /** Reads text that is trimmed and not empty. */
    abstract Object parse(String text);

    @Override
    protected final @Nullable Object convertValue(Object value) {
      String text = format.trim().apply((String) value);
      return text.isEmpty() ? null : parse(text);
    }
  }

  private final class NumberParser extends Parser {
    private final Type type;
    private final NumberMask mask =
        conversions.numberMask(format.mask(), format, NumberMask.AS_MASKED);

    NumberParser(Type type) {
      super(type);
      this.type = type;
    }

    @Override
    Object parse(String text) {
      ParsePosition end = new ParsePosition(0);
      Number number = mask.parse(text, end, type == Type.BIG_NUMBER);
      if (number == null || (end.getIndex() < text.length() && !format.lenientNumbers())) {
        return parseUnmasked(text, end.getIndex());
      }
      if (mask.hasStrayGrouping(text, end.getIndex())) {
        conversions.guard().trip(ParseErrors.strayGrouping(field, text, mask.groupingSymbol()));
      }
      return switch (type) {
        case INTEGER -> number.longValue();
        case NUMBER -> number.doubleValue();
        default -> number instanceof BigDecimal ? number : parseUnmasked(text, 0);
      };
    }

    /** A BigNumber that its mask refuses has a second chance as a plain decimal. */
    private Object parseUnmasked(String text, int errorIndex) {
      if (type != Type.BIG_NUMBER) {
        throw ParseErrors.number(field, text, type, errorIndex);
      }
      try {
        return new BigDecimal(text);
      } catch (NumberFormatException e) {
        throw ParseErrors.number(field, text, type, errorIndex);
      }
    }

    @Override
    public Column convertAll(Column column, BadValue.Handler handler) {
      PlainDecimals plain = mask.plainDecimals();
      if (plain == null) {
        return super.convertAll(column, handler);
      }
      TextColumn text = format.trim().apply((TextColumn) column);
      TextColumn bare = mask.withoutAffixes(text);
      return switch (type) {
        case INTEGER -> parseLongs(text, bare, plain, handler);
        case NUMBER -> parseDoubles(text, bare, plain, handler);
        default -> parseDecimals(text, bare, plain, handler);
      };
    }

    private Column parseLongs(
        TextColumn text, TextColumn bare, PlainDecimals plain, BadValue.Handler handler) {
      LongColumn.Builder values = new LongColumn.Builder(type, text.size());
      for (int row = 0; row < text.size(); row++) {
        long value = plain.parseLong(bare.bytes(), bare.start(row), bare.length(row));
        if (value != PlainDecimals.NOT_PLAIN) {
          values.addLong(value);
        } else {
          values.add(convertRow(text, row, handler));
        }
      }
      return values.build();
    }

    private Column parseDoubles(
        TextColumn text, TextColumn bare, PlainDecimals plain, BadValue.Handler handler) {
      DoubleColumn.Builder values = new DoubleColumn.Builder(text.size());
      for (int row = 0; row < text.size(); row++) {
        double value = plain.parseDouble(bare.bytes(), bare.start(row), bare.length(row));
        if (!Double.isNaN(value)) {
          values.addDouble(value);
        } else {
          values.add(convertRow(text, row, handler));
        }
      }
      return values.build();
    }

    private Column parseDecimals(
        TextColumn text, TextColumn bare, PlainDecimals plain, BadValue.Handler handler) {
      @Nullable Object[] values = new Object[text.size()];
      for (int row = 0; row < text.size(); row++) {
        BigDecimal value = plain.parseDecimal(bare.bytes(), bare.start(row), bare.length(row));
        values[row] = value != null ? value : convertRow(text, row, handler);
      }
      return new ObjectColumn(values, values.length);
    }
  }

  private final class DateParser extends Parser {
    private final DateMask mask = conversions.dateMask(format);

    DateParser() {
      super(Type.DATE);
    }

    @Override
    Object parse(String text) {
      ParsePosition position = new ParsePosition(0);
      Instant parsed = mask.parse(text, position);
      if (parsed == null) {
        throw ParseErrors.date(field, text, mask.pattern(), position.getErrorIndex());
      }
      return parsed;
    }

    @Override
    public Column convertAll(Column column, BadValue.Handler handler) {
      TextColumn text = format.trim().apply((TextColumn) column);
      LongColumn.Builder values = new LongColumn.Builder(Type.DATE, text.size());
      for (int row = 0; row < text.size(); row++) {
        long millis = mask.parsePlain(text.bytes(), text.start(row), text.length(row));
        if (millis != DateLayout.NOT_PLAIN) {
          values.addLong(millis);
        } else {
          values.add(convertRow(text, row, handler));
        }
      }
      return values.build();
    }
  }
}
