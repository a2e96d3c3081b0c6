package samovar.script.api;

import java.math.BigDecimal;
import java.net.InetAddress;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.Date;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Field;
import samovar.data.Type;

/** The classes that values have in users' Java. */
public final class JavaTypes {
  private JavaTypes() {}

  public static Class<?> classOf(Type type) {
    return switch (type) {
      case NONE, STRING -> String.class;
      case INTEGER -> Long.class;
      case NUMBER -> Double.class;
      case BIG_NUMBER -> BigDecimal.class;
      case DATE -> Date.class;
      case TIMESTAMP -> Timestamp.class;
      case BOOLEAN -> Boolean.class;
      case BINARY -> byte[].class;
      case INTERNET_ADDRESS -> InetAddress.class;
    };
  }

  /** A user's object as a column holds it. Another class is taken only where nothing is lost. */
  public static @Nullable Object toColumn(@Nullable Object value, Field field) {
    Type type = field.type();
    if (value == null) {
      return null;
    }
    if (type.isText()) {
      return value.toString();
    }
    if (value instanceof Date date && type.isTemporal()) {
      return type == Type.TIMESTAMP
          ? JavaValues.instant(date)
          : Instant.ofEpochMilli(JavaValues.millis(date));
    }
    if (classOf(type).isInstance(value)) {
      return value instanceof byte[] reusable ? reusable.clone() : value;
    }
    try {
      if (value instanceof Number && type.isNumeric()) {
        BigDecimal exact = new BigDecimal(value.toString());
        return switch (type) {
          case INTEGER -> exact.longValueExact();
          case NUMBER -> exact.doubleValue();
          default -> exact;
        };
      }
    } catch (ArithmeticException | NumberFormatException e) {
      throw mismatch(value, field);
    }
    throw mismatch(value, field);
  }

  public static BadValue mismatch(Object value, Field field) {
    return new BadValue(
        field.name(),
        BadValue.quote(value.toString())
            + " is a "
            + value.getClass().getTypeName()
            + ", and the type "
            + field.type()
            + " needs a "
            + classOf(field.type()).getTypeName());
  }
}
