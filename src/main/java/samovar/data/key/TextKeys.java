package samovar.data.key;

import samovar.data.TextColumn;
import samovar.data.Words;

/** Rewrites text so that comparing it by code units gives another order. */
final class TextKeys {
  private TextKeys() {}

  /** For the order of {@link String#compareToIgnoreCase}. */
  static TextColumn folded(TextColumn text) {
    TextColumn.Builder folded = new TextColumn.Builder(text.size(), (int) text.bytesUsed());
    byte[] bytes = text.bytes();
    for (int row = 0; row < text.size(); row++) {
      int from = text.start(row);
      if (Words.isAscii(bytes, from, text.length(row))) {
        for (int at = from; at < from + text.length(row); at++) {
          folded.sink().put(Character.toLowerCase(bytes[at]));
        }
        folded.endValue();
      } else {
        char[] units = text.getOrEmpty(row).toCharArray();
        for (int i = 0; i < units.length; i++) {
          units[i] = Character.toLowerCase(Character.toUpperCase(units[i]));
        }
        folded.add(new String(units));
      }
    }
    return folded.build();
  }
}
