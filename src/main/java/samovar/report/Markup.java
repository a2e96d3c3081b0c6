package samovar.report;

import java.util.Locale;
import org.apache.commons.text.StringEscapeUtils;

/** Users' text for SVG, HTML and XML. */
public final class Markup {
  private Markup() {}

  /** For content and for quoted attributes. What XML cannot hold is left out. */
  public static String escape(String text) {
    return StringEscapeUtils.escapeXml10(text);
  }

  /** With commas between the thousands. */
  public static String count(long number) {
    return String.format(Locale.US, "%,d", number);
  }

  public static String seconds(long nanos) {
    return String.format(Locale.US, "%.2f", (double) nanos / 1e9);
  }
}
