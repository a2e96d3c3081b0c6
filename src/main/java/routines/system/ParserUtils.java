package routines.system;

import java.math.BigDecimal;
import java.util.Date;
import org.jspecify.annotations.Nullable;
import samovar.talend.row.Attribute;
import samovar.talend.row.DateText;
import samovar.talend.row.JavaType;
import samovar.talend.row.ValueText;
import samovar.talend.runtime.Session;

/** Parses text as the components that read do. Null gives null. */
public final class ParserUtils {
  private ParserUtils() {}

  public static @Nullable Integer parseTo_Integer(@Nullable String text) {
    return (Integer) parse(JavaType.INTEGER, text);
  }

  public static @Nullable Long parseTo_Long(@Nullable String text) {
    return (Long) parse(JavaType.LONG, text);
  }

  public static @Nullable Short parseTo_Short(@Nullable String text) {
    return (Short) parse(JavaType.SHORT, text);
  }

  public static @Nullable Float parseTo_Float(@Nullable String text) {
    return (Float) parse(JavaType.FLOAT, text);
  }

  public static @Nullable Double parseTo_Double(@Nullable String text) {
    return (Double) parse(JavaType.DOUBLE, text);
  }

  public static @Nullable BigDecimal parseTo_BigDecimal(@Nullable String text) {
    return (BigDecimal) parse(JavaType.BIG_DECIMAL, text);
  }

  public static @Nullable Boolean parseTo_Boolean(@Nullable String text) {
    return (Boolean) parse(JavaType.BOOLEAN, text);
  }

  public static @Nullable Document parseTo_Document(@Nullable String text) {
    return (Document) parse(JavaType.DOCUMENT, text);
  }

  public static @Nullable Date parseTo_Date(@Nullable String text, String pattern) {
    return text == null ? null : DateText.parseWhole(text, Session.current().dateMask(pattern));
  }

  public static int parseTo_int(String text) {
    return Integer.parseInt(text);
  }

  public static long parseTo_long(String text) {
    return Long.parseLong(text);
  }

  public static double parseTo_double(String text) {
    return Double.parseDouble(text);
  }

  private static @Nullable Object parse(JavaType type, @Nullable String text) {
    return new ValueText(Attribute.of("", type, ""), Session.current().conversions()).convert(text);
  }
}
