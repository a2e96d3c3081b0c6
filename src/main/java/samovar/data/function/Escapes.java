package samovar.data.function;

import org.apache.commons.text.StringEscapeUtils;
import org.apache.commons.text.translate.CharSequenceTranslator;
import org.apache.commons.text.translate.EntityArrays;
import org.apache.commons.text.translate.LookupTranslator;
import org.apache.commons.text.translate.NumericEntityEscaper;
import samovar.data.BadValue;

/** Escapes text for XML, HTML and SQL. As in Kettle, escaped markup is all ASCII. */
public final class Escapes {
  private static final CharSequenceTranslator BEYOND_ASCII = NumericEntityEscaper.above(0x7F);
  private static final CharSequenceTranslator XML =
      new LookupTranslator(EntityArrays.BASIC_ESCAPE)
          .with(new LookupTranslator(EntityArrays.APOS_ESCAPE), BEYOND_ASCII);
  private static final CharSequenceTranslator HTML =
      StringEscapeUtils.ESCAPE_HTML4.with(BEYOND_ASCII);

  private Escapes() {}

  public static String xml(String text) {
    return isPlain(text) ? text : XML.translate(text);
  }

  public static String html(String text) {
    return isPlain(text) ? text : HTML.translate(text);
  }

  public static String fromXml(String text) {
    return unescape(text, StringEscapeUtils.UNESCAPE_XML);
  }

  public static String fromHtml(String text) {
    return unescape(text, StringEscapeUtils.UNESCAPE_HTML4);
  }

  /** A text that holds the end of a section is spread over two, and so stays text. */
  public static String cdata(String text) {
    return "<![CDATA[" + text.replace("]]>", "]]]]><![CDATA[>") + "]]>";
  }

  public static String sql(String text) {
    return text.replace("'", "''");
  }

  /** Most text is, and the translators are slow to find that out. */
  private static boolean isPlain(String text) {
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (next > 0x7F || next == '<' || next == '>' || next == '&' || next == '"' || next == '\'') {
        return false;
      }
    }
    return true;
  }

  private static String unescape(String text, CharSequenceTranslator translator) {
    try {
      return text.indexOf('&') < 0 ? text : translator.translate(text);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          BadValue.quote(text) + " refers to a character that does not exist", e);
    }
  }
}
