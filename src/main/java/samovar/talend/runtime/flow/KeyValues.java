package samovar.talend.runtime.flow;

import java.math.BigDecimal;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Compares values, and makes those equal that count as the same key. */
public final class KeyValues {
  private KeyValues() {}

  public static @Nullable BigDecimal byValue(@Nullable BigDecimal number) {
    return number == null ? null : number.stripTrailingZeros();
  }

  /** Numbers of any classes compare by value. */
  @SuppressWarnings("unchecked") // Values of unlike classes fail, as they do in Talend.
  static int compare(Object first, Object second) {
    return first instanceof Number && first.getClass() != second.getClass()
        ? new BigDecimal(first.toString()).compareTo(new BigDecimal(second.toString()))
        : ((Comparable<Object>) first).compareTo(second);
  }

  public static @Nullable String ignoringCase(@Nullable String text) {
    return text == null ? null : text.toLowerCase(Locale.ROOT);
  }
}
