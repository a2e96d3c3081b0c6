package samovar.files.xml;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.ByteSink;
import samovar.data.Failure;
import samovar.data.Guard;
import samovar.data.TextColumn;

/** Escapes text for XML. It writes UTF-8 that a given encoding can hold. For one thread. */
public final class XmlText {
  /** Kettle writes files and fields with different libraries, which escape differently. */
  public enum Style {
    FILE,
    FIELD
  }

  private static final Pattern NAME = Pattern.compile("[\\p{L}_:][\\p{L}\\p{N}\\p{M}_:.·-]*");

  private final Style style;

  /** Null where all of Unicode fits. */
  private final @Nullable CharsetEncoder encoder;

  public XmlText(Style style, Charset charset) {
    this.style = style;
    encoder = charset.name().startsWith("UTF-") ? null : charset.newEncoder();
  }

  /** The declaration of XML in a field. */
  public static String declaration(String encoding) {
    return "<?xml version=\"1.0\" encoding=\"" + encoding + "\"?>";
  }

  /** Reports a name that no element or attribute can have, and returns it. */
  public static String checkName(String name, Guard guard) {
    if (!NAME.matcher(name).matches()) {
      guard.trip(
          new Failure(
              BadValue.quote(name)
                  + " cannot be a name in XML. Set one that starts with a letter and has no spaces."));
    }
    return name;
  }

  /** Writes the value of a field, or throws {@link BadValue}. A null is empty. */
  public void escape(
      String field, TextColumn texts, int row, boolean inAttribute, ByteSink target) {
    byte[] bytes = texts.bytes();
    int from = texts.start(row);
    int length = texts.lengthOrZero(row);
    for (int at = from; at < from + length; at++) {
      if (mayNeedEscape(bytes[at] & 0xFF)) {
        target.put(escape(field, texts.getOrEmpty(row), inAttribute));
        return;
      }
    }
    target.put(bytes, from, length);
  }

  public String escape(String field, String text, boolean inAttribute) {
    if (isPlain(text)) {
      return text;
    }
    StringBuilder escaped = new StringBuilder(text.length() + 16);
    int before = 0;
    for (int at = 0; at < text.length(); at += Character.charCount(before)) {
      int next = text.codePointAt(at);
      switch (next) {
        case '<' -> escaped.append("&lt;");
        case '&' -> escaped.append("&amp;");
        case '>' -> escaped.append(style == Style.FIELD || before == ']' ? "&gt;" : ">");
        case '"' -> escaped.append(!inAttribute ? "\"" : style == Style.FIELD ? "&#34;" : "&quot;");
        case '\n', '\t' -> escaped.append(inAttribute ? reference(next) : Character.toString(next));
        case '\r' -> escaped.append(reference(next));
        default -> {
          if (next < ' ' || next == 0xFFFE || next == 0xFFFF) {
            throw new BadValue(
                field,
                String.format(
                    "%s has the character U+%04X, which XML cannot hold. Remove it first.",
                    BadValue.quote(text), next));
          } else if (next < 0x80
              || encoder == null
              || encoder.canEncode(Character.toString(next))) {
            escaped.appendCodePoint(next);
          } else {
            escaped.append(reference(next));
          }
        }
      }
      before = next;
    }
    return escaped.toString();
  }

  private boolean isPlain(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (text.charAt(at) >= 0x80 || mayNeedEscape(text.charAt(at))) {
        return false;
      }
    }
    return true;
  }

  private String reference(int character) {
    String digits = Integer.toHexString(character);
    boolean capitals = style == Style.FIELD && character < ' ';
    return "&#x" + (capitals ? digits.toUpperCase(Locale.ROOT) : digits) + ";";
  }

  /** U+FFFE and U+FFFF start with 0xEF in UTF-8. */
  private boolean mayNeedEscape(int unit) {
    return switch (unit) {
      case '<', '>', '&', '"', 0xEF -> true;
      default -> unit < ' ' || (unit >= 0x80 && encoder != null);
    };
  }
}
