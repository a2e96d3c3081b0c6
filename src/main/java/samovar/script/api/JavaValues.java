package samovar.script.api;

import java.math.BigDecimal;
import java.net.InetAddress;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.Arrays;
import java.util.Date;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.ConsString;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.EvaluatorException;
import org.mozilla.javascript.NativeJavaObject;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.Undefined;
import samovar.data.BadValue;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.data.Type;

/** Between the values of columns, and the objects that Kettle has for them. */
public final class JavaValues {
  private JavaValues() {}

  public static @Nullable Object toScript(@Nullable Object value, Type type) {
    if (value instanceof Instant instant) {
      return type == Type.TIMESTAMP ? Timestamp.from(instant) : Date.from(instant);
    }
    return value;
  }

  public static @Nullable Object[] row(Batch batch, int row) {
    @Nullable Object[] values = batch.row(row);
    Arrays.setAll(values, i -> toScript(values[i], batch.schema().field(i).type()));
    return values;
  }

  /** Takes JavaScript's own values too. */
  public static @Nullable Object fromScript(@Nullable Object given, Type type) {
    Object value = plain(given);
    if (value instanceof ValueHolder holder) {
      value = type == Type.STRING ? holder.toString() : holder.as(type);
    }
    if (value == null) {
      return null;
    }
    try {
      return switch (type) {
        case NONE, STRING -> text(value, given);
        case INTEGER -> value instanceof Number n ? n.longValue() : Long.parseLong(digits(value));
        case NUMBER -> number(value);
        case BIG_NUMBER -> bigNumber(value);
        case DATE ->
            Instant.ofEpochMilli(value instanceof Date d ? millis(d) : Math.round(number(value)));
        case TIMESTAMP -> instant((Date) value);
        case BOOLEAN -> (Boolean) value;
        case BINARY -> Context.jsToJava(value, byte[].class);
        case INTERNET_ADDRESS -> (InetAddress) value;
      };
    } catch (NumberFormatException | ClassCastException | EvaluatorException e) {
      throw new Failure(
          "the script gave " + BadValue.quote(text(value, given)) + ", which is no " + type, e);
    }
  }

  @SuppressWarnings("JavaUtilDate") // Scripts expect this class.
  public static Date date(long millis) {
    return new Date(millis);
  }

  @SuppressWarnings("JavaUtilDate") // A script may give a java.sql.Date, which has no instant.
  public static long millis(Date date) {
    return date.getTime();
  }

  /** With the nanoseconds of a timestamp. */
  static Instant instant(Date date) {
    return date instanceof Timestamp exact ? exact.toInstant() : Instant.ofEpochMilli(millis(date));
  }

  /** The Java value inside a script's wrapper or date. Undefined is null. */
  public static @Nullable Object plain(@Nullable Object value) {
    // The common cases come first, since the tests for interfaces below are slow to fail.
    if (value == null || value instanceof String || value instanceof Number) {
      return value;
    }
    if (value instanceof ConsString pieces) {
      return pieces.toString();
    }
    if (value instanceof NativeJavaObject wrapper) {
      return wrapper.unwrap();
    }
    if (value instanceof Scriptable object && !Undefined.isUndefined(value)) {
      return switch (object.getClassName()) {
        case "String" -> ScriptRuntime.toString(value);
        case "Number" -> ScriptRuntime.toNumber(value);
        case "Boolean" -> ScriptRuntime.toNumber(value) != 0;
        case "Date" -> date((long) ScriptRuntime.toNumber(value));
        default -> value;
      };
    }
    return Undefined.isUndefined(value) ? null : value;
  }

  /** JavaScript's text, but with all the digits of a number that is no double. */
  private static String text(Object value, @Nullable Object given) {
    if (value instanceof String || value instanceof Long || value instanceof BigDecimal) {
      return value.toString();
    }
    return ScriptRuntime.toString(given);
  }

  private static double number(Object value) {
    return value instanceof Number n ? n.doubleValue() : Double.parseDouble(digits(value));
  }

  private static BigDecimal bigNumber(Object value) {
    return value instanceof BigDecimal exact ? exact : new BigDecimal(digits(value));
  }

  private static String digits(Object value) {
    return (value instanceof Scriptable ? ScriptRuntime.toString(value) : value.toString()).trim();
  }
}
