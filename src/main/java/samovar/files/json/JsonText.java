package samovar.files.json;

import net.minidev.json.JSONValue;
import samovar.data.ByteSink;
import samovar.data.TextColumn;

/** Writes JSON strings with Kettle's escapes, which include {@code /} and U+2000 to U+20FF. */
public final class JsonText {
  private JsonText() {}

  public static String quote(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (text.charAt(at) >= 0x80 || mayNeedEscape(text.charAt(at))) {
        return '"' + JSONValue.escape(text) + '"';
      }
    }
    return '"' + text + '"';
  }

  /** Writes a value that is not null. */
  public static void quote(TextColumn texts, int row, ByteSink target) {
    byte[] bytes = texts.bytes();
    int from = texts.start(row);
    int length = texts.length(row);
    for (int at = from; at < from + length; at++) {
      if (mayNeedEscape(bytes[at] & 0xFF)) {
        target.put(quote(texts.getOrEmpty(row)));
        return;
      }
    }
    target.put('"');
    target.put(bytes, from, length);
    target.put('"');
  }

  /** The escaped characters beyond ASCII start with 0xC2 or 0xE2 in UTF-8. */
  private static boolean mayNeedEscape(int unit) {
    return switch (unit) {
      case '"', '\\', '/', 0x7F, 0xC2, 0xE2 -> true;
      default -> unit < ' ';
    };
  }
}
